import { WALL, WATER } from '../../../worlds/maze/cells.ts';
import type { Grid } from '../../../worlds/maze/grid.ts';
import { wholeOf, type Scene, type Shape } from '../scene-data.ts';
import { circle, group, image, keyed, path } from '../shapes.ts';
import { placed, stroke } from '../styles.ts';
import { centre, terrainPath, thinWallsPath } from './paths.ts';

const MOST_AS_PATHS = 60_000;
const MOST_GOALS = 200;
const COSTS = [2, 3, 4, 5, 6, 7, 8, 9];

export function thumbnail(grid: Grid): Scene {
  const radius = Math.max(0.4, grid.width / 40, grid.height / 40);
  const shapes = keyed(
    grid.size > MOST_AS_PATHS ? wallsAsPixels(grid) : terrainAsPaths(grid),
    circle(centre(grid, grid.start), radius, { fill: 'start' }),
    grid.goals.slice(0, MOST_GOALS).map((goal) =>
      path('M0 -1L1 0L0 1L-1 0z', {
        transform: placed(centre(grid, goal), radius * 1.2),
        fill: 'goal',
      }),
    ),
  );
  return { view: wholeOf(grid), shapes, background: 'floor' };
}

function wallsAsPixels(grid: Grid): Shape {
  const { width, height, terrain } = grid.copyCells();
  const pixels = terrain.map((each) => Number(each === WALL));
  return image(wholeOf(grid), { width, height, pixels, paints: ['none', 'wall'] });
}

function terrainAsPaths(grid: Grid): Shape {
  return group(
    {},
    path(terrainPath(grid, WATER), { fill: 'water' }),
    grid.isRough &&
      COSTS.map((cost) => path(terrainPath(grid, cost), { fill: 'rough', opacity: cost / 12 })),
    path(terrainPath(grid, WALL), { class: 'blocks', fill: 'wall' }),
    path(thinWallsPath(grid), stroke('wall', 0.15)),
  );
}
