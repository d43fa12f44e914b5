import { directionsIn } from '../../core/problem.ts';
import { msg } from '../../locales/worlds.ts';
import type { WorldDefinition } from '../definition.ts';
import { DIRECTION_ORDERS } from '../orders.ts';
import type { Puzzle } from './puzzle.ts';

export const puzzle: WorldDefinition<Puzzle> = {
  numbersNodes: true,
  longestName: ({ size }) => `#${size}`.length,
  pathSeparator: ' ',
  pathTitle: msg('puzzle.pathTitle'),
  orders: DIRECTION_ORDERS,
  orderInForce: (order) => ({ rule: 'blankMoves', directions: directionsIn(order) }),
  isTooLargeToExplore: true,
  allowsNoGoal: false,
  legend: () => [{ swatch: 'misplaced', label: msg('puzzleLegend.misplaced') }],
};
