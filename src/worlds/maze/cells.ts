// How a maze's ground and walls are stored.
import type { Node } from '../../core/problem.ts';
import type { Size } from '../cell-names.ts';

// A cell's terrain is one of these, or the cost of entering it, from 2 to 9.
export const WALL = 0;
export const FLOOR = 1;
/** Open, but no move crosses between it and land. */
export const WATER = 255;

// A thin wall belongs to the cell on its left or above it.
const WALL_ON_RIGHT = 1;
const WALL_BELOW = 2;

/** The cells of a board, row by row. */
export interface Cells extends Size {
  readonly terrain: Uint8Array;
  /** On a board with thin walls, which of them each cell has. */
  readonly thinWalls?: Uint8Array;
  readonly hasDiagonals?: boolean;
}

export function isRough(terrain: number): boolean {
  return terrain > FLOOR && terrain !== WATER;
}

/** Whether it is all wall and floor. Each edit asks this of a new board, so it reads four cells at a time. */
export function isPlain(terrain: Uint8Array): boolean {
  const cells = new DataView(terrain.buffer, terrain.byteOffset, terrain.length);
  let bits = 0;
  let node = 0;
  for (; node + 4 <= terrain.length; node += 4) bits |= cells.getInt32(node);
  for (; node < terrain.length; node++) bits |= terrain[node];
  return (bits & ~0x01010101) === 0;
}

export function thinWallBit({ width }: { width: number }, one: Node, other: Node): number {
  return Math.abs(one - other) === width ? WALL_BELOW : WALL_ON_RIGHT;
}

export function setThinWall(cells: Cells, one: Node, other: Node, isWall: boolean): void {
  const bit = thinWallBit(cells, one, other);
  if (isWall) cells.thinWalls![Math.min(one, other)] |= bit;
  else cells.thinWalls![Math.min(one, other)] &= ~bit;
}

export const WALL_STYLES = ['block', 'thin'] as const;
export type WallStyle = (typeof WALL_STYLES)[number];

export function openCells(width: number, height: number, style: WallStyle): Cells {
  const terrain = new Uint8Array(width * height).fill(FLOOR);
  const thinWalls = style === 'thin' ? new Uint8Array(terrain.length) : undefined;
  return { width, height, terrain, thinWalls };
}
