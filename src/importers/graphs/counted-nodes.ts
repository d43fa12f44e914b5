import type { Settings } from '../importer.ts';
import type { Source } from '../source.ts';
import type { Layout } from './counts.ts';
import { endsFrom } from './graph-text.ts';
import { assertRoom, type Edge, type Listing } from './listing.ts';
import { isWhole } from './numbers.ts';

/** The nodes that a count declares, of which some may have no edge, and the ends that a query gives. */
export function countedNodes(
  { nodeCount = 0, query, hasCountsApart }: Layout,
  edges: readonly Edge[],
  source: Source,
  settings: Settings,
): Pick<Listing, 'nodes' | 'ends'> {
  const inEdges = new Set(edges.flatMap(({ from, to }) => [from, to]));
  const named = new Set([
    ...inEdges,
    ...(query?.cells ?? []),
    ...[settings.start, settings.goal].flat().map(String),
  ]);
  const last = String(nodeCount);
  // If neither node 0 nor node n is named, Sedgewick counts from 0, and contests from 1.
  const first = Number(
    inEdges.has(last) || (!named.has('0') && (named.has(last) || !hasCountsApart)),
  );
  const isCounted = [...inEdges].every(
    (name) => isWhole(name) && Number(name) < nodeCount + first && String(+name) === name,
  );
  assertRoom(nodeCount, 0);
  const names = Array.from({ length: isCounted ? nodeCount : 0 }, (_, i) => String(i + first));
  // A lone number that is no node is some other part of the task. A pair that is not is refused.
  const { cells = [] } = query ?? {};
  const isEnds = cells.length > 1 || inEdges.has(cells[0]) || names.includes(cells[0]);
  return {
    nodes: names.map((name) => ({ name })),
    ends: endsFrom(source, isEnds ? query : undefined),
  };
}
