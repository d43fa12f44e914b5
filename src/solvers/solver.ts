import type { EdgeTable } from '../core/containers/edge-table.ts';
import type { Score } from '../core/containers/heap.ts';
import { InputError } from '../core/input-error.ts';
import type { Need, Node, Problem, ProblemWith } from '../core/problem.ts';
import type { Outcome, Search, SearchEvent, State } from '../core/state.ts';
import { counted, numeral, total } from '../core/words.ts';
import type { OptionName, Options, ResolvedOptions } from './options.ts';
import type { Sentence } from './sentence.ts';

/** One step, with what its explanation may draw on. */
export interface Moment<S extends State = State> {
  readonly state: S;
  readonly before: S;
  readonly problem: Problem;
  readonly options: ResolvedOptions;
  readonly edges?: EdgeTable;
  /** The score of the route that the search holds to a node, if it keeps scores. */
  scoreOf?(node: Node): Score | undefined;
  /** The limit of this round, on depth or on f. */
  readonly limit?: number;
}

/** The letter for the key that a best-first search ranks by: cost so far, estimate, or their sum. */
export type Ranking = 'g' | 'h' | 'f';

export interface Explanation<S extends State, Line extends string> {
  /** The pseudocode line that the event carries out. */
  line(moment: Moment<S>): Line;
  sentence(moment: Moment<S>): Sentence;
}

/** A generator, and all that the player, the command line and the tests know about it. */
export interface Solver<
  S extends State = State,
  Line extends string = string,
  N extends Need = Need,
> {
  readonly id: string;
  readonly title: string;
  readonly shortTitle: string;
  readonly needs: readonly N[];
  /** The options that change its run. */
  readonly options: readonly OptionName[];
  /** With default options it finds any route that there is, one of fewest moves, or of least cost. */
  readonly guarantee: 'none' | 'route' | 'shortest' | 'cheapest';
  /** Its time can grow much faster than the board, so a browser gives it a small budget at first. */
  readonly needsBudget?: boolean;
  /** An author's generator, whose rule we do not know and which no link can hold. */
  readonly isOwn?: boolean;
  readonly ranks?: Ranking;
  /** It is taught by the numbers that it writes, not by its queue, so equal numbers tie. */
  readonly byNumber?: boolean;
  /** What a reader should be warned of, on this problem and with these options. */
  caution?(problem: Problem, options: ResolvedOptions): string | undefined;
  search(problem: Problem, options?: Options): Search<S>;
  /** The lines in order, each under the name that `events` knows it by. */
  pseudocode(options: ResolvedOptions): Partial<Record<Line, string>>;
  readonly events: Partial<Record<SearchEvent, Explanation<S, Line>>>;
  /** One sentence for a visit of several `steps`: the states since the last visit was shown. */
  visit?(moment: Moment<S>, steps: readonly S[]): Sentence;
  /** One sentence for several visits in a row to nodes at one distance. */
  wave?(moment: Moment<S>, steps: readonly S[]): Sentence;
  /** The way to a node that it has reached, if that is not read from the run's parents. */
  routeTo?(moment: Moment<S>, node: Node): Node[];
}

const NEEDS: Record<Need, string> = {
  compass: 'a compass (up, right, down and left)',
  goals: 'a known goal to work back from',
  estimate: 'an estimate of the cost to a goal',
  predecessors: 'the predecessors of each node',
};

/** What the solver needs and the problem lacks, in words. */
export function unmetNeed(
  solver: { readonly needs: readonly Need[] },
  problem: Problem,
): string | undefined {
  const missing = solver.needs.find(
    (need) => !(need === 'goals' ? problem.goals?.length : problem[need]),
  );
  return missing && NEEDS[missing];
}

/** Refuses, by name, a problem that lacks something the solver needs. */
export function assertSuits<N extends Need>(
  solver: { readonly id: string; readonly needs: readonly N[] },
  problem: Problem,
): asserts problem is ProblemWith<N> {
  const need = unmetNeed(solver, problem);
  if (need) throw new InputError(`${solver.id} needs ${need}, which this problem lacks.`);
}

export function withEvent<S extends State>(steps: readonly S[], event: SearchEvent): S[] {
  return steps.filter((step) => step.event === event);
}

/** The neighbours that joined the frontier in these steps. */
export function added(steps: readonly State[]): Node[] {
  return withEvent(steps, 'add').map((step) => step.neighbour!);
}

/** `has 3 moves`, or where moves differ in cost, `has 3 moves and costs 450`. */
export function measureOf({ moves, cost }: Outcome): string {
  return `has ${counted(moves, 'move')}${cost === moves ? '' : ` and costs ${total(cost)}`}`;
}

/** What a search that counts moves may say of its route. */
export function fewestMoves({ state }: Moment): string {
  const { moves, cost } = state.outcome!;
  return cost === moves
    ? `The route has ${counted(moves, 'move')}, and none is shorter.`
    : `No route has fewer moves than its ${numeral(moves)}, but one may cost less than its ${total(cost)}.`;
}

/** Refuses a cost that would break the promise of a search for the cheapest route. */
export function costOfMove(problem: Problem, from: Node, to: Node): number {
  const cost = problem.cost(from, to);
  if (cost >= 0 && cost < Infinity) return cost;
  throw new InputError(
    `the move from ${problem.name(from)} to ${problem.name(to)} costs ${cost}. A cost must be a finite number, and not negative.`,
  );
}
