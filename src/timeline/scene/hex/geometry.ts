import type { Node } from '../../../core/problem.ts';
import type { Point } from '../../../worlds/cell-names.ts';
import type { Hexes } from '../../../worlds/hex/hexes.ts';

/** Rows lie this much closer than cells in a row, so that all six neighbours are equally far. */
export const ROW_GAP = Math.sqrt(3) / 2;

/** In cell widths, from the middle of the first cell. */
export function centreOf(board: Hexes, cell: Node): Point {
  const { x, y } = board.point(cell);
  return { x: x + (y % 2) / 2, y: y * ROW_GAP };
}
