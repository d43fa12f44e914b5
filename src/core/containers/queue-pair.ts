import type { Node } from '../problem.ts';
import type { Status } from '../state.ts';
import type { Owner } from './clock.ts';
import { Peak, type Frontier } from './frontier.ts';
import { Queue } from './queue.ts';

/** A queue from the start and one from the goals, read as one. Nearer nodes leave first. */
export class QueuePair implements Frontier {
  readonly name = 'queues';
  readonly takes = 'oldest';
  readonly peak = new Peak();
  readonly both: readonly [forward: Queue, backward: Queue];

  constructor(run: Owner) {
    this.both = [new Queue(run, 'fromStart', this.peak), new Queue(run, 'fromGoal', this.peak)];
  }

  sizeAt(step: number): number {
    return this.both[0].sizeAt(step) + this.both[1].sizeAt(step);
  }

  nodesAt(step: number, from?: number, to?: number): Node[] {
    return this.both
      .flatMap((queue) =>
        queue.entriesAt(step, 0, to).map((entry) => [queue.distanceOf(entry), queue.nodeOf(entry)]),
      )
      .sort(([one], [other]) => one - other)
      .slice(from, to)
      .map(([, node]) => node);
  }

  statusAt(node: Node, step: number): Status {
    return this.queueWith(node, step).statusAt(node, step);
  }

  parentAt(node: Node, step: number): Node | undefined {
    return this.queueWith(node, step).parentAt(node, step);
  }

  distanceAt(node: Node, step: number): number | undefined {
    return this.queueWith(node, step).distanceAt(node, step);
  }

  pathTo(node: Node, step: number): Node[] {
    return this.queueWith(node, step).pathTo(node, step);
  }

  private queueWith(node: Node, step: number): Queue {
    return this.both[this.both[0].leadAt(node, step) === undefined ? 1 : 0];
  }
}
