import type { Node } from '../problem.ts';
import type { Owner } from './clock.ts';
import { Integers } from './integers.ts';
import { Log } from './log.ts';
import { Table, type TableValue } from './table.ts';

export interface EdgeValue<T extends TableValue = number> {
  readonly from: Node;
  readonly to: Node;
  readonly value: T;
}

/** An edge's bucket is less than this far above its lower node. */
const SPREAD = 2 ** 16;

/** A value for each edge, readable as it was at any step. An edge that runs both ways has one. */
export class EdgeTable<T extends TableValue = number> {
  // A hash table of the edges' ids plus one: the newest in each bucket, and the one before each edge.
  private readonly buckets = new Integers();
  private readonly chains = new Integers();
  private readonly from: Log;
  private readonly to: Log;
  private readonly values: Table<T>;
  private readonly run: Pick<Owner, 'now' | 'problem'>;

  constructor(run: Pick<Owner, 'now' | 'problem'>) {
    this.run = run;
    this.from = new Log(run);
    this.to = new Log(run);
    this.values = new Table(run);
  }

  get(from: Node, to: Node): T | undefined {
    return this.at(from, to, this.run.now);
  }

  set(from: Node, to: Node, value: T): void {
    let id = this.idOf(from, to);
    if (id < 0) {
      id = this.from.length;
      this.from.push(from);
      this.to.push(to);
      const bucket = bucketOf(from, to);
      this.chains.push(this.buckets.get(bucket));
      this.buckets.set(bucket, id + 1);
    }
    this.values.set(id, value);
  }

  at(from: Node, to: Node, step: number): T | undefined {
    return this.values.at(this.idOf(from, to), step);
  }

  sizeAt(step: number): number {
    return this.from.lengthAt(step);
  }

  edgesAt(step: number): EdgeValue<T>[] {
    return this.from.itemsAt(step).map((from, id) => ({
      from,
      to: this.to.items.get(id),
      value: this.values.at(id, step)!,
    }));
  }

  /** Or -1. */
  private idOf(from: Node, to: Node): number {
    let id = this.buckets.get(bucketOf(from, to)) - 1;
    while (id >= 0 && !this.isEdge(id, from, to)) id = this.chains.get(id) - 1;
    return id;
  }

  private isEdge(id: number, from: Node, to: Node): boolean {
    const storedFrom = this.from.items.get(id);
    const storedTo = this.to.items.get(id);
    if (storedFrom === from && storedTo === to) return true;
    if (storedFrom !== to || storedTo !== from) return false;
    return this.firstEnd(from, to) === this.firstEnd(to, from);
  }

  /** The node that an edge is said to begin at, which for a two-way edge is the lower. */
  private firstEnd(from: Node, to: Node): Node {
    return this.run.problem.link?.(from, to)?.isOneWay ? from : Math.min(from, to);
  }
}

/** Edges that are close on a grid get close buckets, which is far quicker for a large maze than a `Map`. */
function bucketOf(one: Node, other: Node): number {
  return Math.min(one, other) + (Math.imul(one - other, one - other) & (SPREAD - 1));
}
