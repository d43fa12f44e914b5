// How `solve` prints what it has found.
import type { Trace } from '../core/record.ts';
import { nameOutcome } from '../core/state-view.ts';
import type { Outcome } from '../core/state.ts';
import { transcriptLine } from '../core/transcript.ts';
import { amount, counted } from '../core/words.ts';
import { writePath } from '../worlds/names.ts';
import { definitionOf } from '../worlds/registry.ts';
import type { World } from '../worlds/world.ts';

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
  const drawing = definitionOf(board).drawAsText?.(board, outcome.path);
  if (drawing) yield* [...drawing, ''];
  const result = board.goals.length > 0 ? verdict(outcome) : 'explored all within reach';
  yield `${title}: ${result}, after ${counted(outcome.expanded, 'visit')}.`;
  const { path } = outcome;
  if (board.moveName && path.length > 1) yield `Slide: ${writePath(board, path)}`;
  if (!board.moveName && path.length > 0)
    yield `Route: ${path.map(board.name).join(board.point ? ' ' : ' -> ')}`;
  for (const note of notes) yield `Note: ${note}`;
}

function verdict(outcome: Outcome): string {
  const { result, moves, cost, pathCount, capped } = outcome;
  if (pathCount) {
    const limit = result === 'gave-up' ? ' within the step limit' : '';
    return `${capped ? 'at least ' : ''}${counted(pathCount, 'route')}${limit}, the shortest ${capped ? 'so far ' : ''}of ${counted(moves, 'move')}`;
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
  const summary = definitionOf(board).summary?.(board);
  const json = JSON.stringify({ ...nameOutcome(outcome, board), ...summary, notes });
  if (!steps) return yield json;

  // Written a line at a time, because the steps may not fit in one string.
  yield `${json.slice(0, -1)},"steps":[`;
  for (const state of steps)
    yield JSON.stringify(transcriptLine(state)) + (state.outcome ? '' : ',');
  yield ']}';
}
