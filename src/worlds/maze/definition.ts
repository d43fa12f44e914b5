import { directionsIn } from '../../core/problem.ts';
import { msg } from '../../locales/worlds.ts';
import type { WorldDefinition } from '../definition.ts';
import { DIRECTION_ORDERS } from '../orders.ts';
import type { Grid } from './grid.ts';

export const maze: WorldDefinition<Grid> = {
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
