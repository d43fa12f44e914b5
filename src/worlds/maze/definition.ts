import { directionsIn } from '../../core/problem.ts';
import { msg } from '../../locales/worlds.ts';
import type { WorldDefinition } from '../definition.ts';
import { DIRECTION_ORDERS } from '../orders.ts';
import { drawBoard } from './draw-maze.ts';
import type { Grid } from './grid.ts';
import { readStoredMaze } from './read-maze.ts';
import { writeMaze } from './write-maze.ts';

export const maze: WorldDefinition<Grid> = {
  write(grid) {
    const { maze: text, ...unmarked } = writeMaze(grid);
    return { text, ...unmarked, ...(grid.hasDiagonals && { diagonal: true }) };
  },
  read: readStoredMaze,
  drawAsText: drawBoard,
  summary: ({ width, height }) => ({ width, height }),
  numbersNodes: false,
  pathSeparator: ' ',
  orders: DIRECTION_ORDERS,
  orderInForce: (order) => ({ rule: 'directions', directions: directionsIn(order) }),
  isTooLargeToExplore: false,
  allowsNoGoal: false,
  legend: ({ hasWater, isRough }) => [
    { swatch: 'wall', label: msg('mazeLegend.wall') },
    ...(hasWater ? [{ swatch: 'water', label: msg('mazeLegend.water') }] : []),
    ...(isRough ? [{ swatch: 'rough', label: msg('mazeLegend.rough') }] : []),
  ],
};
