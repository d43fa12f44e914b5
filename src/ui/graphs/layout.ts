// The part of a page that lays graphs out.
import type { Point } from '../../worlds/cell-names.ts';
import { isQuickToLayOut, positionsOf } from '../../worlds/graph/graph-layout.ts';
import type { Graph } from '../../worlds/graph/graph.ts';

export { default as LayingOut } from './LayingOut.svelte';

/** Undefined for a graph that must wait for a worker. */
export function positionsAtOnce(graph: Graph): Point[] | undefined {
  return isQuickToLayOut(graph) ? positionsOf(graph) : undefined;
}
