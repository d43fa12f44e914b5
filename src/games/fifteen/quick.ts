import { BLANK, isSolved, widthOf, type Tiles } from '../../worlds/puzzle/tiles.ts';
import { beamSearch, type Beam } from '../beam.ts';
import { squaresAround } from './patterns.ts';

const FIRST_WIDTH = 1000;
const MOST_MOVES = 240;

interface Position {
  readonly tiles: Tiles;
  /** The tile that has just slid, and the position before that. */
  readonly tile?: number;
  readonly before?: Position;
}

/** The tiles to slide in a good solution, which may not be a shortest. There must be one. */
export function solveQuickly(first: Tiles): number[] {
  if (isSolved(first)) return [];
  const around = squaresAround(widthOf(first));
  const beam: Beam<Position> = {
    start: { tiles: first },
    after(before) {
      const { tiles } = before;
      const blank = tiles.indexOf(BLANK);
      return around[blank]
        .filter((square) => tiles[square] !== before.tile)
        .map((square) => {
          const next = tiles.slice();
          next[blank] = tiles[square];
          next[square] = BLANK;
          return { tiles: next, tile: tiles[square], before };
        });
    },
    score: ({ tiles }) => disorder(tiles),
    key: ({ tiles }) => String.fromCharCode(...tiles),
    mostMoves: MOST_MOVES,
  };
  let solved: Position | undefined;
  for (let width = FIRST_WIDTH; !solved; width *= 2) solved = beamSearch(beam, width);

  const slides: number[] = [];
  for (let at = solved; at.before; at = at.before) slides.unshift(at.tile!);
  return slides;
}

/** How far the tiles are from home. Those that belong far from the blank's corner count for more. */
function disorder(tiles: Tiles): number {
  const width = widthOf(tiles);
  let sum = 0;
  for (let square = 0; square < tiles.length; square++) {
    const home = tiles[square] - 1;
    if (home < 0) continue;
    const column = home % width;
    const row = (home - column) / width;
    const away = Math.abs(column - (square % width)) + Math.abs(row - Math.floor(square / width));
    sum += away * (width + 1 - Math.min(row, column));
  }
  return sum;
}
