import type { Direction } from '../core/direction.ts';
import type { Node } from '../core/problem.ts';
import type { Size } from './cell-names.ts';

/** The next cell of a rectangle, whose cells are numbered in reading order. None is past an edge. */
export function beside(cell: Node, way: Direction, { width, height }: Size): Node | undefined {
  switch (way) {
    case 'up':
      return cell >= width ? cell - width : undefined;
    case 'right':
      return (cell + 1) % width > 0 ? cell + 1 : undefined;
    case 'down':
      return cell + width < width * height ? cell + width : undefined;
    case 'left':
      return cell % width > 0 ? cell - 1 : undefined;
  }
}
