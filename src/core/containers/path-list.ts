import type { Node } from '../problem.ts';
import type { CallStack } from './call-stack.ts';
import type { Clock } from './clock.ts';
import { Log } from './log.ts';

/** The paths that a run has listed. Each is the stack as it was at one step, so it is not copied. */
export class PathList {
  /** Each path's moves, at the step that listed it. */
  private readonly moves: Log;
  private readonly shortest: Log;
  private readonly stack: CallStack;

  constructor(clock: Clock, stack: CallStack) {
    this.moves = new Log(clock);
    this.shortest = new Log(clock);
    this.stack = stack;
  }

  get count(): number {
    return this.moves.length;
  }

  /** Lists the path that the stack holds. */
  add(): void {
    const [best, moves] = [this.shortestAt(Infinity), this.stack.size - 1];
    if (best === undefined || moves < this.movesOf(best)) this.shortest.push(this.count);
    this.moves.push(moves);
  }

  countAt(step: number): number {
    return this.moves.lengthAt(step);
  }

  /** The first of the shortest paths listed by then. */
  shortestAt(step: number): number | undefined {
    return this.shortest.lastAt(step);
  }

  stepOf(index: number): number {
    return this.moves.stepOf(index);
  }

  movesOf(index: number): number {
    return this.moves.items.get(index);
  }

  nodesOf(index: number): Node[] {
    return this.stack.nodesAt(this.stepOf(index)).reverse();
  }
}
