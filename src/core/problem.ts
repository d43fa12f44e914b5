import type { Direction } from './direction.ts';
import { InputError } from './input-error.ts';

/** A place that a search can stand: in a run, a whole number from 0. Only its problem knows its name. */
export type Node = number;

/** The orders of a graph's neighbours: by name, by name backwards, or as its edges are written. */
export const GRAPH_ORDERS = ['alphabetical', 'reverse', 'listed'] as const;
export type GraphOrder = (typeof GRAPH_ORDERS)[number];
export type Order = readonly Direction[] | GraphOrder;

/** Ways to guess the cost from a node to a goal. `given` is the problem's own. */
export const ESTIMATES = [
  'manhattan',
  'euclidean',
  'octile',
  'misplaced',
  'given',
  'zero',
] as const;
export type Estimate = (typeof ESTIMATES)[number];

/** What a solver searches. Solvers see nothing else, so each one serves every world. */
export interface Problem {
  readonly start: Node;
  isGoal(node: Node): boolean;
  /** The nodes one move away, in `order` if the problem has a use for that. */
  neighbours(node: Node, order?: Order): Node[];
  cost(from: Node, to: Node): number;
  name(node: Node): string;
  node(name: string): Node;

  readonly goals?: readonly Node[];
  /** The nodes from which one move leads here. */
  predecessors?(node: Node, order?: Order): Node[];
  /** With no goal to find, every node: where a search that has run out may begin again. */
  roots?(order?: Order): Node[];
  readonly compass?: Compass;
  /** The kind of `order` that it has a use for, if any. */
  readonly orderedBy?: 'direction' | 'name';
  /** A guess at the cost from here to the nearest goal. */
  estimate?(node: Node, kind?: Estimate): number;
  /** The kinds that `estimate` knows, the most suitable first. Without this, it knows `given`. */
  readonly estimates?: readonly Estimate[];
  /** Whether a kind can guess too high, where the moves allowed settle that without a search. */
  canOverestimate?(kind: Estimate): boolean;
  /** A proof that there is no route, if it has one that needs no search. */
  whyUnsolvable?(): string | undefined;
}

/** What a walker can feel around it. */
export interface Compass {
  /** Where a move leads, unless a wall or the border is in the way. */
  step(node: Node, direction: Direction): Node | undefined;
  isBorder(node: Node, direction: Direction): boolean;
}

/** The parts that a problem may lack and a solver may need. */
export type Need = 'goals' | 'predecessors' | 'compass' | 'estimate';
export type ProblemWith<N extends Need> = Problem & Required<Pick<Problem, N>>;

/**
 * An array, even from untyped code that gives a set. The busiest solvers count through it, since
 * `for...of` around a `yield` would take a quarter of their time.
 */
export function neighboursOf(problem: Problem, node: Node, order: Order): readonly Node[] {
  const neighbours: Iterable<Node> = problem.neighbours(node, order);
  return Array.isArray(neighbours) ? (neighbours as Node[]) : [...neighbours];
}

export function directionsIn(order: Order): readonly Direction[] {
  if (typeof order !== 'string') return order;
  throw new InputError(
    `the order "${order}" is for graphs. A maze takes up, right, down and left.`,
  );
}
