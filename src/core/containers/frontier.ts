import type { Node } from '../problem.ts';
import type { Status } from '../state.ts';
import type { Log } from './log.ts';

/** A container's greatest size, and the step that first reached it. */
export class Peak {
  size = 0;
  step = 0;
  private current = 0;

  change(by: number, step: number): void {
    this.current += by;
    if (this.current <= this.size) return;
    this.size = this.current;
    this.step = step;
  }
}

/** A priority, the cost of the path that has it, and the heuristic at the end of that path. */
export interface Score {
  readonly key: number;
  readonly cost: number;
  readonly estimate: number;
}

export type FrontierName =
  'queue' | 'stack' | 'frontier' | 'wave' | 'walk' | 'queues' | 'fromStart' | 'fromGoal' | 'edges';

/** A container of nodes and the search tree that it implies, as they were at any step. */
export interface Frontier {
  readonly name: FrontierName;
  /** Which of its nodes leaves next. */
  readonly takes: 'oldest' | 'newest' | 'lowest';
  /** Any node may leave next, and `takes` gives only the order in which they are listed. */
  readonly hasNoRule?: boolean;
  /** When a node that it has seen becomes unseen again, if ever. */
  readonly forgets?: 'popped' | 'round';
  /** If it forgets by rounds, the step that began each round after the first. */
  readonly rounds?: Log;
  /** Each node that joined or left. Kept only for an author's solver, whose steps may not name them. */
  readonly changes?: Log;
  readonly hasPriorities?: boolean;
  readonly peak: Peak;
  /** The step in which it last began a new search tree. */
  readonly treeBeganAt?: number;
  sizeAt(step: number): number;
  /** The nodes in the order they will leave, from place `from` up to place `to`. */
  nodesAt(step: number, from?: number, to?: number): Node[];
  statusAt(node: Node, step: number): Status;
  parentAt(node: Node, step: number): Node | undefined;
  distanceAt(node: Node, step: number): number | undefined;
  pathTo(node: Node, step: number): Node[];
  scoreAt?(node: Node, step: number): Score | undefined;
}
