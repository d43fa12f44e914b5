import { turn, type Direction } from '../../core/direction.ts';
import { Random } from '../../core/random.ts';
import { beside } from '../../worlds/beside.ts';
import {
  BLANK,
  canSlide,
  isSolved,
  parityProof,
  slid,
  solvedTiles,
} from '../../worlds/puzzle/tiles.ts';
import { widthOf, type Tiles } from '../../worlds/puzzle/tiles.ts';

export const FIFTEEN_SIZES = [3, 4, 5];

export interface FifteenGame {
  /** The seed of its shuffle. A board that was typed in has none. */
  readonly seed: number | undefined;
  readonly first: Tiles;
  readonly tiles: Tiles;
  /** The tiles that have been slid, in order. */
  readonly slides: readonly number[];
  readonly elapsedMs: number;
  /** The player has been given a hint or a solution. */
  readonly assisted: boolean;
}

export type FifteenMove =
  | { readonly type: 'slide'; readonly tile: number }
  | { readonly type: 'undo' }
  | { readonly type: 'wait'; readonly ms: number };

export function startGame(first: Tiles, seed?: number): FifteenGame {
  return { seed, first, tiles: first, slides: [], elapsedMs: 0, assisted: false };
}

/** Every board that can be solved, but for the solved one, is as likely as any other. */
export function shuffle(width: number, seed: number): Tiles {
  const random = new Random(seed);
  const goal = solvedTiles(width);
  while (true) {
    const left = [...goal];
    const tiles = goal.map(() => left.splice(random.below(left.length), 1)[0]);
    if (!parityProof(tiles, goal) && !isSolved(tiles)) return tiles;
  }
}

/** The tile that would slide this way into the blank, if there is one. */
export function tileGoing(tiles: Tiles, way: Direction): number | undefined {
  const width = widthOf(tiles);
  return tiles[beside(tiles.indexOf(BLANK), turn(way, 'back'), { width, height: width }) ?? -1];
}

/** The game after a move. It is the same game if the move is not allowed. */
export function play(game: FifteenGame, move: FifteenMove): FifteenGame {
  const { tiles, slides, elapsedMs } = game;
  if (isSolved(tiles)) return game;
  switch (move.type) {
    case 'slide':
      if (!canSlide(tiles, move.tile)) return game;
      return { ...game, tiles: slid(tiles, move.tile), slides: [...slides, move.tile] };
    case 'undo':
      if (slides.length === 0) return game;
      return { ...game, tiles: slid(tiles, slides.at(-1)!), slides: slides.slice(0, -1) };
    case 'wait':
      return { ...game, elapsedMs: elapsedMs + move.ms };
  }
}
