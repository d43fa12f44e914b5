import type { Node } from '../../core/problem.ts';
import { Hexes } from '../../worlds/hex/hexes.ts';
import { beamSearch, type BeamProblem } from '../beam-search.ts';
import { MinVertexCut } from './min-vertex-cut.ts';
import { escapePath } from './rules.ts';

const WIDTHS = [2, 8, 32, 128, 512];

/** The player is to move, having blocked the cells of `line`. */
interface Position {
  readonly line: readonly Node[];
  readonly cat: Node;
  /** The moves that the cat needs to reach the edge. */
  readonly distance: number;
}

/**
 * Cells to block, in order, that trap the cat. It can plan ahead because the cat always makes the
 * same move on the same board. Finding none does not mean that there is none.
 */
export function winningLine(board: Hexes, widths: number[] = WIDTHS): readonly Node[] | undefined {
  const minCut = new MinVertexCut(board);
  const problem: BeamProblem<Position> = {
    start: { line: [], cat: board.start, distance: 0 },
    successors: (position) => successorsOf(board, position),
    score({ line, cat, distance }) {
      const cut = minCut.size(cat, line);
      return cut && cut + board.size - distance;
    },
    key: ({ line, cat }) => String.fromCharCode(cat, ...line.toSorted((a, b) => a - b)),
    maxMoves: board.size,
  };
  for (const width of widths) {
    const won = beamSearch(problem, width);
    if (won) return won.line;
  }
  return undefined;
}

function successorsOf(first: Hexes, { line, cat }: Position): Position[] {
  const board = new Hexes(first.width, first.height, cat, [...first.blocked, ...line]);
  const intended = escapePath(board);
  return board.cells.flatMap((cell) => {
    if (cell === cat || board.blocked.has(cell)) return [];
    // BFS gives the first shortest path in its order, and a barrier elsewhere leaves that the first.
    const path = intended.includes(cell) ? escapePath(board.withBlocked(cell)) : intended;
    if (path.length === 2) return [];
    // Beside two open cells of the edge, the cat cannot be stopped.
    const isExit = (next: Node): boolean => next !== cell && board.isGoal(next);
    if (path.length === 3 && board.neighbours(path[1]).filter(isExit).length > 1) return [];
    return { line: [...line, cell], cat: path[1] ?? cat, distance: path.length - 2 };
  });
}
