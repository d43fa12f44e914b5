import type { Node, Order, Problem } from '../problem.ts';

/** Tells a container which step its writes belong to. */
export interface Clock {
  readonly now: number;
}

/** What a solver's options change in its frontier. */
export interface FrontierRules {
  readonly order?: Order;
  readonly estimate?: (node: Node) => number;
  /** A node counts as seen only once it is taken, so it may wait twice. */
  readonly marksWhenTaken?: boolean;
  /** A node that has been taken never joins again. */
  readonly neverReopens?: boolean;
  readonly ties?: 'oldest' | 'newest' | 'nearest' | 'name';
  /** For an author's solver, which may add a node that no edge leads to. */
  readonly checksNodes?: boolean;
}

/** What a frontier needs from its run. */
export interface Owner extends Clock {
  readonly problem: Problem;
  readonly settings: FrontierRules;
  /** Makes the step that is being written the first of a visit. */
  beginVisit(): void;
  /** Records the step in which a spare copy of a node leaves. */
  drop(node: Node): void;
}
