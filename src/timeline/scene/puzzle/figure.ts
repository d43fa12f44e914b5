import { msg, t } from '../../../locales/boards.ts';
import type { Puzzle } from '../../../worlds/puzzle/puzzle.ts';
import { BLANK, type Tiles } from '../../../worlds/puzzle/tiles.ts';
import { mix } from '../colours.ts';
import type { Figure } from '../drawing.ts';
import type { Shape } from '../scene-data.ts';
import { group, keyed, square, text, textAt } from '../shapes.ts';
import { BOLD, CENTRED, placed, stroke } from '../styles.ts';

const SPARE_TRAYS = 6;
// In millimetres.
const TRAY_SIDE = 21;
const FIGURE = { width: 96, height: 54 };

/** The start and the goal, and empty trays to work in. */
export function puzzleFigure(): Figure<Puzzle> {
  return {
    ...FIGURE,
    boardView: { x: -0.5, y: 0, width: 46.8, height: 27 },
    description: msg('figure.puzzle'),
    sceneOf(board) {
      const spare = Array.from({ length: SPARE_TRAYS }, (_, i) =>
        tray(board, i + 2, i === 0 ? t('figure.forWorking') : ''),
      );
      const ends = [
        tray(board, 0, 'S', board.tiles(board.start)),
        tray(board, 1, 'G', board.goalTiles),
      ];
      return { view: { ...FIGURE, x: -0.5, y: 0 }, shapes: keyed(ends, spare) };
    },
  };
}

function tray({ width, height }: Puzzle, index: number, label: string, tiles?: Tiles): Shape {
  const side = TRAY_SIDE / Math.max(width, height);
  const middles = Array.from({ length: width * height }, (_, place) => ({
    x: ((place % width) + 0.5) * side,
    y: (Math.floor(place / width) + 0.5) * side,
  }));
  const edge = tiles ? stroke('ink', 0.3) : stroke('edge', 0.15);
  return group(
    {
      transform: placed({ x: (index % 4) * 24.6, y: 5 + Math.floor(index / 4) * 27 }),
      fill: 'ink',
    },
    text(label, { y: -1.5, 'font-size': 3.2, ...(tiles && BOLD) }),
    middles.map((at, i) =>
      square(at, side, { fill: tiles?.[i] === BLANK ? mix('card', 'ink', 27) : 'none', ...edge }),
    ),
    tiles &&
      middles.map((at, i) => textAt(tiles[i] || '', at, side * 0.62, { ...CENTRED, ...BOLD })),
  );
}
