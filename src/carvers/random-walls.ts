import { MAX_SEED, Random } from '../core/random.ts';
import { bfs } from '../solvers/bfs.definition.ts';
import { resolveOptions } from '../solvers/options.ts';
import { cleared, isEndpoint } from '../worlds/maze/grid-edits.ts';
import { FLOOR, WALL } from '../worlds/maze/cells.ts';
import { Grid } from '../worlds/maze/grid.ts';

/** How many cells to scatter in all while looking for a board with a path. */
const CELLS_TO_TRY = 400_000;
/** In cells or in steps. */
const WORK_AT_A_TIME = 50_000;

/**
 * Makes each cell but the endpoints a wall, with a chance of `density` in 100. Each cell keeps its
 * roll for a seed, so raising the density only ever adds walls.
 */
export function randomWalls(grid: Grid, density: number, seed: number): Grid {
  return finish(scatter(grid, density, seed));
}

/** Like `randomWalls`. On a large board it yields often, so that a page can do it in slices. */
export function* scatter(grid: Grid, density: number, seed: number): Generator<void, Grid> {
  const random = new Random(seed);
  const cells = cleared(grid, 'block').copyCells();
  const fill = (from: number, to: number): void => {
    for (let node = from; node < to; node++)
      if (random.below(100) < density && !isEndpoint(grid, node)) cells.terrain[node] = WALL;
  };
  for (let from = 0; from < grid.size; from += WORK_AT_A_TIME) {
    if (from > 0) yield;
    fill(from, Math.min(from + WORK_AT_A_TIME, grid.size));
  }
  return new Grid(cells, grid.start, grid.goals);
}

/** The first seed from this one up that leaves a path. Where none does, a way is cut through. */
export function* scatterWithPath(
  grid: Grid,
  density: number,
  firstSeed: number,
): Generator<void, { grid: Grid; seed: number; wasCut: boolean }> {
  // Each try also pays for seeding, which costs about as much as 600 cells.
  const tries = Math.ceil(CELLS_TO_TRY / (grid.size + 600));
  for (let i = 0; i < tries; i++) {
    const seed = (firstSeed + i) % (MAX_SEED + 1);
    const scattered = yield* scatter(grid, density, seed);
    const search = bfs.solver.search(scattered, resolveOptions({}));
    while (!search.advance(WORK_AT_A_TIME).outcome) yield;
    if (search.run.outcome?.result === 'found') return { grid: scattered, seed, wasCut: false };
  }
  return {
    grid: withWayCut(yield* scatter(grid, density, firstSeed), new Random(firstSeed)),
    seed: firstSeed,
    wasCut: true,
  };
}

/** Does all of the work at once. */
export function finish<T>(work: Generator<void, T>): T {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

/** Opens a random staircase from the start to the first goal. */
function withWayCut(grid: Grid, random: Random): Grid {
  const cells = grid.copyCells();
  const goal = grid.point(grid.goals[0]);
  let { x, y } = grid.point(grid.start);
  while (x !== goal.x || y !== goal.y) {
    const [across, down] = [goal.x - x, goal.y - y];
    if (random.below(Math.abs(across) + Math.abs(down)) < Math.abs(across)) x += Math.sign(across);
    else y += Math.sign(down);
    cells.terrain[y * grid.width + x] = FLOOR;
  }
  return new Grid(cells, grid.start, grid.goals);
}
