import { isNodeOf, refuseNode, type Node } from '../problem.ts';
import type { Status } from '../state.ts';
import type { Owner } from './clock.ts';
import { Peak, type Frontier, type FrontierName, type Score } from './frontier.ts';
import { Integers } from './integers.ts';
import { Log } from './log.ts';

/** One addition to a frontier, numbered from 0. A node that is added twice has two. */
export type Entry = number;

/**
 * What queues, stacks and heaps share. Each entry holds the steps at which it was added and removed,
 * and its parent: the entry that had last been taken. Of a node's entries that wait together, the
 * one that will be taken first is its lead, and gives its status, parent and distance.
 */
export abstract class Entries implements Frontier {
  abstract readonly takes: Frontier['takes'];
  readonly name: FrontierName;
  readonly peak: Peak;
  readonly changes: Log | undefined;
  treeBeganAt: number | undefined;
  protected readonly run: Owner;
  /** The step of each removal. */
  protected readonly removals = new Integers();
  private readonly nodes = new Integers();
  private readonly additions = new Integers();
  // These four are stored plus one, which leaves 0 to mean none.
  private readonly leads = new Integers();
  /** For each lead, the one that it took over from. */
  private readonly formerLeads = new Integers();
  private readonly parents = new Integers();
  private readonly removedAt = new Integers();
  private readonly depths = new Integers();
  private readonly marksWhenTaken: boolean;
  private readonly checksNodes: boolean;
  private taken: Entry = -1;
  /** If nodes are checked, the neighbours of the node last taken. */
  private neighbours: ReadonlySet<Node> | undefined;

  constructor(run: Owner, name: FrontierName, peak = new Peak()) {
    this.run = run;
    this.name = name;
    this.peak = peak;
    this.marksWhenTaken = run.settings.marksWhenTaken ?? false;
    this.checksNodes = run.settings.checksNodes ?? false;
    this.changes = this.checksNodes ? new Log(run) : undefined;
  }

  /** Negative if the first is taken before the second. */
  protected abstract compare(one: Entry, other: Entry): number;
  protected abstract peek(): Entry;
  protected abstract removeNext(): Entry;
  /** The waiting entries in the order they will be taken, from place `from` up to place `to`. */
  abstract entriesAt(step: number, from?: number, to?: number): Entry[];
  /** Defined where entries have priorities. */
  scoreOf?(entry: Entry, step: number): Score | undefined;

  get hasPriorities(): boolean {
    return this.takes === 'lowest';
  }

  get size(): number {
    return this.nodes.length - this.removals.length;
  }

  isEmpty(): boolean {
    if (this.marksWhenTaken) this.dropCopies();
    return this.size === 0;
  }

  /** Whether the node is marked: by default, whether it has ever been added. */
  hasSeen(node: Node): boolean {
    if (this.marksWhenTaken) return this.statusAt(node, this.run.now) === 'visited';
    return this.leads.get(node) > 0;
  }

  isWaiting(node: Node): boolean {
    return this.statusAt(node, this.run.now) === 'waiting';
  }

  /** The next node to be added has no parent. */
  beginTree(): void {
    this.taken = -1;
    this.treeBeganAt = this.run.now;
  }

  take(): Node {
    if (this.isEmpty()) throw new RangeError(`the ${this.name} is empty`);
    this.taken = this.removeNext();
    this.remove(this.taken);
    this.run.beginVisit();
    const node = this.nodeOf(this.taken);
    if (this.checksNodes) this.neighbours = new Set(this.run.problem.neighbours(node));
    return node;
  }

  /** How many entries there had ever been. */
  countAt(step: number): number {
    return this.additions.countUpTo(step);
  }

  sizeAt(step: number): number {
    return this.countAt(step) - this.removals.countUpTo(step);
  }

  nodesAt(step: number, from?: number, to?: number): Node[] {
    return this.entriesAt(step, from, to).map((entry) => this.nodeOf(entry));
  }

