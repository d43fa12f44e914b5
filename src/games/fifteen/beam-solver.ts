import {
  BLANK,
  orderedTiles,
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

interface BeamSettings {
  /** That of the tray, which is square by default. */
  readonly width?: number;
  readonly goal?: Tiles;
  onVisit?(): void;
}

/** The tiles to slide in a good solution, which may not be a shortest. There must be one. */
export function solveByBeamSearch(
  first: Tiles,
  { width = widthOf(first), goal = orderedTiles(first.length), onVisit }: BeamSettings = {},
): number[] {
  const distance = weightedDistanceTo(goal, width);
  if (distance(first) === 0) return [];
  const around = squaresAround(width, first.length / width);
  const problem: BeamProblem<Position> = {
    start: { tiles: first },
    successors(before) {
      onVisit?.();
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
    score: ({ tiles }) => distance(tiles),
    key: ({ tiles }) => String.fromCharCode(...tiles),
    maxMoves: MAX_MOVES,
  };
  let solved: Position | undefined;
  for (let kept = FIRST_WIDTH; !solved; kept *= 2) solved = beamSearch(problem, kept);

  const slides: number[] = [];
  for (let at = solved; at.before; at = at.before) slides.unshift(at.tile!);
  return slides;
}

/** Manhattan distance, in which tiles that belong far from the blank's goal square count for more. */
function weightedDistanceTo(goal: Tiles, width: number): (tiles: Tiles) => number {
  const blankHome = goal.indexOf(BLANK);
  const row = (square: number): number => Math.floor(square / width);
  const weightOf = (home: number): number =>
    2 +
    Math.max(Math.abs(row(home) - row(blankHome)), Math.abs((home % width) - (blankHome % width)));
  /** For each tile, what it adds on each square. */
  const scores = goal.map((_, tile) => {
    const home = goal.indexOf(tile);
    const weight = tile === BLANK ? 0 : weightOf(home);
    return goal.map((_, square) => weight * squaresApart(square, home, width));
  });
  return (tiles) => tiles.reduce((sum, tile, square) => sum + scores[tile][square], 0);
}
