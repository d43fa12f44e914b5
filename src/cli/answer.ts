// How `solve` prints what it has found.
import type { Trace } from '../core/record.ts';
import { nameOutcome } from '../core/state-view.ts';
import type { Outcome } from '../core/state.ts';
import { transcriptLine } from '../core/transcript.ts';
import { amount, counted } from '../core/words.ts';
import { routeCount } from '../solvers/index.ts';
import type { Puzzle } from '../worlds/puzzle/puzzle.ts';
import { isSolved } from '../worlds/puzzle/tiles.ts';
import type { World } from '../worlds/world.ts';
import { drawBoard, drawTiles } from '../storage/draw-board.ts';

interface Answer {
  readonly title: string;
  readonly board: World;
  readonly outcome: Outcome;
  readonly notes: readonly string[];
  /** Given only if they are to be printed. */
  readonly steps?: Trace | readonly [];
}

export function* asText({ title, board, outcome, notes, steps }: Answer): Generator<string> {
  if (steps) {
    for (const state of steps) yield transcriptLine(state);
    yield '';
  }
  if (board.kind === 'maze') yield* [...drawBoard(board, outcome.path), ''];
  if (board.kind === 'puzzle') yield* [...drawPuzzle(board), ''];
  const result = board.goals.length > 0 ? verdict(outcome) : 'explored all within reach';
  yield `${title}: ${result}, after ${counted(outcome.expanded, 'visit')}.`;
  const { path } = outcome;
  if (board.kind === 'puzzle') {
    const tiles = path.slice(1).map((node, i) => board.tileMoved(path[i], node));
    if (tiles.length > 0) yield `Slide: ${tiles.join(' ')}`;
  } else if (path.length > 0) {
    yield `Route: ${path.map(board.name).join(board.kind === 'maze' ? ' ' : ' -> ')}`;
  }
  for (const note of notes) yield `Note: ${note}`;
}

/** The start, and beside it any goal but the usual one. */
function drawPuzzle(puzzle: Puzzle): string[] {
  const start = drawTiles(puzzle, puzzle.start);
  if (isSolved(puzzle.goalTiles)) return start;
  const goal = ['Goal', ...drawTiles(puzzle, puzzle.goals[0])];
  return ['Start', ...start].map((row, y) => row.padEnd(3 * puzzle.width + 4) + goal[y]);
}

function verdict(outcome: Outcome): string {
  const { result, moves, cost, pathCount, capped } = outcome;
  if (pathCount) {
    const limit = result === 'gave-up' ? ' within the step limit' : '';
    return `${routeCount(outcome)}${limit}, the shortest ${capped ? 'so far ' : ''}of ${counted(moves, 'move')}`;
  }
  switch (result) {
    case 'found':
      return `a route of ${counted(moves, 'move')}${cost === moves ? '' : ` that costs ${amount(cost, 4)}`}`;
    case 'unreachable':
      return 'there is no route';
    case 'looping':
      return 'looping, though a route may exist';
    default:
      return 'gave up at the step limit, though a route may exist';
  }
}

export function* asJson({ board, outcome, notes, steps }: Answer): Generator<string> {
  const size = (board.kind === 'maze' || board.kind === 'puzzle') && {
    width: board.width,
    height: board.height,
  };
  const goal = board.kind === 'puzzle' && { goal: board.name(board.goals[0]) };
  const json = JSON.stringify({ ...nameOutcome(outcome, board), ...size, ...goal, notes });
  if (!steps) return yield json;

  // Written a line at a time, because the steps may not fit in one string.
  yield `${json.slice(0, -1)},"steps":[`;
  for (const state of steps)
    yield JSON.stringify(transcriptLine(state)) + (state.outcome ? '' : ',');
  yield ']}';
}
