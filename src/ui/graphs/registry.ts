import type { Point } from '../../worlds/cell-names.ts';
import { positionsOf as layoutWorld } from '../../worlds/graph/graph-layout.ts';
import { laidOut } from '../../worlds/graph/graph-places.ts';
import type { Graph } from '../../worlds/graph/graph.ts';

/** A list of one, so that the build can leave it out of a lesson whose graphs it has laid out. */
const LAYOUTS = [layoutWorld];

export function placesOf(graph: Graph): Point[] {
  return laidOut.get(graph) ?? LAYOUTS[0](graph);
}
