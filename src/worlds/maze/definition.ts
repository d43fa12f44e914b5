import { directionsIn } from '../../core/problem.ts';
import { msg } from '../../locales/worlds.ts';
import type { WorldDefinition } from '../definition.ts';
import { DIRECTION_ORDERS } from '../orders.ts';
import type { Cells } from './cells.ts';
import { drawAround, drawBoard } from './draw-maze.ts';
import { Grid } from './grid.ts';
import { readStoredMaze } from './read-maze.ts';
import { writeMaze } from './write-maze.ts';

type Data = Omit<Cells, 'terrain' | 'thinWalls'> &
  Pick<Grid, 'start' | 'goals'> & { terrain: number[]; thinWalls?: number[] };

export const maze: WorldDefinition<Grid, Data> = {
  write(grid) {
    const { maze: text, ...unmarked } = writeMaze(grid);
    return { text, ...unmarked, ...(grid.hasDiagonals && { diagonal: true }) };
  },
  read: readStoredMaze,
  pack(grid) {
    const { terrain, thinWalls, ...rest } = grid.copyCells();
    const { start, goals } = grid;
    return { ...rest, terrain: [...terrain], thinWalls: thinWalls && [...thinWalls], start, goals };
  },
  unpack({ start, goals, ...data }) {
    const thinWalls = data.thinWalls && Uint8Array.from(data.thinWalls);
    return new Grid({ ...data, terrain: Uint8Array.from(data.terrain), thinWalls }, start, goals);
  },
  drawAsText: drawBoard,
  drawAround,
  summary: ({ width, height }) => ({ width, height }),
  numbersNodes: false,
  pathSeparator: ' ',
  orders: DIRECTION_ORDERS,
  orderInForce: (order) => ({ rule: 'directions', directions: directionsIn(order) }),
  isTooLargeToExplore: false,
  allowsNoGoal: false,
  isEditable: true,
  spacesAreCells: true,
  legend: ({ hasWalls, hasWater, isRough }) => [
    ...(hasWalls ? [{ swatch: 'wall', label: msg('mazeLegend.wall') }] : []),
    ...(hasWater ? [{ swatch: 'water', label: msg('mazeLegend.water') }] : []),
    ...(isRough ? [{ swatch: 'rough', label: msg('mazeLegend.rough') }] : []),
  ],
};
