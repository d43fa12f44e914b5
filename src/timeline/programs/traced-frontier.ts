// Frontiers with no rule of their own. They are told what a program did with its own.
import { CallStack } from '../../core/containers/call-stack.ts';
import type { Owner } from '../../core/containers/clock.ts';
import { Entries, type Entry } from '../../core/containers/entries.ts';
import type { Frontier, Score } from '../../core/containers/frontier.ts';
import { Table } from '../../core/containers/table.ts';
import { compareCosts, isCheaper } from '../../core/costs.ts';
import type { Node } from '../../core/problem.ts';
import type { Status } from '../../core/state.ts';

const NAMES = { oldest: 'queue', newest: 'stack', lowest: 'frontier', any: 'frontier' } as const;
const NONE = -1;

/** Any entry may leave next. A node's entry is a spare copy if another leaves sooner, or if the node was visited at no higher priority. */
export class TracedFrontier extends Entries {
  readonly takes: Frontier['takes'];
  readonly hasNoRule: boolean;
  readonly #priorities = new Table(this.run);
  readonly #leads = new Table(this.run);
  readonly #waiting = new Map<Node, Set<Entry>>();
  /** The entry of each node's latest visit. */
  readonly #visited = new Map<Node, Entry>();
  #next: Entry = NONE;
  /** The step that was last read, with its entries in order. A player reads each several times. */
  #read: { readonly step: number; readonly entries: Entry[] } | undefined;

  constructor(run: Owner, takes: keyof typeof NAMES) {
    super(run, NAMES[takes]);
    this.takes = takes === 'any' ? 'oldest' : takes;
    this.hasNoRule = takes === 'any';
  }

  add(node: Node): void {
    const entry = this.newEntry(node);
    this.#waiting.set(node, (this.#waiting.get(node) ?? new Set<Entry>()).add(entry));
    this.#offerLead(entry);
  }

  /** Says whether this gives the entry's node a lower priority than it had. */
  setPriority(entry: Entry, priority: number): boolean {
    const known = this.#priorities.get(this.leadAt(this.nodeOf(entry)) ?? entry);
    this.#priorities.set(entry, priority);
    this.#offerLead(entry);
    return known !== undefined && known < Infinity && isCheaper(priority, known);
  }

  takeEntry(entry: Entry): void {
    this.#next = entry;
    const node = this.take();
    this.#waiting.get(node)!.delete(entry);
    this.#visited.set(node, entry);
    this.#leads.set(node, entry);
  }

  drop(entry: Entry): void {
    const node = this.nodeOf(entry);
    this.remove(entry);
    this.#waiting.get(node)!.delete(entry);
    if (this.leadAt(node) !== entry) return;
    this.#leads.set(node, this.#visited.get(node) ?? NONE);
    for (const other of this.#waiting.get(node)!) this.#offerLead(other);
  }

  override leadAt(node: Node, step: number = this.run.now): Entry | undefined {
    const lead = this.#leads.at(node, step);
    return lead === NONE ? undefined : lead;
  }

  override get hasPriorities(): boolean {
    return !this.#priorities.isEmpty;
  }

  override scoreOf(entry: Entry, step: number): Score | undefined {
    const key = this.#priorities.at(entry, step);
    return key === undefined ? undefined : { key, cost: 0, estimate: 0 };
  }

  entriesAt(step: number, from = 0, to = Infinity): Entry[] {
    if (this.#read?.step !== step) this.#read = { step, entries: this.#inOrder(step) };
    return this.#read.entries.slice(from, to);
  }

  protected compare(one: Entry, other: Entry): number {
    if (this.takes === 'newest') return other - one;
    return (this.takes === 'lowest' && this.#byPriority(one, other, this.run.now)) || one - other;
  }

  protected peek(): Entry {
    return this.#next;
  }

  protected removeNext(): Entry {
    return this.#next;
  }

  #inOrder(step: number): Entry[] {
    const entries = this.newestAt(step, Infinity);
    if (this.takes === 'newest') return entries;
    entries.reverse();
    if (this.takes !== 'lowest') return entries;
    // The program breaks ties in its own way, which shows in the order that they leave.
    return entries.sort(
      (one, other) =>
        this.#byPriority(one, other, step) || this.goneAt(one) - this.goneAt(other) || 0,
    );
  }

  #byPriority(one: Entry, other: Entry, step: number): number {
    const keyOf = (entry: Entry): number => this.#priorities.at(entry, step) ?? Infinity;
    const [first, second] = [keyOf(one), keyOf(other)];
    return first === second ? 0 : compareCosts(first, second) && first - second;
  }

  #offerLead(entry: Entry): void {
    if (this.goneAt(entry) < Infinity) return;
    const node = this.nodeOf(entry);
    const lead = this.leadAt(node);
    const leads =
      lead === undefined ||
      (lead === this.#visited.get(node)
        ? this.#byPriority(entry, lead, this.run.now)
        : this.compare(entry, lead)) < 0;
    if (leads) this.#leads.set(node, entry);
  }
}

/** A program that marks nothing has a node on its stack many times. */
export class TracedStack extends CallStack {
  readonly #copies: Table;

  constructor(run: Owner) {
    super(run, 'stack', undefined);
    this.#copies = new Table(run);
  }

  override push(node: Node): void {
    super.push(node);
    this.#copies.set(node, (this.#copies.get(node) ?? 0) + 1);
  }

  override pop(): Node {
    const node = super.pop();
    this.#copies.set(node, this.#copies.get(node)! - 1);
    return node;
  }

  override statusAt(node: Node, step: number): Status {
    const copies = this.#copies.at(node, step);
    if (copies === undefined) return 'unseen';
    return copies > 0 ? 'active' : 'visited';
  }
}
