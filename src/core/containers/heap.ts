import { compareCosts } from '../costs.ts';
import type { Node } from '../problem.ts';
import type { Clock } from './clock.ts';
import { Entries, type Entry } from './entries.ts';
import { Integers } from './integers.ts';

/** Up to so many changes are quicker to make one by one than to sort the whole frontier again. */
const FEW_CHANGES = 64;

/** What ranks an entry: the lowest key leaves first. A search makes the key from the other two. */
export interface Score {
  readonly key: number;
  readonly cost: number;
  readonly estimate: number;
}

/** Orders two entries with equal keys. If it gives 0, the older leaves first. */
export type TieBreak = (heap: Heap, one: Entry, other: Entry) => number;

/** Lowest key first. Its past is read from the entries, not from the heap's array. */
export class Heap extends Entries {
  readonly takes = 'lowest';
  readonly #keys: number[] = [];
  readonly #costs: number[] = [];
  readonly #estimates: number[] = [];
  /** A binary heap. Withdrawn entries stay in it until they come to the top. */
  readonly #heap: Entry[] = [];
  /** The entries that have left, in that order. */
  readonly #left = new Integers();
  /** The closed step that was last read, with its entries in order. A player reads each several times. */
  #read: { readonly step: number; readonly waiting: Entry[] } | undefined;
  readonly #tieBreak: TieBreak | undefined;

  constructor(clock: Clock, tieBreak?: TieBreak) {
    super(clock, 'frontier');
    this.#tieBreak = tieBreak;
  }

  add(node: Node, { key, cost, estimate }: Score): void {
    this.#keys.push(key);
    this.#costs.push(cost);
    this.#estimates.push(estimate);
    this.#siftUp(this.join(node));
  }

  /** Adds a node with a lower key, in place of any entry of its own that is waiting. */
  replace(node: Node, score: Score): void {
    if (this.placeAt(node, this.clock.now) === 'inside') this.leave(this.leadAt(node)!);
    this.add(node, score);
  }

  /** The best score that a node has had, whether it still waits or not. */
  scoreAt(node: Node, step?: number): Score | undefined {
    const lead = this.leadAt(node, step);
    return lead === undefined ? undefined : this.scoreOf(lead);
  }

  estimateOf(entry: Entry): number {
    return this.#estimates[entry];
  }

  scoreOf(entry: Entry): Score {
    return { key: this.#keys[entry], cost: this.#costs[entry], estimate: this.#estimates[entry] };
  }

  entriesAt(step: number, from = 0, to = Infinity): Entry[] {
    const waiting = this.#advanceRead(step) ?? this.#waitingAt(step);
    if (step < this.clock.now) this.#read = { step, waiting };
    return waiting.slice(from, to);
  }

  override distanceOf(entry: Entry): number {
    return this.#costs[entry];
  }

  protected override leave(entry: Entry): void {
    super.leave(entry);
    this.#left.push(entry);
  }

  protected compare(one: Entry, other: Entry): number {
    const byKey = compareCosts(this.#keys[one], this.#keys[other]);
    return byKey || this.#tieBreak?.(this, one, other) || one - other;
  }

  protected removeNext(): Entry {
    let entry = this.#removeTop();
    while (this.goneAt(entry) < Infinity) entry = this.#removeTop();
    return entry;
  }

  /** Brings the last read forward to a closed step, if that takes only a few changes. */
  #advanceRead(step: number): Entry[] | undefined {
    if (!this.#read || step < this.#read.step || step >= this.clock.now) return undefined;
    const { step: last, waiting } = this.#read;
    const [cameFrom, cameTo] = [this.countAt(last), this.countAt(step)];
    const [leftFrom, leftTo] = [this.leavings.countUpTo(last), this.leavings.countUpTo(step)];
    if (cameTo - cameFrom + leftTo - leftFrom > FEW_CHANGES) return undefined;

    for (let entry = cameFrom; entry < cameTo; entry++)
      waiting.splice(this.#placeAmong(waiting, entry), 0, entry);
    for (const entry of this.#left.slice(leftFrom, leftTo))
      waiting.splice(waiting.indexOf(entry), 1);
    return waiting;
  }

  /** How many of these sorted entries leave before this one. */
  #placeAmong(sorted: readonly Entry[], entry: Entry): number {
    let [low, high] = [0, sorted.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.compare(sorted[middle], entry) < 0) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** A step near the one last read has nearly the same order, which a sort finishes in one pass. */
  #waitingAt(step: number): Entry[] {
    const { step: other = Infinity, waiting: known = [] } = this.#read ?? {};
    const count = this.countAt(step);
    const kept = known.filter((entry) => entry < count && this.goneAt(entry) > step);
    const missing = this.sizeAt(step) - kept.length;
    // Going forward, those that are missing are the newest. Going back, they are those that have left since.
    const rest = this.newestAt(step, step > other ? missing : missing && Infinity);
    const fresh =
      step > other || kept.length === 0
        ? rest
        : rest.filter((entry) => this.goneAt(entry) <= other);
    return kept.concat(fresh).sort((one, another) => this.compare(one, another));
  }

  #siftUp(entry: Entry): void {
    const heap = this.#heap;
    let place = heap.length;
    while (place > 0 && this.compare(entry, heap[(place - 1) >> 1]) < 0) {
      heap[place] = heap[(place - 1) >> 1];
      place = (place - 1) >> 1;
    }
    heap[place] = entry;
  }

  #removeTop(): Entry {
    const heap = this.#heap;
    const top = heap[0];
    const last = heap.pop()!;
    if (heap.length === 0) return top;
    let place = 0;
    for (let child = 1; child < heap.length; child = 2 * place + 1) {
      if (child + 1 < heap.length && this.compare(heap[child + 1], heap[child]) < 0) child++;
      if (this.compare(last, heap[child]) < 0) break;
      heap[place] = heap[child];
      place = child;
    }
    heap[place] = last;
    return top;
  }
}
