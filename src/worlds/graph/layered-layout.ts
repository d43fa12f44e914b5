// A DAG in layers, so that every arrow points down, or every arrow to the right.
import type { Node } from '../../core/problem.ts';
import type { Point } from '../cell-names.ts';
import type { Graph } from './graph.ts';
import { columnRatio, nodeRatio, proportioned, SCREEN_RATIO } from './proportions.ts';
import { untangled } from './untangle.ts';

const SWEEPS = 6;
/** Past these a board shows no names, and sorting each layer is all that is done. */
const MOST_UNTANGLED = { nodes: 80, edges: 160 };

/** For each node, the nodes that point to it and those that it points to. */
type Arrows = Record<'before' | 'after', readonly Node[][]>;

/** Undefined unless the graph is a DAG. */
export function layeredLayout(graph: Graph): Point[] | undefined {
  if (!graph.hasOneWayEdges || graph.hasTwoWayEdges) return undefined;
  const arrows = {
    before: graph.nodes.map((node) => graph.predecessors(node, 'listed')),
    after: graph.nodes.map((node) => graph.neighbours(node, 'listed')),
  };
  const layerOf = layersOf(graph, arrows);
  if (!layerOf) return undefined;
  const layers: Node[][] = [];
  for (const node of graph.nodes) (layers[layerOf[node]] ??= []).push(node);

  const [depth, breadth] = [layers.length, Math.max(...layers.map(({ length }) => length))];
  const roomFor = (columns: number, rows: number): number =>
    Math.max((columns * nodeRatio(graph)) / SCREEN_RATIO, rows);
  const isSideways = roomFor(depth, breadth) < roomFor(breadth, depth);
  const layerGap = isSideways
    ? columnRatio(graph, depth - 1, breadth)
    : 1 / columnRatio(graph, breadth, depth - 1);

  const sorted = sortedPlaces(arrows, layers);
  const isSmall = graph.size <= MOST_UNTANGLED.nodes && graph.links.length <= MOST_UNTANGLED.edges;
  const places = isSmall ? untangled(graph, layerOf, sorted, layerGap) : sorted;
  return proportioned(
    graph,
    layerOf.map((layer, node) =>
      isSideways ? { x: layer, y: places[node] } : { x: places[node], y: layer },
    ),
  );
}

/** Each node's layer, by Kahn's algorithm. Undefined if there is a cycle. */
function layersOf(graph: Graph, { before, after }: Arrows): number[] | undefined {
  const inDegree = before.map(({ length }) => length);
  const layerOf = graph.nodes.map(() => 0);
  const order = graph.nodes.filter((node) => inDegree[node] === 0);
  for (const node of order) {
    for (const next of after[node]) {
      layerOf[next] = Math.max(layerOf[next], layerOf[node] + 1);
      if (--inDegree[next] === 0) order.push(next);
    }
  }
  if (order.length < graph.size) return undefined;

  // A node with more edges out than in moves as late as it can, which shortens its edges in all.
  for (const node of order.reverse()) {
    if (after[node].length > before[node].length)
      layerOf[node] = Math.min(...after[node].map((next) => layerOf[next])) - 1;
  }
  return layerOf;
}

/** Sorts each layer by the mean place of each node's neighbours. Places are 1 apart, about 0. */
function sortedPlaces({ before, after }: Arrows, layers: Node[][]): number[] {
  const places = new Float64Array(before.length);
  const spread = (layer: Node[]): void =>
    layer.forEach((node, i) => (places[node] = i - (layer.length - 1) / 2));
  layers.forEach(spread);
  for (let sweep = 0; sweep <= SWEEPS; sweep++) {
    const isDown = sweep % 2 === 0;
    for (const layer of isDown ? layers : layers.toReversed()) {
      for (const node of layer) {
        const others = (isDown ? before : after)[node];
        if (others.length > 0)
          places[node] = others.reduce((sum, other) => sum + places[other], 0) / others.length;
      }
      spread(layer.sort((one, other) => places[one] - places[other]));
    }
  }
  return [...places];
}
