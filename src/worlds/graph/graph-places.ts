import type { Point } from '../cell-names.ts';
import type { Graph } from './graph.ts';

/** Where the nodes of a graph are drawn, once that has been worked out, here or when its lesson was built. */
export const laidOut = new WeakMap<Graph, Point[]>();
