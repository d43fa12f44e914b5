import { columnName, rowName, type Naming } from '../../../worlds/cell-names.ts';
import { wholeOf, type Axes, type Scene, type Shape, type Size, type View } from '../scene-data.ts';
import type { Grid } from '../../../worlds/maze/grid.ts';
import type { Lane } from '../../lane.ts';
import { DEFAULT_SIDE, type SceneSettings } from '../drawing.ts';
import type { MazeRequest } from './overlay.ts';
import { smallMaze } from './small.ts';

/** Past this many cells, a shape for each is too slow to scrub, and pixels take over. */
const MOST_SVG_CELLS = 1400;

export function needsCanvas(grid: Grid): boolean {
  return grid.size > MOST_SVG_CELLS;
}

/** The drawing of a large maze is in `large.ts`, so that a page with none does not load it. */
export function drawSmallMaze(lane: Lane, step: number, settings: SceneSettings): Scene {
  return mazeScene(smallMaze, lane, step, settings);
}

export function mazeScene(
  draw: (request: MazeRequest) => Shape[],
  lane: Lane,
  step: number,
  settings: SceneSettings,
): Scene {
  const grid = lane.board as Grid;
  const { view = wholeOf(grid), naming } = settings;
  const { cellSize = DEFAULT_SIDE / Math.max(view.width, view.height) } = settings;
  return {
    view,
    shapes: draw({ lane, step, settings, view, cellSize }),
    background: 'floor',
    axes: axesOf(grid, view, cellSize, naming),
    isCropped: view.width * view.height < grid.size,
  };
}

const STRIDES = [1, 2, 5, 10, 20, 50, 100, 200, 500];
// The room that a name needs, in pixels.
const LETTER_WIDTH = 7.5;
const LINE_HEIGHT = 12;

/** Names every column and row in view if the names fit, and otherwise every second, fifth, tenth... */
export function axesOf(grid: Size, view: View, cellSize: number, naming?: Naming): Axes {
  function along(from: number, cells: number, room: number, nameOf: typeof rowName): Axes['rows'] {
    const stride = STRIDES.find((each) => each * cellSize >= room) ?? cells;
    const [first, end] = [from, from + cells].map((edge) => Math.ceil((edge - 0.5) / stride));
    return Array.from({ length: end - first }, (_, i) => {
      const place = (first + i) * stride;
      return { name: nameOf(place, naming), at: (place + 0.5 - from) / cells };
    });
  }
  const widest = columnName(grid.width - 1, naming).length * LETTER_WIDTH;
  return {
    columns: along(view.x, view.width, widest + (cellSize < 12 ? 12 : 4), columnName),
    rows: along(view.y, view.height, cellSize < 9 ? 2 * LINE_HEIGHT : LINE_HEIGHT, rowName),
  };
}
