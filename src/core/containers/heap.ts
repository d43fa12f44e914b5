import { compareCosts, isCheaper } from '../costs.ts';
import { InputError } from '../input-error.ts';
import type { Node } from '../problem.ts';
import { compareNames } from '../words.ts';
import { Entries, type Entry } from './entries.ts';
import { Floats } from './floats.ts';
import type { Score } from './frontier.ts';
import { Integers } from './integers.ts';

/** Up to so many changes are quicker to make one by one than to sort the whole frontier again. */
const FEW_CHANGES = 64;
/** How many priorities can have a line that is still being joined. */
const LINES = 128;

/** A priority queue: the lowest priority first. Its past is read from the entries, not from the heap's array. */
export class Heap extends Entries {
  readonly takes = 'lowest';
  private readonly keys = new Floats();
  // These two are filled in when they are asked for. Until then, an estimate is NaN.
  private readonly costs = new Floats();
  private readonly estimates = new Floats();
  /** A binary heap. Replaced entries stay in it until they come to the top. */
  private readonly heap: Entry[] = [];
  /** The top has left. The next entry to be added takes its place, and often stays there. */
  private isTopFree = false;
  /** If ties go to the oldest, entries of one priority form a line, and only its first is in the heap. */
  private readonly followers = new Integers();
  /** The last entry of each line plus one, by the lowest bits of its priority. */
  private readonly lastInLine = new Int32Array(LINES);
  /** The entries that have left, in that order. */
  private readonly left = new Integers();
  private readonly ties = this.run.settings.ties ?? 'oldest';
  /** The closed step that was last read, with its entries in order. A player reads each several times. */
  private read: { readonly step: number; readonly waiting: Entry[] } | undefined;

  add(node: Node, priority: number): void {
    if (typeof priority !== 'number' || Number.isNaN(priority)) this.refuse(node, priority);
    this.keys.push(priority);
    const entry = this.newEntry(node);
    if (this.ties === 'oldest' && this.joinLine(entry, priority)) return;
    if (this.isTopFree) this.siftDown(entry);
    else this.siftUp(entry);
    this.isTopFree = false;
  }

  /** Adds the first node of a new search tree. */
  addRoot(node: Node, priority: number): void {
    this.beginTree();
    this.add(node, priority);
  }

  /** Whether the node has been added with a higher priority than this, and may get a new one. */
  canLower(node: Node, priority: number): boolean {
    const lead = this.leadAt(node);
    if (lead === undefined || !isCheaper(priority, this.keys.get(lead))) return false;
    return !this.run.settings.neverReopens || this.goneAt(lead) === Infinity;
  }

  /** Adds the node again. If nodes are marked when added, this replaces its waiting entry. */
  lower(node: Node, priority: number): void {
    if (!this.run.settings.marksWhenTaken && this.isWaiting(node)) this.remove(this.leadAt(node)!);
    this.add(node, priority);
  }

  /** The cost of the best path found to a node. */
  costTo(node: Node): number {
    return this.distanceAt(node, this.run.now) ?? Infinity;
  }

  override scoreOf(entry: Entry): Score {
    return {
      key: this.keys.get(entry),
      cost: this.distanceOf(entry),
      estimate: this.estimateOf(entry),
    };
  }

  entriesAt(step: number, from = 0, to = Infinity): Entry[] {
    const waiting = this.advanceRead(step) ?? this.waitingAt(step);
    if (step < this.run.now) this.read = { step, waiting };
    return waiting.slice(from, to);
  }

  override distanceOf(entry: Entry): number {
    const { costs, run } = this;
    for (let next = costs.length; next <= entry; next++) {
      const parent = this.parentOf(next);
      if (parent === undefined) costs.push(0);
      else costs.push(costs.get(parent) + run.problem.cost(this.nodeOf(parent), this.nodeOf(next)));
    }
    return costs.get(entry);
  }

  protected override noteRemoval(entry: Entry): void {
    super.noteRemoval(entry);
    this.left.push(entry);
  }

  protected compare(one: Entry, other: Entry): number {
    const byKey = compareCosts(this.keys.get(one), this.keys.get(other));
    return byKey || (this.ties !== 'oldest' && this.breakTie(one, other)) || one - other;
  }

