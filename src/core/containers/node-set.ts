import type { Node } from '../problem.ts';
import { Integers } from './integers.ts';

/** A set with no past, for a solver's own use. It takes a bit a node, where a `Set` takes 20 bytes. */
export class NodeSet {
  readonly #words = new Integers();

  has(node: Node): boolean {
    return (this.#words.get(node >> 5) & (1 << node)) !== 0;
  }

  add(node: Node): void {
    this.#words.set(node >> 5, this.#words.get(node >> 5) | (1 << node));
  }

  delete(node: Node): void {
    this.#words.set(node >> 5, this.#words.get(node >> 5) & ~(1 << node));
  }
}
