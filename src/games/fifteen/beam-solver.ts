import { BLANK, isSolved, widthOf, type Tiles } from '../../worlds/puzzle/tiles.ts';
import { beamSearch, type BeamProblem } from '../beam-search.ts';
import { squaresAround } from './pattern-database.ts';

const FIRST_WIDTH = 1000;
const MAX_MOVES = 240;

interface Position {
  readonly tiles: Tiles;
  /** The tile that has just slid, and the position before that. */
  readonly tile?: number;
  readonly before?: Position;
}

/** The tiles to slide in a good solution, which may not be a shortest. There must be one. */
export function solveByBeamSearch(first: Tiles): number[] {
  if (isSolved(first)) return [];
  const around = squaresAround(widthOf(first));
  const problem: BeamProblem<Position> = {
    start: { tiles: first },
    successors(before) {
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
    score: ({ tiles }) => weightedDistance(tiles),
    key: ({ tiles }) => String.fromCharCode(...tiles),
    maxMoves: MAX_MOVES,
  };
  let solved: Position | undefined;
  for (let width = FIRST_WIDTH; !solved; width *= 2) solved = beamSearch(problem, width);

  const slides: number[] = [];
  for (let at = solved; at.before; at = at.before) slides.unshift(at.tile!);
  return slides;
}

/** Manhattan distance, in which tiles that belong far from the blank's corner count for more. */
function weightedDistance(tiles: Tiles): number {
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