  protected peek(): Entry {
    for (; ; this.removeTop()) {
      if (this.isTopFree) this.fillTop();
      if (this.goneAt(this.heap[0]) === Infinity) return this.heap[0];
    }
  }

  protected removeNext(): Entry {
    const top = this.peek();
    this.removeTop();
    return top;
  }

  private breakTie(one: Entry, other: Entry): number {
    if (this.ties === 'nearest') return compareCosts(this.estimateOf(one), this.estimateOf(other));
    if (this.ties === 'newest') return other - one;
    const { problem } = this.run;
    return compareNames(problem.name(this.nodeOf(one)), problem.name(this.nodeOf(other)));
  }

  private estimateOf(entry: Entry): number {
    const { estimates } = this;
    while (estimates.length <= entry) estimates.push(NaN);
    if (Number.isNaN(estimates.get(entry)))
      estimates.set(entry, this.run.settings.estimate?.(this.nodeOf(entry)) ?? 0);
    return estimates.get(entry);
  }

  private refuse(node: Node, priority: unknown): never {
    const name = this.run.problem.name(node);
    throw new InputError(`${name} needs a number as its priority, but has ${priority}.`);
  }

  /** Brings the last read forward to a closed step, if that takes only a few changes. */
  private advanceRead(step: number): Entry[] | undefined {
    if (!this.read || step < this.read.step || step >= this.run.now) return undefined;
    const { step: last, waiting } = this.read;
    const [cameFrom, cameTo] = [this.countAt(last), this.countAt(step)];
    const [leftFrom, leftTo] = [this.removals.countUpTo(last), this.removals.countUpTo(step)];
    if (cameTo - cameFrom + leftTo - leftFrom > FEW_CHANGES) return undefined;

    for (let entry = cameFrom; entry < cameTo; entry++)
      waiting.splice(this.placeAmong(waiting, entry), 0, entry);
    for (const entry of this.left.slice(leftFrom, leftTo))
      waiting.splice(waiting.indexOf(entry), 1);
    return waiting;
  }

  /** How many of these sorted entries leave before this one. */
  private placeAmong(sorted: readonly Entry[], entry: Entry): number {
    let [low, high] = [0, sorted.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.compare(sorted[middle], entry) < 0) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** A step near the one last read has nearly the same order, which a sort finishes in one pass. */
  private waitingAt(step: number): Entry[] {
    const { step: other = Infinity, waiting: known = [] } = this.read ?? {};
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

  private siftUp(entry: Entry): void {
    const heap = this.heap;
    let place = heap.length;
    while (place > 0 && this.compare(entry, heap[(place - 1) >> 1]) < 0) {
      heap[place] = heap[(place - 1) >> 1];
      place = (place - 1) >> 1;
    }
    heap[place] = entry;
  }

  private siftDown(entry: Entry): void {
    const heap = this.heap;
    let place = 0;
    for (let child = 1; child < heap.length; child = 2 * place + 1) {
      if (child + 1 < heap.length && this.compare(heap[child + 1], heap[child]) < 0) child++;
      if (this.compare(entry, heap[child]) < 0) break;
      heap[place] = heap[child];
      place = child;
    }
    heap[place] = entry;
  }

  private removeTop(): void {
    const top = this.heap[0];
    const follower = this.followers.get(top);
    if (follower > 0) return this.siftDown(follower);
    const slot = this.keys.get(top) & (LINES - 1);
    if (this.lastInLine[slot] === top + 1) this.lastInLine[slot] = 0;
    this.isTopFree = true;
  }

  private fillTop(): void {
    this.isTopFree = false;
    const last = this.heap.pop()!;
    if (this.heap.length > 0) this.siftDown(last);
  }

  /** Puts the entry in line behind one of the same priority, if it finds one. */
  private joinLine(entry: Entry, priority: number): boolean {
    const slot = priority & (LINES - 1);
    const last = this.lastInLine[slot] - 1;
    this.lastInLine[slot] = entry + 1;
    if (last < 0 || this.keys.get(last) !== priority) return false;
    this.followers.set(last, entry);
    return true;
  }
}
