// How `solve` prints what it has found.
import type { Trace } from '../core/record.ts';
import { nameOutcome } from '../core/state-view.ts';
import type { Outcome } from '../core/state.ts';
import { transcriptLine } from '../core/transcript.ts';
import { amount, counted } from '../core/words.ts';
import { seeksGoal } from '../solvers/config.ts';
import type { Solver } from '../solvers/solver.ts';
import { writePath } from '../worlds/names.ts';
import { definitionOf } from '../worlds/registry.ts';
import type { World } from '../worlds/world.ts';
import type { Findings } from './findings.ts';
import { marksOf, resultLines } from './result-lists.ts';

/** With no path to follow, a larger drawing would only bury the result. */
const MOST_CELLS_DRAWN = 129 * 129;

export interface Answer {
  readonly title: string;
  readonly board: World;
  readonly solver: Solver;
  readonly outcome: Outcome;
  /** Only a run that is not about a path has these. */
  readonly findings?: Findings;
  readonly notes: readonly string[];
  /** A puzzle that has no solution needs no search. */
  readonly isProvedByParity?: boolean;
  /** The solver that answered, if the default could not. */
  readonly substitute?: { readonly solver: string; readonly optimal: boolean };
  /** Given only if they are to be printed. */
  readonly steps?: Trace | readonly [];
}

export function* asText(answer: Answer): Generator<string> {
  const { steps, findings, notes } = answer;
  if (steps) {
    for (const state of steps) yield transcriptLine(state);
    yield '';
  }
  yield* findings ? findingLines(answer, findings) : pathLines(answer);
  for (const note of notes) yield `Note: ${note}`;
}

function* findingLines({ board, solver, outcome }: Answer, findings: Findings): Generator<string> {
  const { drawAsText } = definitionOf(board);
  if (drawAsText && board.size! <= MOST_CELLS_DRAWN)
    yield* [...drawAsText(board, [], marksOf(outcome)), ''];
  yield findings.ending;
  yield* resultLines(board, solver, outcome, findings);
}

function* pathLines(answer: Answer): Generator<string> {
  const { title, board, solver, outcome } = answer;
  const drawing = definitionOf(board).drawAsText?.(board, outcome.path);
  if (drawing) yield* [...drawing, ''];
  if (answer.isProvedByParity) return yield 'There is no path. No search was needed.';
  const result = seeksGoal(solver, board) ? verdict(outcome) : 'gave up at the step limit';
  yield `${title}: ${result}, after ${counted(outcome.expanded, 'visit')}.`;
  const { path } = outcome;
  if (board.moveName && path.length > 1) yield `Slide: ${writePath(board, path)}`;
  if (!board.moveName && path.length > 0)
    yield `Path: ${path.map(board.name).join(board.point ? ' ' : ' -> ')}`;
}

function verdict(outcome: Outcome): string {
  const { result, moves, cost, pathCount, capped } = outcome;
  if (pathCount) {
    const limit = result === 'gave-up' ? ' within the step limit' : '';
    return `${capped ? 'at least ' : ''}${counted(pathCount, 'path')}${limit}, the shortest ${capped ? 'so far ' : ''}of ${counted(moves, 'move')}`;
  }
  switch (result) {
    case 'found':
      return `a path of ${counted(moves, 'move')}${cost === moves ? '' : ` that costs ${amount(cost, 4)}`}`;
    case 'unreachable':
      return 'there is no path';
    case 'looping':
      return 'walks in a cycle for ever, though a path may exist';
    default:
      return 'gave up at the step limit, though a path may exist';
  }
}

export function* asJson(answer: Answer): Generator<string> {
  const { board, outcome, findings, substitute, notes, steps } = answer;
  const { finishOrder, distances } = findings ?? {};
  const summary = definitionOf(board).summary?.(board);
  const json = JSON.stringify({
    ...nameOutcome(outcome, board),
    finishOrder: finishOrder?.map(board.name),
    // JSON writes an infinite distance as null.
    distances:
      distances &&
      Object.fromEntries(distances.nodes.map((node) => [board.name(node), distances.of(node)])),
    ...summary,
    ...substitute,
    notes,
  });
  if (!steps) return yield json;

  // Written a line at a time, because the steps may not fit in one string.
  yield `${json.slice(0, -1)},"steps":[`;
  for (const state of steps)
    yield JSON.stringify(transcriptLine(state)) + (state.outcome ? '' : ',');
  yield ']}';
}
