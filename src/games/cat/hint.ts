import type { Node } from '../../core/problem.ts';
import { Hexes } from '../../worlds/hex/hexes.ts';
import { beamSearch, type Beam } from '../beam.ts';
import { Cutter } from './cut.ts';
import { escapeRoute } from './rules.ts';

const WIDTHS = [2, 8, 32, 128, 512];

/** The player is to move, having blocked the cells of `line`. */
interface Position {
  readonly line: readonly Node[];
  readonly cat: Node;
  /** The moves that the cat needs to reach the edge. */
  readonly distance: number;
}

/**
 * Cells to block, in order, that trap the cat. It can plan ahead because the cat always answers a
 * board in the same way. Finding none does not mean that there is none.
 */
export function winningLine(board: Hexes, widths: number[] = WIDTHS): readonly Node[] | undefined {
  const cutter = new Cutter(board);
  const beam: Beam<Position> = {
    start: { line: [], cat: board.start, distance: 0 },
    after: (position) => positionsAfter(board, position),
    score({ line, cat, distance }) {
      const cut = cutter.smallestCut(cat, line);
      return cut && cut + board.size - distance;
    },
    key: ({ line, cat }) => String.fromCharCode(cat, ...line.toSorted((a, b) => a - b)),
    mostMoves: board.size,
  };
  for (const width of widths) {
    const won = beamSearch(beam, width);
    if (won) return won.line;
  }
  return undefined;
}

function positionsAfter(first: Hexes, { line, cat }: Position): Position[] {
  const board = new Hexes(first.width, first.height, cat, [...first.blocked, ...line]);
  const intended = escapeRoute(board);
  return board.cells.flatMap((cell) => {
    if (cell === cat || board.blocked.has(cell)) return [];
    // BFS gives the first shortest route in its order, and a barrier elsewhere leaves that the first.
    const route = intended.includes(cell) ? escapeRoute(board.withBlocked(cell)) : intended;
    if (route.length === 2) return [];
    // Beside two open cells of the edge, the cat cannot be stopped.
    const isExit = (next: Node): boolean => next !== cell && board.isGoal(next);
    if (route.length === 3 && board.neighbours(route[1]).filter(isExit).length > 1) return [];
    return { line: [...line, cell], cat: route[1] ?? cat, distance: route.length - 2 };
  });
}
