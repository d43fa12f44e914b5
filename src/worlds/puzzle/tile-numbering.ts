import type { Node } from '../../core/problem.ts';
import type { Tiles } from './tiles.ts';

/** Numbers arrangements from 0 as it meets them. A `Map` would take five times the room, and fill up. */
export class TileNumbering {
  count = 0;
  readonly #squares: number;
  #tiles: Uint8Array;
  /** A hash table of nodes plus one, never more than half full. */
  #slots = new Int32Array(64);

  constructor(squares: number) {
    this.#squares = squares;
    this.#tiles = new Uint8Array((this.#slots.length / 2) * squares);
  }

  tilesOf(node: Node): number[] {
    const tiles: number[] = [];
    for (let i = 0; i < this.#squares; i++) tiles.push(this.#tiles[node * this.#squares + i]);
    return tiles;
  }

  nodeOf(tiles: Tiles): Node {
    if (this.count === this.#slots.length / 2) this.#grow();
    const slot = this.#slotFor(tiles);
    if (this.#slots[slot] === 0) {
      this.#tiles.set(tiles, this.count * this.#squares);
      this.#slots[slot] = ++this.count;
    }
    return this.#slots[slot] - 1;
  }

  /** The slot that holds these tiles, or else the empty one where they belong. */
  #slotFor(tiles: Tiles): number {
    let hash = 0;
    for (const tile of tiles) hash = Math.imul(hash ^ (hash >>> 15) ^ tile, 0x9e3779b1);
    for (let slot = hash ^ (hash >>> 15); ; slot++) {
      slot &= this.#slots.length - 1;
      const first = (this.#slots[slot] - 1) * this.#squares;
      if (first < 0 || tiles.every((tile, i) => this.#tiles[first + i] === tile)) return slot;
    }
  }

  #grow(): void {
    const tiles = new Uint8Array(this.#tiles.length * 2);
    tiles.set(this.#tiles);
    this.#tiles = tiles;
    this.#slots = new Int32Array(this.#slots.length * 2);
    for (let node = 0; node < this.count; node++)
      this.#slots[this.#slotFor(this.tilesOf(node))] = node + 1;
  }
}
