import type { Grid } from '../../../worlds/maze/grid.ts';
import type { Lane } from '../../lane.ts';
import { DEFAULT_SIDE, type SceneSettings } from '../drawing.ts';
import { wholeOf, type Scene } from '../scene-data.ts';
import { axesOf } from './axes.ts';
import { largeMaze } from './large.ts';
import { smallMaze } from './small.ts';

/** Past this many cells, a shape for each is too slow to scrub, and pixels take over. */
const MOST_SVG_CELLS = 1400;

export function needsCanvas(grid: Grid): boolean {
  return grid.size > MOST_SVG_CELLS;
}

export function drawMaze(lane: Lane, step: number, settings: SceneSettings): Scene {
  const grid = lane.board as Grid;
  const { view = wholeOf(grid), naming } = settings;
  const { cellSize = DEFAULT_SIDE / Math.max(view.width, view.height) } = settings;
  const draw = needsCanvas(grid) ? largeMaze : smallMaze;
  return {
    view,
    shapes: draw({ lane, step, settings, view, cellSize }),
    background: 'floor',
    axes: axesOf(grid, view, cellSize, naming),
    isCropped: view.width * view.height < grid.size,
  };
}
