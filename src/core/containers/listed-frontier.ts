import type { Node } from '../problem.ts';
import { Entries, type Entry } from './entries.ts';
import type { Score } from './frontier.ts';
import { Integers } from './integers.ts';
import { Table } from './table.ts';

/** A frontier with no rule of its own. It is told its nodes, and their order, after each visit. */
export class ListedFrontier extends Entries {
  readonly takes = 'oldest';
  private waiting: Entry[] = [];
  private next: Entry = 0;
  /** The order that holds from each of these steps on. */
  private readonly orders: Entry[][] = [];
  private readonly orderSteps = new Integers();
  private readonly priorities = new Table(this.run);

  /** Takes this node, whether it was waiting or not. */
  takeNode(node: Node): void {
    this.next = this.waiting.find((entry) => this.nodeOf(entry) === node) ?? this.newEntry(node);
    this.take();
  }

  /** Makes these the waiting nodes. It pauses once the old are gone, and then gives each new one as it is added. */
  *become(nodes: readonly Node[], priorities: readonly number[] = []): Generator<Node | undefined> {
    const old = new Map<Node, Entry[]>();
    for (const entry of this.waiting.toReversed()) {
      if (!old.has(this.nodeOf(entry))) old.set(this.nodeOf(entry), []);
      old.get(this.nodeOf(entry))!.push(entry);
    }
    // A node whose priority has fallen gets a new entry, since it has a new parent.
    const kept = nodes.map((node, i) => {
      const entries = old.get(node) ?? [];
      const place = entries.findLastIndex(
        (entry) => !(priorities[i] < this.priorities.get(entry)!),
      );
      return place < 0 ? undefined : entries.splice(place, 1)[0];
    });
    for (const entry of [...old.values()].flat()) this.remove(entry);

    let fresh = this.countAt(this.run.now);
    this.waiting = kept.map((entry) => entry ?? fresh++);
    this.orders.push(this.waiting);
    this.orderSteps.push(this.run.now);
    priorities.forEach((priority, i) => this.priorities.set(this.waiting[i], priority));
    yield undefined;

    for (const node of nodes.filter((_, i) => kept[i] === undefined)) {
      this.newEntry(node);
      yield node;
    }
  }

  entriesAt(step: number, from = 0, to = Infinity): Entry[] {
    const order = this.orders[this.orderSteps.countUpTo(step) - 1] ?? [];
    return order.filter((entry) => this.cameAt(entry) <= step).slice(from, to);
  }

  override get hasPriorities(): boolean {
    return !this.priorities.isEmpty;
  }

  override scoreOf(entry: Entry, step: number): Score | undefined {
    const key = this.priorities.at(entry, step);
    return key === undefined ? undefined : { key, cost: 0, estimate: 0 };
  }

  protected compare(one: Entry, other: Entry): number {
    return this.priorities.get(one)! - this.priorities.get(other)! || one - other;
  }

  protected peek(): Entry {
    return this.next;
  }

  protected removeNext(): Entry {
    this.waiting = this.waiting.filter((entry) => entry !== this.next);
    return this.next;
  }
}
