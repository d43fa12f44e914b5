import type { Node } from '../problem.ts';
import { Entries, type Entry } from './entries.ts';

/** First in, first out. The queue at any step is a window on all that joined. */
export class Queue extends Entries {
  readonly takes = 'oldest';
  #front: Entry = 0;

  add(node: Node): void {
    this.join(node);
  }

  override entriesAt(step: number, from = 0, to = Infinity): Entry[] {
    const size = this.sizeAt(step);
    const first = this.countAt(step) - size + from;
    return Array.from({ length: Math.min(to, size) - from }, (_, i) => first + i);
  }

  protected compare(one: Entry, other: Entry): number {
    return one - other;
  }

  protected removeNext(): Entry {
    return this.#front++;
  }
}
