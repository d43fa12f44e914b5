import type { Node } from '../../core/problem.ts';
import type { Hexes } from '../../worlds/hex/hexes.ts';

const NONE = -1;

/**
 * Counts the fewest cells that must be blocked to cut a cat off from the edge. By Menger's theorem
 * that is the most paths to the edge that share no cell, which it finds by augmenting paths.
 */
export class MinVertexCut {
  readonly #neighbours: Node[][];
  readonly #isEdge: boolean[];
  /** For a cell on one of the paths, the cell before it. */
  readonly #before: Int16Array;
  readonly #tried: Uint8Array;

  constructor(board: Hexes) {
    this.#neighbours = board.cells.map((cell) => board.neighbours(cell));
    this.#isEdge = board.cells.map((cell) => board.isGoal(cell));
    this.#before = new Int16Array(board.size);
    this.#tried = new Uint8Array(board.size);
  }

  /** `blocked` are the cells that have been blocked since the board that it was made for. */
  size(cat: Node, blocked: readonly Node[]): number {
    this.#before.fill(NONE);
    for (let paths = 0; ; paths++) {
      this.#tried.fill(0);
      for (const cell of blocked) this.#tried[cell] = 1;
      this.#tried[cat] = 1;
      if (!this.#augment(cat)) return paths;
    }
  }

  /** Looks for an augmenting path. It may take a cell from another path that can be redirected. */
  #augment(cell: Node): boolean {
    const [before, tried] = [this.#before, this.#tried];
    for (const next of this.#neighbours[cell]) {
      if (tried[next] || before[next] === cell) continue;
      tried[next] = 1;
      const previousOwner = before[next];
      if (
        previousOwner === NONE
          ? this.#isEdge[next] || this.#augment(next)
          : this.#augment(previousOwner)
      ) {
        before[next] = cell;
        return true;
      }
    }
    // The path through this cell may release it, and continue from the previous cell instead.
    const previous = before[cell];
    if (previous === NONE || tried[cell]) return false;
    tried[cell] = 1;
    if (!this.#augment(previous)) return false;
    before[cell] = NONE;
    return true;
  }
}
