// One way to read an object of the program as a board.
import type { Node } from '../../../core/problem.ts';
import type { World } from '../../../worlds/world.ts';
import type { Datum, HeapObject, Time } from '../../heap-object.ts';
import type { Field } from '../values.ts';

/** A cell beyond the edge of a maze, or a missing child in a tree. */
export const OUTSIDE: Node = -1;

/** One way to get a node from a value, such as the last item of a path. */
export interface Locator {
  /** The parts of the value that it reads. */
  readonly fields: readonly Field[];
  /** It reads one number as a cell's place in reading order. */
  readonly isIndex?: boolean;
  find(datum: Datum | undefined, time: Time): Node | undefined;
}

/** The program read a node's edges, or a cell's contents. */
export interface Look {
  readonly time: Time;
  readonly node: Node;
}

export interface Board {
  readonly object: HeapObject;
  readonly size: number;
  /** Whether the program writes to it later, as it does to a grid of marks. */
  readonly isWritten: boolean;
  /** In the order of time. */
  readonly looks: readonly Look[];
  /** The program's own object for a node, if it has one. */
  readonly nodeObjects: ReadonlyMap<HeapObject, Node>;
  /** A table of this width, as a list of lists, has a value for each node. */
  readonly width?: number;
  locators(sample: Datum, time: Time): Locator[];
  /** Whether a search could go from one to the other, if both are open. */
  mayMove(from: Node, to: Node): boolean;
  /** Whether a look at `looked` is a look for the neighbours of `node`. */
  isExpanding(node: Node, looked: Node): boolean;
  /** The moves that the board allows, as far as the search shows them. */
  movesFor(seen: Observations): Moves;
}

/** What a search did with the nodes, which tells a maze's walls from its floor. */
export interface Observations {
  readonly start: Node;
  /** The last node taken. */
  readonly last: Node;
  readonly added: ReadonlySet<Node>;
  /** Those at which it looked while it ran. */
  readonly looked: ReadonlySet<Node>;
  readonly taken: ReadonlySet<Node>;
  readonly expanded: ReadonlySet<Node>;
  /** Those whose neighbours were all tried before the search ended. */
  readonly finished: ReadonlySet<Node>;
  /** Each addition of a node from another. */
  readonly edges: readonly (readonly [from: Node, to: Node])[];
}

/** By how much a number that the program stored grew along an edge. */
export interface Increase {
  readonly from: Node;
  readonly to: Node;
  readonly by: number;
}

export type Cost = (from: Node, to: Node) => number;

export interface Moves {
  /** How much of the board's contents the search obeys. A table of visited cells has no walls or costs. */
  readonly detail: number;
  /** Whether it is plainly walls and floor, so that a neighbour that was passed over is the program's mistake. */
  readonly hasPlainWalls: boolean;
  /** Whether it looks like walls and floor, and yet the search went through both. */
  readonly entersWalls: boolean;
  /** Whether the board marks this node alone, as it may a goal. */
  standsOut(node: Node): boolean;
  isOpen(node: Node): boolean;
  neighbours(node: Node): readonly Node[];
  /** The costs of the board, if these are their sums. */
  costsFor(increases: readonly Increase[]): Cost | undefined;
  /** Ways to work out a heuristic from the board itself. */
  heuristics(goal: Node): ((node: Node) => number)[];
  /** Undefined if no board of ours can show it. */
  draw(details: Details): Drawn | undefined;
}

export interface Details {
  readonly start: Node;
  readonly goal: Node | undefined;
  readonly cost: Cost | undefined;
  readonly heuristic: ((node: Node) => number | undefined) | undefined;
  readonly visited: ReadonlySet<Node>;
}

export interface Drawn {
  readonly world: World;
  nodeFor(node: Node): Node;
}
