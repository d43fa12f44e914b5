import type { Node } from '../problem.ts';
import { Entries, type Entry } from './entries.ts';
import { Integers } from './integers.ts';

/** First in, first out. The queue at any step is a window on all that joined. */
export class Queue extends Entries {
  readonly takes = 'oldest';
  /** Where each ring ends: the first entry that is one move farther from the root. */
  readonly #rings = new Integers();
  #ringEnd: Entry = 0;
  /** Rings give distances only while every entry but the first few is a child of an earlier one. */
  #hasLateRoot = false;

  add(node: Node): void {
    this.join(node);
  }

  entriesAt(step: number, from = 0, to = Infinity): Entry[] {
    const size = this.sizeAt(step);
    const first = this.countAt(step) - size + from;
    return Array.from({ length: Math.min(to, size) - from }, (_, i) => first + i);
  }

  override detachNewest(): void {
    super.detachNewest();
    this.#hasLateRoot = true;
  }

  override distanceOf(entry: Entry): number {
    return this.#hasLateRoot ? super.distanceOf(entry) : this.#rings.countUpTo(entry);
  }

  /** They leave in the order that they came, so the list of leavings tells when each did. */
  override goneAt(entry: Entry): number {
    return entry < this.leavings.length ? this.leavings.get(entry) : Infinity;
  }

  protected override leave(): void {
    this.leavings.push(this.clock.now);
  }

  protected compare(one: Entry, other: Entry): number {
    return one - other;
  }

  protected removeNext(): Entry {
    const next = this.leavings.length;
    // When the first of a ring leaves, the queue holds just that ring.
    if (next === this.#ringEnd) this.#rings.push((this.#ringEnd += this.size));
    return next;
  }
}
