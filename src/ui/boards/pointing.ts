import type { Direction } from '../../core/direction.ts';
import type { Node } from '../../core/problem.ts';
import type { Point } from '../../worlds/cell-names.ts';
import type { Grid } from '../../worlds/maze/grid.ts';

export const ARROWS: Partial<Record<string, Direction>> = {
  ArrowUp: 'up',
  ArrowRight: 'right',
  ArrowDown: 'down',
  ArrowLeft: 'left',
};

/** Where an event on a board is, in cells and fractions of cells. It may be outside the board. */
export function pointOf(event: MouseEvent, grid: Grid): Point {
  const box = (event.currentTarget as Element).getBoundingClientRect();
  return {
    x: ((event.clientX - box.left) / box.width) * grid.width,
    y: ((event.clientY - box.top) / box.height) * grid.height,
  };
}

export function nearestCell(
  { x, y }: Point,
  { width, height }: Pick<Grid, 'width' | 'height'>,
): Node {
  const along = (place: number, cells: number): number =>
    Math.min(Math.max(Math.floor(place), 0), cells - 1);
  return along(y, height) * width + along(x, width);
}
