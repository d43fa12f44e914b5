import type { Node } from '../../../core/problem.ts';
import type { Point } from '../../../worlds/cell-names.ts';
import type { Hexes } from '../../../worlds/hex/hexes.ts';
import { cellsFigure } from '../cells-figure.ts';
import type { Figure } from '../drawing.ts';
import type { Users } from '../ends.ts';
import { path, textAt } from '../shapes.ts';
import { outline } from '../styles.ts';
import { centreOf, ROW_GAP } from './geometry.ts';

const HEXAGON = 'm0 -0.577l0.5 0.289v0.577l-0.5 0.289l-0.5 -0.289v-0.577z';
/** In millimetres. */
const SMALLEST_NAMED_CELL = 7;

export function hexFigure([{ width, height }]: readonly Hexes[], users: Users): Figure<Hexes> {
  function middle(board: Hexes, cell: Node): Point {
    const { x, y } = centreOf(board, cell);
    return { x: x + 0.5, y: y + 0.58 };
  }
  const extent = { width: width + 0.5, height: height * ROW_GAP + 0.3 };
  return cellsFigure(extent, users, middle, (board, mm, naming) => {
    const hexagons = (cells: Iterable<Node>): string =>
      [...cells]
        .map((cell) => `M${middle(board, cell).x} ${middle(board, cell).y}${HEXAGON}`)
        .join('');
    // Columns zigzag, so each cell says its own name where there is room.
    const isNamed = 1 / mm >= SMALLEST_NAMED_CELL && naming === 'spreadsheet';
    const named = board.cells.filter((cell) => isNamed && !board.blocked.has(cell));
    return [
      path(hexagons(board.blocked), { fill: 'wall' }),
      path(hexagons(board.cells), outline('ink', 0.2 * mm)),
      named.map((cell) => textAt(board.name(cell), middle(board, cell), 0.3, { fill: 'muted' })),
    ];
  });
}