  statusAt(node: Node, step: number): Status {
    const lead = this.leadAt(node, step);
    if (lead === undefined) return 'unseen';
    return this.goneAt(lead) > step ? 'waiting' : 'visited';
  }

  parentAt(node: Node, step: number): Node | undefined {
    const parent = this.parentOf(this.leadAt(node, step) ?? -1);
    return parent === undefined ? undefined : this.nodeOf(parent);
  }

  /** The node from which this one was added. */
  parent(node: Node): Node | undefined {
    return this.parentAt(node, this.run.now);
  }

  distanceAt(node: Node, step: number): number | undefined {
    const lead = this.leadAt(node, step);
    return lead === undefined ? undefined : this.distanceOf(lead);
  }

  scoreAt(node: Node, step: number): Score | undefined {
    const lead = this.leadAt(node, step);
    return lead === undefined ? undefined : this.scoreOf?.(lead, step);
  }

  pathTo(node: Node, step: number = this.run.now): Node[] {
    const path: Node[] = [];
    for (let at = this.leadAt(node, step); at !== undefined; at = this.parentOf(at))
      path.push(this.nodeOf(at));
    return path.reverse();
  }

  leadAt(node: Node, step: number = this.run.now): Entry | undefined {
    let lead = this.leads.get(node) - 1;
    while (step < this.run.now && lead >= 0 && this.cameAt(lead) > step)
      lead = this.formerLeads.get(lead) - 1;
    return lead < 0 ? undefined : lead;
  }

  nodeOf(entry: Entry): Node {
    return this.nodes.get(entry);
  }

  parentOf(entry: Entry): Entry | undefined {
    const stored = this.parents.get(entry);
    return stored === 0 ? undefined : stored - 1;
  }

  /** Moves from the root. A parent comes before its children, so they are counted in order. */
  distanceOf(entry: Entry): number {
    while (this.depths.length <= entry) {
      const parent = this.parentOf(this.depths.length);
      this.depths.push(parent === undefined ? 0 : this.depths.get(parent) + 1);
    }
    return this.depths.get(entry);
  }

  cameAt(entry: Entry): number {
    return this.additions.get(entry);
  }

  goneAt(entry: Entry): number {
    return (this.removedAt.get(entry) || Infinity) - 1;
  }

  /** The newest of the entries that wait at a step, newest first. */
  protected newestAt(step: number, most: number): Entry[] {
    const wanted = Math.min(most, this.sizeAt(step));
    return this.removedAt.lastUnsetOrAbove(step + 1, this.countAt(step), wanted);
  }

  protected newEntry(node: Node): Entry {
    if (this.checksNodes && !isNodeOf(this.run.problem, node)) refuseNode(node);
    const entry = this.nodes.length;
    this.nodes.push(node);
    this.additions.push(this.run.now);
    this.changes?.push(node);
    this.parents.push(this.neighbours?.has(node) === false ? 0 : this.taken + 1);
    if (this.leads.get(node) > 0) this.updateLead(node, entry);
    else this.leads.set(node, entry + 1);
    this.peak.change(1, this.run.now);
    return entry;
  }

  protected remove(entry: Entry): void {
    this.noteRemoval(entry);
    this.removals.push(this.run.now);
    this.changes?.push(this.nodeOf(entry));
    this.peak.change(-1, this.run.now);
  }

  protected noteRemoval(entry: Entry): void {
    this.removedAt.set(entry, this.run.now + 1);
  }

  private updateLead(node: Node, entry: Entry): void {
    const lead = this.leads.get(node) - 1;
    if (this.goneAt(lead) === Infinity && this.compare(entry, lead) >= 0) return;
    this.leads.set(node, entry + 1);
    this.formerLeads.set(entry, lead + 1);
  }

  private dropCopies(): void {
    while (this.size > 0 && this.leadAt(this.nodeOf(this.peek())) !== this.peek()) {
      const copy = this.removeNext();
      this.remove(copy);
      this.run.drop(this.nodeOf(copy));
    }
  }
}
