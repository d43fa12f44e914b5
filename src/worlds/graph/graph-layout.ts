// Chooses the layout that suits a graph. Each gives the same positions in every browser.
import type { Point } from '../cell-names.ts';
import { componentLayout } from './component-layout.ts';
import type { Graph } from './graph.ts';
import { knownPositions, laidOut } from './laid-out.ts';
import { layeredLayout } from './layered-layout.ts';
import { stressLayout } from './stress-layout.ts';
import { treeLayout } from './tree-layout.ts';

/** Untangling the arrows of a DAG is the slowest layout for its size. */
const MOST_QUICK = { nodes: 80, arrows: 50 };

/** Whether the layout takes about a frame or less, so that a page need not wait for a worker. */
export function isQuickToLayOut(graph: Graph): boolean {
  if (graph.tree && !graph.vertices.some(({ at }) => at)) return true;
  const mayBeDag = graph.hasOneWayEdges && !graph.hasTwoWayEdges;
  return graph.size <= MOST_QUICK.nodes && !(mayBeDag && graph.links.length > MOST_QUICK.arrows);
}

/** Where each node goes: where the graph says, or else where the layout puts it. */
export function positionsOf(graph: Graph): Point[] {
  if (!knownPositions(graph)) laidOut.set(graph, layoutByShape(graph) ?? stressLayout(graph));
  return laidOut.get(graph)!;
}

/** It is apart from `pack`, which every page has, so that a lesson's page needs no layout code. */
export function packedPlaces(graph: Graph): { places?: Point[] } {
  return graph.vertices.every(({ at }) => at) ? {} : { places: positionsOf(graph) };
}

/** Only the stress layout can work round the nodes that have positions. */
function layoutByShape(graph: Graph): Point[] | undefined {
  if (graph.vertices.some(({ at }) => at)) return undefined;
  return graph.tree
    ? treeLayout(graph, graph.tree)
    : (layeredLayout(graph) ?? componentLayout(graph));
}
