import type { Clock } from '../../core/containers/clock.ts';
import { Entries, type Entry } from '../../core/containers/entries.ts';
import { Integers } from '../../core/containers/integers.ts';
import type { Node, Problem } from '../../core/problem.ts';

/** A frontier that follows no rule of ours. It is told its nodes, and their order, after each visit. */
export class Listed extends Entries {
  readonly takes = 'oldest';
  #waiting: Entry[] = [];
  #next: Entry = 0;
  /** The order that holds from each of these steps on. */
  readonly #orders: Entry[][] = [];
  readonly #orderSteps = new Integers();
  readonly #problem: Problem;
  /** The neighbours of the node last taken, which is the parent of no others. */
  #neighbours: ReadonlySet<Node> = new Set();

  constructor(clock: Clock, problem: Problem) {
    super(clock, 'frontier');
    this.#problem = problem;
  }

  /** Takes this node, whether it was waiting or not. */
  takeNode(node: Node): void {
    this.#next = this.#waiting.find((entry) => this.nodeOf(entry) === node) ?? this.join(node);
    this.take();
    this.#neighbours = new Set(this.#problem.neighbours(node));
  }

  /** Makes these the waiting nodes. It pauses once the old are gone, and then gives each new one as it joins. */
  *become(nodes: readonly Node[]): Generator<Node | undefined> {
    const old = new Map<Node, Entry[]>();
    for (const entry of this.#waiting.toReversed()) {
      if (!old.has(this.nodeOf(entry))) old.set(this.nodeOf(entry), []);
      old.get(this.nodeOf(entry))!.push(entry);
    }
    const kept = nodes.map((node) => old.get(node)?.pop());
    for (const entry of [...old.values()].flat()) this.leave(entry);

    let fresh = this.countAt(this.clock.now);
    this.#waiting = kept.map((entry) => entry ?? fresh++);
    this.#orders.push(this.#waiting);
    this.#orderSteps.push(this.clock.now);
    yield undefined;

    for (const node of nodes.filter((_, i) => kept[i] === undefined)) {
      this.join(node);
      yield node;
    }
  }

  entriesAt(step: number, from = 0, to = Infinity): Entry[] {
    const order = this.#orders[this.#orderSteps.countUpTo(step) - 1] ?? [];
    return order.filter((entry) => this.cameAt(entry) <= step).slice(from, to);
  }

  protected override join(node: Node): Entry {
    const entry = super.join(node);
    if (!this.#neighbours.has(node)) this.detachNewest();
    return entry;
  }

  protected compare(one: Entry, other: Entry): number {
    return one - other;
  }

  protected removeNext(): Entry {
    this.#waiting = this.#waiting.filter((entry) => entry !== this.#next);
    return this.#next;
  }
}
