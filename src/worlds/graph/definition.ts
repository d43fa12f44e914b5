import { GRAPH_ORDERS } from '../../core/problem.ts';
import type { WorldDefinition } from '../definition.ts';
import type { Graph } from './graph.ts';
import { writeGraph } from './write-graph.ts';

export const graph: WorldDefinition<Graph> = {
  write: (board) => ({ text: writeGraph(board) }),
  numbersNodes: false,
  longestName: ({ vertices }) => Math.max(...vertices.map(({ name }) => name.length)),
  // A name may hold spaces.
  pathSeparator: ' → ',
  orders: GRAPH_ORDERS,
  orderInForce: (order) => ({ rule: typeof order === 'string' ? order : 'alphabetical' }),
  isTooLargeToExplore: false,
  allowsNoGoal: true,
  legend: () => [],
};
