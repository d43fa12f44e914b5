import {
  BLANK,
  isSolved,
  slid,
  squaresApart,
  widthOf,
  type Tiles,
} from '../../worlds/puzzle/tiles.ts';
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
    successors: (before) =>
      around[before.tiles.indexOf(BLANK)]
        .map((square) => before.tiles[square])
        .filter((tile) => tile !== before.tile)
        .map((tile) => ({ tiles: slid(before.tiles, tile), tile, before })),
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
  return tiles.reduce((sum, tile, square) => {
    const home = tile - 1;
    const weight = width + 1 - Math.min(Math.floor(home / width), home % width);
    return tile === BLANK ? sum : sum + weight * squaresApart(square, home, width);
  }, 0);
}
