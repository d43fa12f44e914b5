import type { Node } from '../../../core/problem.ts';
import type { Point } from '../../../worlds/cell-names.ts';
import { Graph, MAX_EDGES, MAX_NODES, type Link } from '../../../worlds/graph/graph.ts';
import type { Details, Drawn } from './board.ts';

/** For each node, the cost to each of its neighbours. */
export type Edges = readonly ReadonlyMap<Node, number>[];

export function drawGraph(
  names: readonly string[],
  edges: Edges,
  { start, goal, heuristic, visited }: Details,
  placeOf?: (node: Node) => Point,
): Drawn | undefined {
  const used = new Set([...visited, ...edges.flatMap((out) => [...out.keys()])]);
  const isUsed = (node: Node): boolean => used.has(node) || edges[node].size > 0;
  // A list of lists often has spare places: the first if nodes count from 1, and any at the end.
  const isNumbered = names.every((name, node) => name === String(node));
  const last = names.findLastIndex((_, node) => isUsed(node));
  const isSpare = (node: Node): boolean =>
    placeOf !== undefined || (isNumbered && (node === 0 || node > last + 1));
  const kept = [...names.keys()].filter((node) => isUsed(node) || !isSpare(node));
  const places = new Map(kept.map((node, place) => [node, place]));
  const nodeFor = (node: Node): Node => places.get(node)!;

  const links: Link[] = [];
  for (const from of kept)
    for (const [to, cost] of edges[from]) {
      const isOneWay = from === to || edges[to].get(from) !== cost;
      if (isOneWay || from < to)
        links.push({ from: nodeFor(from), to: nodeFor(to), cost, isOneWay });
    }
  if (kept.length > MAX_NODES || links.length > MAX_EDGES) return undefined;

  const vertices = kept.map((node) => ({
    name: names[node],
    estimate: heuristic?.(node),
    at: placeOf?.(node),
  }));
  const goals = goal === undefined ? [] : [nodeFor(goal)];
  return { world: new Graph({ vertices, links, start: nodeFor(start), goals }), nodeFor };
}
