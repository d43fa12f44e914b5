import type { Node } from '../../../core/problem.ts';
import type { Puzzle } from '../../../worlds/puzzle/puzzle.ts';
import { BLANK } from '../../../worlds/puzzle/tiles.ts';
import { wholeOf, type Scene } from '../scene-data.ts';
import { group, keyed, square, text } from '../shapes.ts';
import { BOLD, CENTRED, stroke } from '../styles.ts';

/** One board, centred in a square of side 1. Tiles that are home are faint. */
export function tilesOf(puzzle: Puzzle, node: Node): Scene {
  const { width, height, goalTiles } = puzzle;
  const side = Math.max(width, height);
  const [baseline, fontSize] = width * height > 10 ? [2.4, 6.8] : [2.9, 8.2];
  const tiles = [...puzzle.tiles(node)].map((tile, place) => {
    if (tile === BLANK) return undefined;
    const [x, y] = [10 * (place % width) + 5, 10 * Math.floor(place / width) + 5];
    const isHome = tile === goalTiles[place];
    return group(
      { fill: isHome ? 'ink' : 'card' },
      square({ x, y }, 9.2, {
        rx: 1.4,
        fill: isHome ? 'card' : 'ink',
        ...(isHome && stroke('edge', 0.3)),
      }),
      text(tile, { x, y: y + baseline }),
    );
  });
  // Drawn ten times too large, since browsers set tiny type badly.
  const transform = `scale(${0.1 / side}) translate(${5 * (side - width)} ${5 * (side - height)})`;
  const all = group({ transform, ...CENTRED, ...BOLD, 'font-size': fontSize }, tiles);
  return { view: wholeOf({ width: 1, height: 1 }), shapes: keyed(all) };
}
