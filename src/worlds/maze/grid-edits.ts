// Each edit gives a new grid, or the same one if it would change nothing or put an endpoint in a wall.
import { DIRECTIONS } from '../../core/direction.ts';
import type { Node } from '../../core/problem.ts';
import { FLOOR, openCells, setThinWall, WALL, WATER, type WallStyle } from './cells.ts';
import { Grid } from './grid.ts';

export function isEndpoint(grid: Grid, node: Node): boolean {
  return node === grid.start || grid.isGoal(node);
}

function withTerrain(grid: Grid, node: Node, terrain: number): Grid {
  if (isEndpoint(grid, node) || grid.terrain(node) === terrain) return grid;
  const cells = grid.copyCells();
  cells.terrain[node] = terrain;
  return new Grid(cells, grid.start, grid.goals);
}

export function withBlock(grid: Grid, node: Node, isWall: boolean): Grid {
  return grid.isWall(node) === isWall ? grid : withTerrain(grid, node, isWall ? WALL : FLOOR);
}

/** Sets what it costs to enter an open cell. */
export function withCost(grid: Grid, node: Node, cost: number): Grid {
  return [WALL, WATER].includes(grid.terrain(node)) ? grid : withTerrain(grid, node, cost);
}

export function withDiagonals(grid: Grid, hasDiagonals: boolean): Grid {
  if (grid.hasDiagonals === hasDiagonals) return grid;
  return new Grid({ ...grid.copyCells(), hasDiagonals }, grid.start, grid.goals);
}

export function withThinWall(grid: Grid, one: Node, other: Node, isWall: boolean): Grid {
  if (!grid.isThin || grid.hasThinWall(one, other) === isWall) return grid;
  const cells = grid.copyCells();
  setThinWall(cells, one, other, isWall);
  return new Grid(cells, grid.start, grid.goals);
}

export function withStart(grid: Grid, node: Node): Grid {
  if (node === grid.start || grid.terrain(node) === WALL) return grid;
  return new Grid(grid.copyCells(), node, grid.goals);
}

/** Moves one goal, and leaves any others where they are. */
export function withGoalMoved(grid: Grid, from: Node, to: Node): Grid {
  if (grid.isGoal(to) || grid.terrain(to) === WALL) return grid;
  const goals = grid.goals.map((goal) => (goal === from ? to : goal));
  return new Grid(grid.copyCells(), grid.start, goals);
}

export function cleared(grid: Grid, style: WallStyle): Grid {
  const { width, height, hasDiagonals } = grid;
  return new Grid({ ...openCells(width, height, style), hasDiagonals }, grid.start, grid.goals);
}

/** Keeps the top left. An endpoint that is cut off moves in, and one in the far corner stays in it. */
export function resized(grid: Grid, width: number, height: number): Grid {
  if (width === grid.width && height === grid.height) return grid;
  const cells = openCells(width, height, grid.isThin ? 'thin' : 'block');
  const [keptWidth, keptHeight] = [Math.min(width, grid.width), Math.min(height, grid.height)];
  for (let y = 0; y < keptHeight; y++) {
    for (let x = 0; x < keptWidth; x++) {
      const [old, node] = [y * grid.width + x, y * width + x];
      cells.terrain[node] = grid.terrain(old);
      if (x + 1 < keptWidth && grid.hasThinWall(old, old + 1))
        setThinWall(cells, node, node + 1, true);
      if (y + 1 < keptHeight && grid.hasThinWall(old, old + grid.width))
        setThinWall(cells, node, node + width, true);
    }
  }

  function carry(endpoint: Node): Node {
    const { x, y } = grid.point(endpoint);
    const isInCorner = endpoint > 0 && endpoint === grid.size - 1;
    const node = isInCorner
      ? width * height - 1
      : Math.min(y, height - 1) * width + Math.min(x, width - 1);
    if (cells.terrain[node] === WALL) cells.terrain[node] = FLOOR;
    return node;
  }
  const { hasDiagonals } = grid;
  return new Grid({ ...cells, hasDiagonals }, carry(grid.start), grid.goals.map(carry));
}

/** The same maze with the other kind of wall. Thin walls need a row or column each to become blocks. */
export function restyled(grid: Grid, style: WallStyle): Grid {
  if (grid.isThin === (style === 'thin')) return grid;
  const { thinWalls, ...blocks } = grid.copyCells();
  if (!thinWalls)
    return new Grid({ ...blocks, thinWalls: new Uint8Array(grid.size) }, grid.start, grid.goals);
  if (thinWalls.every((walls) => walls === 0)) return new Grid(blocks, grid.start, grid.goals);

  const cells = openCells(2 * grid.width - 1, 2 * grid.height - 1, 'block');
  const spread = (node: Node): Node => 2 * (grid.point(node).y * cells.width + grid.point(node).x);
  cells.terrain.fill(WALL);
  for (let node = 0; node < grid.size; node++) {
    cells.terrain[spread(node)] = grid.terrain(node);
    for (const next of DIRECTIONS.flatMap((direction) => grid.step(node, direction) ?? []))
      cells.terrain[(spread(node) + spread(next)) / 2] = FLOOR;
  }
  const { hasDiagonals } = grid;
  return new Grid({ ...cells, hasDiagonals }, spread(grid.start), grid.goals.map(spread));
}
