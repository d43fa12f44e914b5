import type { Panel } from '../../storage/scenario.ts';
import type { Lane } from '../../timeline/lane.ts';

/** A larger maze has no table of its cells. No graph is larger. */
const MOST_ROWS = 5000;

/** These share one button, and have a tab each. */
const TABLES = ['table', 'nodes', 'list', 'matrix'] as const;
export type TablePanel = (typeof TABLES)[number];

export const isTable = (panel: Panel): panel is TablePanel => TABLES.some((each) => each === panel);

/** A traversal of a tree reads each node's children, and not its list of neighbours. */
const readsLists = ({ board, solver: { needs } }: Lane): boolean =>
  board.links !== undefined && !needs.includes('tree') && !needs.includes('binaryTree');

/** Whether a panel has anything true to show of a lane. */
export const SUITS: Record<Exclude<Panel, 'none'>, (lane: Lane) => boolean> = {
  code: ({ solver }) => solver.pseudocode !== undefined,
  tree: ({ run, solver }) => run.kind !== 'edges' && !solver.hasNoTree,
  table: () => true,
  nodes: ({ board, run }) => board.size <= MOST_ROWS && run.problem.nodes !== undefined,
  list: readsLists,
  matrix: readsLists,
};
