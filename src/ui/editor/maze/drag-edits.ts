// What dragging does with each tool: given the pointer's last point and its new one, it edits the grid.
import type { Node } from '../../../core/problem.ts';
import type { Point } from '../../../worlds/cell-names.ts';
import {
  withBlock,
  withCost,
  withGoalMoved,
  withStart,
  withThinWall,
} from '../../../worlds/maze/grid-edits.ts';
import { FLOOR, type Cells } from '../../../worlds/maze/cells.ts';
import { Grid } from '../../../worlds/maze/grid.ts';
import { nearestCell } from '../../boards/pointing.ts';

export type DragEdit = (grid: Grid, from: Point, to: Point) => Grid;

/** In cells. Fine enough that a fast drag skips no cell and no thin wall. */
const SAMPLE_GAP = 0.15;
/** A drag takes a thin wall only this close to it, and this far from its ends, where others meet it. */
const WALL_DISTANCE = 0.2;
const CORNER_DISTANCE = 0.3;

export function paintBlocks(isWall: boolean): DragEdit {
  return along((grid, at) => withBlock(grid, nearestCell(at, grid), isWall));
}

export function paintCost(cost: number): DragEdit {
  return along((grid, at) => withCost(grid, nearestCell(at, grid), cost));
}

export function eraseCells(): DragEdit {
  return along((grid, at) => emptied(grid, nearestCell(at, grid)));
}

export function emptied(grid: Grid, cell: Node): Grid {
  return withCost(withBlock(grid, cell, false), cell, FLOOR);
}

export function paintThinWalls(isWall: boolean): DragEdit {
  return along((grid, at) => {
    const { cells, across, alongside } = nearestThinWall(grid, at);
    if (across > CORNER_DISTANCE) return isWall ? grid : emptied(grid, nearestCell(at, grid));
    return cells && across < WALL_DISTANCE && alongside > CORNER_DISTANCE
      ? withThinWall(grid, ...cells, isWall)
      : grid;
  });
}

export const moveStart: DragEdit = (grid, _from, to) => withStart(grid, nearestCell(to, grid));

export function moveGoal(first: Node): DragEdit {
  let goal = first;
  return (grid, _from, to) => {
    const moved = withGoalMoved(grid, goal, nearestCell(to, grid));
    if (moved !== grid) goal = nearestCell(to, grid);
    return moved;
  };
}

/** The two cells of the nearest place for a thin wall, unless that is the border, and how far off it is. */
export function nearestThinWall(
  grid: Grid,
  at: Point,
): { cells: [Node, Node] | undefined; across: number; alongside: number } {
  const [dx, dy] = [at.x - Math.round(at.x), at.y - Math.round(at.y)];
  const cell = nearestCell(at, grid);
  const side = Math.abs(dx) < Math.abs(dy) ? (dx < 0 ? 'right' : 'left') : dy < 0 ? 'down' : 'up';
  const other = grid.beside(cell, side);
  const [across, alongside] = [Math.abs(dx), Math.abs(dy)].sort((a, b) => a - b);
  return { cells: other === undefined ? undefined : [cell, other], across, alongside };
}

function along(paint: (grid: Grid, at: Point) => Grid): DragEdit {
  return (grid, from, to) => {
    const samples = Math.max(1, Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / SAMPLE_GAP));
    const shared = new SharedCellsGrid(grid.copyCells(), grid);
    let painted = grid;
    for (let i = 1; i <= samples; i++) {
      const at = {
        x: from.x + ((to.x - from.x) * i) / samples,
        y: from.y + ((to.y - from.y) * i) / samples,
      };
      if (at.x < 0 || at.y < 0 || at.x >= grid.width || at.y >= grid.height) continue;
      const edited = paint(shared, at);
      if (edited !== shared) painted = edited;
    }
    return painted;
  };
}

/** A grid whose edits all change the same cells, so that a drag copies the board only once. */
class SharedCellsGrid extends Grid {
  readonly #cells: Cells;

  constructor(cells: Cells, { start, goals }: Grid) {
    super(cells, start, goals);
    this.#cells = cells;
  }

  override copyCells(): Cells {
    return this.#cells;
  }
}
