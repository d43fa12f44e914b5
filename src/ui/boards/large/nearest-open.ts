import type { Node } from '../../../core/problem.ts';
import type { Point } from '../../../worlds/cell-names.ts';
import { WALL } from '../../../worlds/maze/cells.ts';
import type { Grid } from '../../../worlds/maze/grid.ts';
import { nearestCell } from '../pointing.ts';

/** A connected region with less than this share of the board's cells is small. */
const LARGE_SHARE = 1 / 32;
const [UNKNOWN, FLOODING, SMALL, LARGE] = [0, 1, 2, 3];

/** The cell at a point. If that is a wall, the nearest open one within so many cells, if any. */
export function nearestOpen(at: Point, grid: Grid, within: number): Node {
  const isOpen = (cell: Node): boolean => grid.terrain(cell) !== WALL;
  return nearestWhere(isOpen, at, grid, within) ?? nearestCell(at, grid);
}

/** Like `nearestOpen`, but it passes over small regions if there is anything else within reach. */
export function nearestInLargeRegion(at: Point, grid: Grid, within: number): Node {
  if (within === 0) return nearestCell(at, grid);
  const kinds = new Uint8Array(grid.size);
  const isInLargeRegion = (cell: Node): boolean =>
    grid.terrain(cell) !== WALL && (kinds[cell] || classify(cell, grid, kinds)) === LARGE;
  return nearestWhere(isInLargeRegion, at, grid, within) ?? nearestOpen(at, grid, within);
}

/** Floods a region only until its kind is plain, and notes that for each cell on the way. */
function classify(from: Node, grid: Grid, kinds: Uint8Array): number {
  const region = [from];
  let kind = SMALL;
  kinds[from] = FLOODING;
  for (let i = 0; i < region.length && kind === SMALL; i++) {
    for (const next of grid.neighbours(region[i])) {
      if (kinds[next] === LARGE) kind = LARGE;
      if (kinds[next] !== UNKNOWN) continue;
      kinds[next] = FLOODING;
      region.push(next);
    }
    if (region.length >= grid.size * LARGE_SHARE) kind = LARGE;
  }
  for (const cell of region) kinds[cell] = kind;
  return kind;
}

function nearestWhere(
  suits: (cell: Node) => boolean,
  at: Point,
  grid: Grid,
  within: number,
): Node | undefined {
  const pointed = nearestCell(at, grid);
  if (suits(pointed)) return pointed;
  const { x, y } = grid.point(pointed);
  const most = Math.floor(within);
  const [left, right] = [Math.max(0, x - most), Math.min(grid.width - 1, x + most)];
  let nearest: Node | undefined;
  let least = within ** 2;
  for (let row = Math.max(0, y - most); row <= Math.min(grid.height - 1, y + most); row++) {
    for (let column = left; column <= right; column++) {
      const [cell, away] = [row * grid.width + column, (column - x) ** 2 + (row - y) ** 2];
      if (away < least && suits(cell)) [nearest, least] = [cell, away];
    }
  }
  return nearest;
}
