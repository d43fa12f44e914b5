import { InputError } from '../core/input-error.ts';
import { anyOf, numeral } from '../core/words.ts';
import { openCells } from '../worlds/maze/cells.ts';
import { Grid, MAX_SIDE, type Maze } from '../worlds/maze/grid.ts';
import { randomWalls } from './random-walls.ts';
import { carveMaze, findCarver, MAX_LOOPS } from './registry.ts';

export interface RandomMazeOptions {
  /** The defaults are 9 by 7. A carver makes an even side one longer. */
  readonly width?: number;
  readonly height?: number;
  /** The chance in 100 that a cell is a wall, by default 25. There may then be no path. */
  readonly density?: number;
  /** Carves corridors instead, with exactly one path between any two cells. */
  readonly carver?: 'backtracker' | 'prim' | 'kruskal' | 'wilson';
  /** How many more walls a carver opens. */
  readonly loops?: number;
}

/** A maze from its top left to its bottom right. A seed gives the same one for good. */
export function randomMaze(seed: number, options: RandomMazeOptions = {}): Maze {
  const { width = 9, height = 7, density = 25, carver, loops = 0 } = options;
  const known = ['width', 'height', ...(carver ? ['carver', 'loops'] : ['density', 'carver'])];
  const [stray] =
    Object.entries(options).find(([name, value]) => value !== undefined && !known.includes(name)) ??
    [];
  if (stray)
    throw new InputError(
      `a maze ${carver ? 'with' : 'without'} a carver has no option "${stray}". Use ${anyOf(known)}.`,
    );
  assertWhole('the seed', seed, -(2 ** 31), 2 ** 32 - 1);
  assertWhole('width', width, 1, MAX_SIDE - Number(Boolean(carver)));
  assertWhole('height', height, 1, MAX_SIDE - Number(Boolean(carver)));
  assertWhole('density', density, 0, 100);
  assertWhole('loops', loops, 0, MAX_LOOPS);

  if (carver) return carveMaze(findCarver(carver), { width, height, walls: 'block', seed, loops });
  return randomWalls(
    new Grid(openCells(width, height, 'block'), 0, [width * height - 1]),
    density,
    seed,
  );
}

function assertWhole(name: string, value: number, least: number, most: number): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  throw new InputError(
    `${name} must be a whole number from ${numeral(least)} to ${numeral(most)}, but it is ${JSON.stringify(value)}.`,
  );
}
