import type { Node } from '../problem.ts';
import type { Clock } from './clock.ts';
import { Peak, type Frontier, type Whereabouts } from './frontier.ts';
import { Integers } from './integers.ts';
import { Log } from './log.ts';
import { Table } from './table.ts';

const FLOOR = 0;

/**
 * Last in, first out. Each push makes a slot that points to the one beneath it, so the stack at
 * any step is the chain that hangs from that step's top.
 */
export class Stack implements Frontier {
  readonly label: string;
  readonly takes = 'newest';
  readonly peak = new Peak();
  readonly #node = new Integers();
  readonly #beneath = new Integers();
  readonly #height = new Integers();
  /** The step that popped each slot plus one, which leaves 0 to mean never. */
  readonly #poppedAt = new Integers();
  readonly #slotOf: Table;
  readonly #tops: Log;
  readonly #clock: Clock;
  #top = FLOOR;
  #slots = 0;

  constructor(clock: Clock, label = 'stack') {
    this.label = label;
    this.#slotOf = new Table(clock);
    this.#tops = new Log(clock);
    this.#clock = clock;
  }

  get size(): number {
    return this.#height.get(this.#top);
  }

  get top(): Node | undefined {
    return this.#top === FLOOR ? undefined : this.#node.get(this.#top);
  }

  has(node: Node): boolean {
    return this.placeAt(node, this.#clock.now) === 'inside';
  }

  push(node: Node): void {
    const slot = ++this.#slots;
    this.#node.set(slot, node);
    this.#beneath.set(slot, this.#top);
    this.#height.set(slot, this.size + 1);
    this.#slotOf.set(node, slot);
    this.#moveTop(slot);
    this.peak.note(this.size, this.#clock.now);
  }

  pop(): Node {
    const node = this.top;
    if (node === undefined) throw new RangeError('the stack is empty');
    this.#poppedAt.set(this.#top, this.#clock.now + 1);
    this.#moveTop(this.#beneath.get(this.#top));
    return node;
  }

  /** Bottom first. */
  toArray(): Node[] {
    return this.nodesAt(this.#clock.now).reverse();
  }

  sizeAt(step: number): number {
    return this.#height.get(this.#tops.lastAt(step) ?? FLOOR);
  }

  nodesAt(step: number, from = 0, to = Infinity): Node[] {
    return this.#chain(this.#tops.lastAt(step) ?? FLOOR, to).slice(from);
  }

  placeAt(node: Node, step: number): Whereabouts {
    const slot = this.#slotOf.at(node, step);
    if (slot === undefined) return 'never';
    const poppedAt = this.#poppedAt.get(slot) - 1;
    return poppedAt >= 0 && poppedAt <= step ? 'left' : 'inside';
  }

  /** For a node on the stack, how many lie beneath it. */
  depthAt(node: Node, step: number): number | undefined {
    if (this.placeAt(node, step) !== 'inside') return undefined;
    return this.#height.get(this.#slotOf.at(node, step)!) - 1;
  }

  /** The node that lay beneath this one when it was last pushed. */
  pushedOnto(node: Node, step: number): Node | undefined {
    return this.#chain(this.#slotOf.at(node, step) ?? FLOOR, 2)[1];
  }

  /** The stack as it was when this node was last pushed, bottom first. */
  whenPushed(node: Node, step: number): Node[] {
    return this.#chain(this.#slotOf.at(node, step) ?? FLOOR, Infinity).reverse();
  }

  #chain(top: number, most: number): Node[] {
    const nodes: Node[] = [];
    for (let slot = top; slot !== FLOOR && nodes.length < most; slot = this.#beneath.get(slot)) {
      nodes.push(this.#node.get(slot));
    }
    return nodes;
  }

  #moveTop(slot: number): void {
    this.#top = slot;
    this.#tops.push(slot);
  }
}
