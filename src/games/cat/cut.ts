import type { Node } from '../../core/problem.ts';
import type { Hexes } from '../../worlds/hex/hexes.ts';

const NONE = -1;

/**
 * Counts the fewest cells that must be blocked to cut a cat off from the edge. By Menger's theorem
 * that is the most routes to the edge that share no cell, which it finds by augmenting paths.
 */
export class Cutter {
  readonly #around: Node[][];
  readonly #isEdge: boolean[];
  /** For a cell on one of the routes, the cell before it. */
  readonly #before: Int16Array;
  readonly #tried: Uint8Array;

  constructor(board: Hexes) {
    this.#around = board.cells.map((cell) => board.neighbours(cell));
    this.#isEdge = board.cells.map((cell) => board.isGoal(cell));
    this.#before = new Int16Array(board.size);
    this.#tried = new Uint8Array(board.size);
  }

  /** `blocked` are the cells that have been blocked since the board that it was made for. */
  smallestCut(cat: Node, blocked: readonly Node[]): number {
    this.#before.fill(NONE);
    for (let routes = 0; ; routes++) {
      this.#tried.fill(0);
      for (const cell of blocked) this.#tried[cell] = 1;
      this.#tried[cat] = 1;
      if (!this.#leave(cat)) return routes;
    }
  }

  /** Finds a new way on from a cell. It may take over a cell of another route, if that can go round. */
  #leave(cell: Node): boolean {
    const [before, tried] = [this.#before, this.#tried];
    for (const next of this.#around[cell]) {
      if (tried[next] || before[next] === cell) continue;
      tried[next] = 1;
      const rival = before[next];
      if (rival === NONE ? this.#isEdge[next] || this.#leave(next) : this.#leave(rival)) {
        before[next] = cell;
        return true;
      }
    }
    // Its own route may give this cell up, and go round from the one before.
    const previous = before[cell];
    if (previous === NONE || tried[cell]) return false;
    tried[cell] = 1;
    if (!this.#leave(previous)) return false;
    before[cell] = NONE;
    return true;
  }
}
