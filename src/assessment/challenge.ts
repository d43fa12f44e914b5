// A challenge asks for a few cells of a maze to be changed, so that the solvers' outcomes meet its conditions.
import type { Node } from '../core/problem.ts';
import type { Outcome, Result } from '../core/state.ts';
import { msg } from '../locales/assessment.ts';
import type { Message } from '../locales/message.ts';
import { FLOOR, WALL } from '../worlds/maze/cells.ts';
import { Grid } from '../worlds/maze/grid.ts';

export const EDITS = ['add', 'remove', 'walls', 'cost', 'goal'] as const;
export type Edit = (typeof EDITS)[number];

/** What a cell costs once `edit=cost` has changed it. */
export const ROUGH_COST = 5;

export type Measure = 'moves' | 'cost' | 'visits' | 'result';
export type Operator = '=' | '!=' | '<' | '<=' | '>' | '>=';

/** A multiple of something that one solver's outcome holds. `lane` is that solver's place in the list. */
export interface Reading {
  readonly lane: number;
  readonly measure: Measure;
  readonly times: number;
}

export interface Condition {
  readonly left: Reading;
  readonly operator: Operator;
  readonly right: Reading | number | Result;
}

export interface Challenge {
  readonly conditions: readonly Condition[];
  readonly edit: Edit;
  /** How many cells may be changed, if there is a limit. */
  readonly most?: number;
  readonly answer: readonly Node[];
}

/** The terrain that a cell takes when it is changed, if this kind of edit can change it. */
function changedTerrain(terrain: number, edit: Edit): number | undefined {
  if (edit === 'cost') return terrain === FLOOR ? ROUGH_COST : undefined;
  if (terrain === WALL) return edit === 'add' ? undefined : FLOOR;
  return edit === 'remove' ? undefined : WALL;
}

/** Why this cell of the author's board cannot be changed, if it cannot. */
export function objection(
  board: Grid,
  edit: Edit,
  node: Node,
  name = board.name(node),
): Message | undefined {
  const terrain = board.terrain(node);
  const values = { name, edit, cost: terrain };
  if (node === board.start) return msg('objection.start', values);
  if (board.isGoal(node)) return msg('objection.goal', values);
  if (changedTerrain(terrain, edit === 'goal' ? 'add' : edit) !== undefined) return undefined;
  return msg(terrain === WALL ? 'objection.wall' : 'objection.unchanged', values);
}

/** Whether a reader could have made these changes to the author's board. */
export function allows({ edit, most }: Challenge, board: Grid, changes: readonly Node[]): boolean {
  return (
    changes.length <= (edit === 'goal' ? 1 : (most ?? Infinity)) &&
    changes.every((node) => node >= 0 && node < board.size && !objection(board, edit, node))
  );
}

export function withChanges(board: Grid, edit: Edit, changes: readonly Node[]): Grid {
  const cells = board.copyCells();
  if (edit === 'goal') return new Grid(cells, board.start, changes.length ? changes : board.goals);
  for (const node of changes) cells.terrain[node] = changedTerrain(board.terrain(node), edit)!;
  return new Grid(cells, board.start, board.goals);
}

export function changesBetween(board: Grid, changed: Grid): Node[] {
  return Array.from({ length: board.size }, (_, node) => node).filter(
    (node) =>
      board.terrain(node) !== changed.terrain(node) ||
      (changed.isGoal(node) && !board.isGoal(node)),
  );
}

export function readingsOf({ left, right }: Condition): Reading[] {
  return typeof right === 'object' ? [left, right] : [left];
}

export function figureOf(outcome: Outcome, measure: Exclude<Measure, 'result'>): number {
  return outcome[measure === 'visits' ? 'expanded' : measure];
}

/** A run that found no path has no figures, and one that gave up has no result either. */
export function valueOf(
  term: Condition['right'],
  outcomes: readonly Outcome[],
): number | Result | undefined {
  if (typeof term !== 'object') return term;
  const outcome = outcomes[term.lane];
  if (term.measure === 'result') return outcome.result === 'gave-up' ? undefined : outcome.result;
  return outcome.result === 'found' ? term.times * figureOf(outcome, term.measure) : undefined;
}

/** Diagonal moves cost a square root, so equal costs can differ in their last digits. */
const ROUNDING = 1e-9;

export function holds({ left, operator, right }: Condition, outcomes: readonly Outcome[]): boolean {
  const [one, other] = [valueOf(left, outcomes), valueOf(right, outcomes)];
  if (one === undefined || other === undefined) return false;
  if (one === other || Math.abs(Number(one) - Number(other)) < ROUNDING)
    return operator !== '!=' && operator.endsWith('=');
  return operator === '!=' || operator.startsWith(one < other ? '<' : '>');
}
