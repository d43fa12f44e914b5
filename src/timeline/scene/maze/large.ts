// The part of a large maze that is in view, in as much detail as its cells have room for.
// A page gives each of these shapes an element of its own, so that a step redraws only those that change.
import type { Node } from '../../../core/problem.ts';
import type { Grid } from '../../../worlds/maze/grid.ts';
import type { Lane } from '../../lane.ts';
import { cached } from '../cached.ts';
import type { Token } from '../colours.ts';
import type { SceneSettings } from '../drawing.ts';
import { cellEdges } from '../markers.ts';
import type { Scene, Shape } from '../scene-data.ts';
import { group, keyed, line, path } from '../shapes.ts';
import { stroke } from '../styles.ts';
import { looksAt, NO_NODES, pathAt, pointedPathAt, progressAt } from '../step-facts.ts';
import {
  categoriesImage,
  cellsImage,
  dotsImage,
  hatchingImage,
  thinWallsImage,
  knownBlocksImage,
} from './bitmaps.ts';
import { gridAt } from './carving.ts';
import { mazeScene } from './drawing.ts';
import { knownWallsAt } from './known-walls.ts';
import { depthOf, shadeOn } from './looks.ts';
import {
  categorySymbol,
  costOf,
  frontierMark,
  hatching,
  labels,
  markers,
  sideOf,
  type MazeRequest,
  type MazeStep,
} from './overlay.ts';
import { cellsAround, centre, pathThrough, rulingPath, walkPath } from './paths.ts';

/** The smallest cell, in pixels, that has room for each of these. */
const SMALLEST = { stackFill: 2, thinWalls: 3, detail: 12, digit: 9, cost: 24 };
const LONGEST_LINE = 20_000;
const MOVES_OF_CLOSE_TRAIL = 600;
/** A line with more cells than this in view is plotted as dots. */
const MOST_STROKED = 5000;

export function drawLargeMaze(lane: Lane, step: number, settings: SceneSettings): Scene {
  return mazeScene(largeMaze, lane, step, settings);
}

function largeMaze(request: MazeRequest): Shape[] {
  const { lane, step, settings, view, cellSize } = request;
  const { run } = lane;
  // Carving the grid of one step takes as long as the board is large, so it waits for the end.
  const grid = step === lane.lastStep ? gridAt(lane, step) : (lane.board as Grid);
  const isClose = cellSize >= SMALLEST.detail;
  const { x, y, width, height } = cellsAround(view);
  const cells = Array.from(
    { length: isClose ? width * height : 0 },
    (_, i) => (y + Math.floor(i / width)) * grid.width + x + (i % width),
  );
  const digits = String(grid.width + grid.height).length + (grid.hasDiagonals ? 2 : 0);
  const shade = cached(grid, 'shade', [], () => shadeOn(grid));
  const lookOf = looksAt(lane, step, progressAt(lane, step), (far) => 100 * depthOf(shade(far)));
  const leastLabelled = Math.max(3, digits) * SMALLEST.digit;
  const maze: MazeStep = { ...request, grid, cells, leastLabelled, lookOf };
  if (settings.omits === 'allButMarkers') return keyed(markers(maze));

  const found = pathAt(lane, step);
  const pointed = pointedPathAt(lane, step, settings);
  const stack = cells.filter((cell) => run.statusAt(cell, step) === 'active');
  // From afar, the cells of a stack or a trail are too few to see, so they are drawn as lines.
  const isFarStack = run.kind === 'stack' && cellSize < SMALLEST.stackFill;
  const farStack = isFarStack ? run.frontier!.nodesAt(step, 0, LONGEST_LINE) : NO_NODES;
  const kept = <T>(name: string, input: unknown, make: () => T): T =>
    cached(lane, name, [input, grid, view, cellSize], make);
  const lineOf = (nodes: readonly Node[], token: Token, thickness: number): Shape | undefined =>
    kept(token, nodes, () => longLine(maze, nodes, token, thickness));
  const { hatchedMask, omits } = settings;
  const known = knownWallsAt(lane, step);

  return keyed(
    !omits && cellsImage(maze),
    kept('categories', step, () => categoriesImage(maze)),
    known && kept('knownBlocks', known, () => knownBlocksImage(maze, known)),
    isClose && detail(maze, stack),
    grid.isThin &&
      cellSize >= SMALLEST.thinWalls &&
      kept('thinWalls', known ?? (lane.layer('passages') && step), () => thinWallsImage(maze)),
    hatchedMask
      ? kept('hatching', hatchedMask, () => hatchingImage(maze, hatchedMask))
      : hatching(request),
    lineOf(farStack, 'thread', 2 / cellSize),
    lineOf(isClose ? NO_NODES : trailOf(maze, LONGEST_LINE), 'trail', 2.5 / cellSize),
    lineOf(pointed, 'pointed', Math.max(0.4, 3 / cellSize)),
    lineOf(found, 'current', Math.max(0.14, 3 / cellSize)),
    group(
      {},
      cellEdges(lane, step, cells, (cell) => centre(grid, cell)),
      labels(maze, [found, stack, pointed]),
      markers(maze),
    ),
  );
}

/** A walker's latest moves. */
function trailOf({ lane, step }: MazeStep, most: number): readonly Node[] {
  const trail = lane.run.walker?.trail;
  const moves = trail?.lengthAt(step) ?? 0;
  return trail?.items.slice(Math.max(0, moves - most), moves) ?? NO_NODES;
}

/** What only a close view has room for. */
function detail(maze: MazeStep, stack: readonly Node[]): Shape {
  const { lane, step, grid, view, cells, cellSize, lookOf } = maze;
  const width = Math.max(0.09, 2 / cellSize);
  const links = stack.map((cell) =>
    pathThrough(grid, [lane.run.parentAt(cell, step) ?? cell, cell]),
  );
  const trail = lane.layer('marks') ? [] : trailOf(maze, MOVES_OF_CLOSE_TRAIL);
  const looks = cells.map(lookOf);
  return group(
    {},
    path(rulingPath(cellsAround(view)), stroke('ruling', 1 / cellSize)),
    cells.map((cell, i) => frontierMark(grid, cell, looks[i], 0.88)),
    line(links.join(''), 'thread', width),
    line(walkPath(grid, trail, sideOf(lane)), 'trail', width),
    cells.map((cell, i) => looks[i].symbol !== undefined && categorySymbol(grid, cell, looks[i])),
    cellSize >= SMALLEST.cost && cells.map((cell) => costOf(maze, cell)),
  );
}

/** The stretches of a line that are in view or just beyond it. */
function longLine(
  maze: MazeStep,
  nodes: readonly Node[],
  token: Token,
  thickness: number,
): Shape | undefined {
  const { grid, view, cellSize } = maze;
  const stretches: Node[][] = [];
  for (let i = 0, count = 0, last = -2; i < nodes.length; i++) {
    const [across, down] = [(nodes[i] % grid.width) - view.x, nodes[i] / grid.width - view.y];
    if (across < -2 || down < -2 || across > view.width + 1 || down > view.height + 2) continue;
    if (++count > MOST_STROKED) return dotsImage(maze, nodes, token);
    if (i > last + 1) stretches.push([]);
    stretches.at(-1)!.push(nodes[(last = i)]);
  }
  if (stretches.length === 0) return undefined;
  const d = stretches.map((stretch) => pathThrough(grid, stretch)).join('');
  const border = group({ opacity: 0.7 }, line(d, 'floor', thickness + 2 / cellSize));
  return group({ class: `long-line ${token}` }, border, line(d, token, thickness));
}
