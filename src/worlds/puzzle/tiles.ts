// One arrangement of a sliding puzzle, and what can be known of it without a search.
import type { Message } from '../../locales/message.ts';
import { msg } from '../../locales/worlds.ts';

/** The tile on each square of a tray, in reading order. */
export type Tiles = readonly number[];

export const BLANK = 0;
export const LARGEST_TRAY = 5;
export const ENDINGS = ['blank-last', 'blank-first'] as const;
export type Ending = (typeof ENDINGS)[number];

/** The width of a square tray. Any other tray's width must be given. */
export const widthOf = (tiles: Tiles): number => Math.sqrt(tiles.length);

export function orderedTiles(count: number, ending: Ending = 'blank-last'): Tiles {
  const first = ending === 'blank-last' ? 1 : 0;
  return Array.from({ length: count }, (_, square) => (square + first) % count);
}

export const solvedTiles = (width: number, ending?: Ending): Tiles =>
  orderedTiles(width * width, ending);

export function isSolved(tiles: Tiles): boolean {
  return tiles.every((tile, square) => tile === (square + 1) % tiles.length);
}

export function squaresApart(one: number, other: number, width: number): number {
  const rows = Math.floor(one / width) - Math.floor(other / width);
  return Math.abs(rows) + Math.abs((one % width) - (other % width));
}

export function canSlide(tiles: Tiles, tile: number): boolean {
  const square = tiles.indexOf(tile);
  return square >= 0 && squaresApart(square, tiles.indexOf(BLANK), widthOf(tiles)) === 1;
}

export function slid(tiles: Tiles, tile: number): Tiles {
  return tiles.map((each) => (each === tile ? BLANK : each === BLANK ? tile : each));
}

/** The pairs of tiles that come in one order on this board and in the other on the goal, read row by row. */
function pairsOutOfOrder(tiles: Tiles, goal: Tiles): number {
  const homes = tiles.filter((tile) => tile !== BLANK).map((tile) => goal.indexOf(tile));
  return homes.flatMap((home, i) => homes.slice(i + 1).filter((later) => later < home)).length;
}

/** The proof that no moves lead to the goal. Without one, some do. */
export function parityProof(
  tiles: Tiles,
  goal: Tiles,
  width = widthOf(tiles),
): Message | undefined {
  const rowOfBlank = (each: Tiles): number => Math.floor(each.indexOf(BLANK) / width);
  const pairs = pairsOutOfOrder(tiles, goal);
  // A move up or down carries a tile past all the others of a row but one.
  const rows = width % 2 === 0 ? Math.abs(rowOfBlank(tiles) - rowOfBlank(goal)) : 0;
  if ((pairs + rows) % 2 === 0) return undefined;
  const isGoalInOrder = pairsOutOfOrder(goal, orderedTiles(goal.length)) === 0;
  const id = width % 2 === 0 ? 'puzzle.parityWithRows' : 'puzzle.parity';
  return msg(id, { isGoalInOrder, pairs, rows, sum: pairs + rows });
}

/** `1,2,3/4,_,6/7,5,8`. */
export function spellTiles(tiles: Tiles, width = widthOf(tiles)): string {
  const gapBefore = (square: number): string => (square % width ? ',' : square ? '/' : '');
  return tiles.map((tile, square) => gapBefore(square) + (tile || '_')).join('');
}
