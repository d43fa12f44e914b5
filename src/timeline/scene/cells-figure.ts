// What a maze and a board of hexes share on a worksheet. Lengths are in millimetres.
import { InputError } from '../../core/input-error.ts';
import type { Node } from '../../core/problem.ts';
import { msg } from '../../locales/boards.ts';
import { columnName, rowName, type Naming, type Point } from '../../worlds/cell-names.ts';
import type { Hexes } from '../../worlds/hex/hexes.ts';
import type { Grid } from '../../worlds/maze/grid.ts';
import type { Figure } from './drawing.ts';
import { isMarked, type Users } from './ends.ts';
import type { Size } from './scene-data.ts';
import { circle, group, keyed, textAt, type Child } from './shapes.ts';
import { BOLD, CENTRED } from './styles.ts';

/** The room for the names of rows and columns. */
const AXIS = 5;
const LARGEST = { columns: 40, rows: 25 };
const LARGEST_CELL = 11;
/** A cell that can be written in. To keep to this, a board may take the page's whole width. */
const ROOMY_CELL = 5.5;
const BESIDE_TEXT = { width: 90, height: 70 };
const WHOLE_WIDTH = { width: 180, height: 105 };

export function assertFewCells({ width, height }: Grid | Hexes): void {
  if (width > LARGEST.columns || height > LARGEST.rows)
    throw new InputError(msg('figure.tooManyCells', { width, height, ...LARGEST }));
}

/** `extent` is the board's size in cells. `draw` works in cells too, and is told how many make a millimetre. */
export function cellsFigure<Board extends Grid | Hexes>(
  extent: Size,
  users: Users,
  centreOf: (board: Board, cell: Node) => Point,
  draw: (board: Board, mm: number, naming: Naming) => Child[],
): Figure<Board> {
  const cellIn = (room: Size): number =>
    Math.min(room.width / extent.width, room.height / extent.height);
  const cell = Math.min(
    LARGEST_CELL,
    Math.max(cellIn(BESIDE_TEXT), Math.min(ROOMY_CELL, cellIn(WHOLE_WIDTH))),
  );
  const [width, height] = [extent.width * cell + AXIS + 1, extent.height * cell + AXIS + 1];
  const mm = 1 / cell;
  const fontSize = Math.min(3.1 * mm, 0.55);
  return {
    width,
    height,
    description: msg('figure.board'),
    sceneOf(board, naming) {
      const start = centreOf(board, board.start);
      const columns = Array.from({ length: board.width }, (_, x) =>
        textAt(columnName(x, naming), { x: centreOf(board, x).x, y: -2.5 * mm }, fontSize),
      );
      const rows = Array.from({ length: board.height }, (_, row) => {
        const { y } = centreOf(board, row * board.width);
        return textAt(rowName(row, naming), { x: -2.8 * mm, y }, fontSize);
      });
      const all = group(
        { ...CENTRED, fill: 'ink' },
        ...draw(board, mm, naming),
        isMarked('start', users) && [
          circle(start, 0.37),
          textAt('S', start, 0.5, { ...BOLD, fill: 'card' }),
        ],
        columns,
        rows,
      );
      const view = { x: -AXIS * mm, y: -AXIS * mm, width: width * mm, height: height * mm };
      return { view, shapes: keyed(all) };
    },
  };
}
