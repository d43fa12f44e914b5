import type { Node } from '../problem.ts';
import type { Clock } from './clock.ts';
import { Peak, type Frontier, type Whereabouts } from './frontier.ts';
import { Integers } from './integers.ts';

/** One joining of a frontier, numbered from 0. A node that joins twice has two. */
export type Entry = number;

/**
 * What queues, piles and heaps share. Each entry notes when it came and went, which gives the past,
 * and the entry that had last been taken, which makes the entries a search tree. Of a node's
 * entries that wait together, the one that leaves first is its lead, and speaks for it.
 */
export abstract class Entries implements Frontier {
  abstract readonly takes: Frontier['takes'];
  readonly label: string;
  readonly peak = new Peak();
  protected readonly clock: Clock;
  readonly #nodes = new Integers();
  readonly #cameAt = new Integers();
  // These are stored plus one, which leaves 0 to mean none.
  /** Each node's lead, and for each lead the one that it took over from. */
  readonly #leads = new Integers();
  readonly #formerLeads = new Integers();
  readonly #parents = new Integers();
  readonly #goneAt = new Integers();
  /** The step of each leaving. */
  protected readonly leavings = new Integers();
  readonly #moves = new Integers();
  #taken: Entry = -1;

  constructor(clock: Clock, label: string) {
    this.clock = clock;
    this.label = label;
  }

  /** Negative if the first leaves before the second. */
  protected abstract compare(one: Entry, other: Entry): number;
  protected abstract removeNext(): Entry;

  get size(): number {
    return this.#nodes.length - this.leavings.length;
  }

  /** Whether the node has ever joined. */
  hasSeen(node: Node): boolean {
    return this.#leads.get(node) > 0;
  }

  take(): Node {
    if (this.size === 0) throw new RangeError(`the ${this.label} is empty`);
    this.#taken = this.removeNext();
    this.leave(this.#taken);
    return this.nodeOf(this.#taken);
  }

  /** Makes the newest entry a root of the tree, for a node that no edge led to. */
  detachNewest(): void {
    this.#parents.set(this.#nodes.length - 1, 0);
  }

  /** How many entries there had ever been. */
  countAt(step: number): number {
    return this.#cameAt.countUpTo(step);
  }

  sizeAt(step: number): number {
    return this.countAt(step) - this.leavings.countUpTo(step);
  }

  /** The waiting entries in the order they will leave, from place `from` up to place `to`. */
  abstract entriesAt(step: number, from?: number, to?: number): Entry[];

  nodesAt(step: number, from?: number, to?: number): Node[] {
    return this.entriesAt(step, from, to).map((entry) => this.nodeOf(entry));
  }

  placeAt(node: Node, step: number): Whereabouts {
    const lead = this.leadAt(node, step);
    if (lead === undefined) return 'never';
    return this.goneAt(lead) > step ? 'inside' : 'left';
  }

  leadAt(node: Node, step: number = this.clock.now): Entry | undefined {
    let lead = this.#leads.get(node) - 1;
    while (step < this.clock.now && lead >= 0 && this.cameAt(lead) > step)
      lead = this.#formerLeads.get(lead) - 1;
    return lead < 0 ? undefined : lead;
  }

  nodeOf(entry: Entry): Node {
    return this.#nodes.get(entry);
  }

  parentOf(entry: Entry): Entry | undefined {
    const stored = this.#parents.get(entry);
    return stored === 0 ? undefined : stored - 1;
  }

  /** Moves from the root. A parent comes before its children, so they are counted in order. */
  distanceOf(entry: Entry): number {
    while (this.#moves.length <= entry) {
      const parent = this.parentOf(this.#moves.length);
      this.#moves.push(parent === undefined ? 0 : this.#moves.get(parent) + 1);
    }
    return this.#moves.get(entry);
  }

  cameAt(entry: Entry): number {
    return this.#cameAt.get(entry);
  }

  goneAt(entry: Entry): number {
    return (this.#goneAt.get(entry) || Infinity) - 1;
  }

  /** The nodes from the root of the tree down to this entry. */
  routeOf(entry: Entry): Node[] {
    const route: Node[] = [];
    for (let at: Entry | undefined = entry; at !== undefined; at = this.parentOf(at)) {
      route.push(this.nodeOf(at));
    }
    return route.reverse();
  }

  /** The newest of the entries that wait at a step, newest first. */
  protected newestAt(step: number, most: number): Entry[] {
    const wanted = Math.min(most, this.sizeAt(step));
    return this.#goneAt.lastUnsetOrAbove(step + 1, this.countAt(step), wanted);
  }

  protected join(node: Node): Entry {
    const entry = this.#nodes.length;
    this.#nodes.push(node);
    this.#cameAt.push(this.clock.now);
    this.#parents.push(this.#taken + 1);
    if (this.hasSeen(node)) this.#rejoin(node, entry);
    else this.#leads.set(node, entry + 1);
    this.peak.note(this.size, this.clock.now);
    return entry;
  }

  protected leave(entry: Entry): void {
    this.#goneAt.set(entry, this.clock.now + 1);
    this.leavings.push(this.clock.now);
  }

  #rejoin(node: Node, entry: Entry): void {
    const lead = this.#leads.get(node) - 1;
    if (this.goneAt(lead) === Infinity && this.compare(entry, lead) >= 0) return;
    this.#leads.set(node, entry + 1);
    this.#formerLeads.set(entry, lead + 1);
  }
}
