// How a cell looks, in one byte: its ground, a shade of visited, on the stack, or waiting.
import { isRough, WALL, WATER } from '../../../worlds/maze/cells.ts';
import type { Grid } from '../../../worlds/maze/grid.ts';

/** Below this, a look is the cell's terrain: a wall, the floor or a cost. */
export const WET = 10;
export const VISITED = 16;
export const SHADES = 16;
export const ACTIVE = 64;
/** A bit of its own, so that one test finds it in a block of cells. */
export const WAITING = 128;

const PALEST = 0.35;
const NEAR_SHADES = 13;
const SAMPLES = 2000;
/** Its multiples spread evenly, and fall in with no pattern of rows or columns. */
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

/** How far a shade lies from the near colour to the far one. The palest would not show in thin streets. */
export function depthOf(shade: number): number {
  return PALEST + ((1 - PALEST) * shade) / SHADES;
}

export function groundOf(terrain: number): number {
  return terrain === WATER ? WET : terrain;
}

/**
 * From a distance to a shade, in bands like a map's contours. It goes by the board and not the run,
 * so a shade never changes as a run grows, and means the same on compared boards. The bands reach
 * as far as a route to the furthest corner would, and then each ends four times as far as the last.
 */
export function shadeOn(grid: Grid): (distance: number) => number {
  const { x, y } = grid.point(grid.start);
  const cost = meanCost(grid);
  const across = cost * (Math.max(x, grid.width - x) + Math.max(y, grid.height - y));
  // On rough ground the near bands are narrower, which leaves some to a search that counts moves.
  const curve = 1 / (1 + Math.log10(cost));
  return (distance) =>
    distance < across
      ? Math.floor((distance / across) ** curve * NEAR_SHADES)
      : Math.min(SHADES, NEAR_SHADES + Math.floor(Math.log2(distance / across) / 2));
}

/** What an open cell costs to enter, from a sample. */
function meanCost(grid: Grid): number {
  let [sum, count] = [0, 0];
  for (let i = 0; i < SAMPLES; i++) {
    const terrain = grid.terrain(Math.floor(((i * GOLDEN_RATIO) % 1) * grid.size));
    if (terrain === WALL) continue;
    sum += isRough(terrain) ? terrain : 1;
    count++;
  }
  return count > 0 ? sum / count : 1;
}
