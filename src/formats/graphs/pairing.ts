// Joins opposite arrows into edges that run both ways, keeping each node's neighbours as listed.
import { MAX_EDGES } from '../../worlds/graph.ts';
import type { Edge } from './statements.ts';

/** For each arrow, the one that goes back at the same cost. */
type Reverses = ReadonlyMap<Edge, Edge | undefined>;

const reversed = (edge: Edge): Edge => ({ ...edge, from: edge.to, to: edge.from });
const keyOf = ({ from, to, cost = '1' }: Edge): string => `${from}\n${to}\n${Number(cost)}`;

export function paired(edges: readonly Edge[], notes: string[]): Edge[] {
  const reverses = arrowsOf(edges);
  const { ordered, split } = inListedOrder(reverses);
  if (ordered.length > MAX_EDGES) {
    notes.push('The graph is too large to keep the order in which its neighbours are listed.');
    return allJoined(reverses);
  }
  if (split.length > 0) {
    const others = split.length > 1 ? `, and so do ${split.length - 1} more` : '';
    notes.push(
      `To keep the neighbours as listed, the edge between ${split[0].from} and ${split[0].to} stays as two arrows${others}.`,
    );
  }
  return ordered;
}

function arrowsOf(edges: readonly Edge[]): Reverses {
  const arrows = new Map<string, Edge>();
  for (const edge of edges.flatMap((each) => (each.isOneWay ? each : [each, reversed(each)])))
    if (!arrows.has(keyOf(edge))) arrows.set(keyOf(edge), edge);
  return new Map(Array.from(arrows.values(), (each) => [each, arrows.get(keyOf(reversed(each)))]));
}

/**
 * A two-way edge has one place in the list, so it must wait until it is next at both of its ends.
 * Where edges wait for each other in a cycle, one of them is split into two arrows.
 */
function inListedOrder(reverses: Reverses): { ordered: Edge[]; split: Edge[] } {
  // Each node's arrows that have no place yet, with the next one last.
  const unplaced = new Map<string, Edge[]>();
  for (const arrow of [...reverses.keys()].reverse()) {
    if (!unplaced.has(arrow.from)) unplaced.set(arrow.from, []);
    unplaced.get(arrow.from)!.push(arrow);
  }
  const nextFrom = (node: string): Edge | undefined => unplaced.get(node)?.at(-1);
  const placed = new Set<Edge>();
  const place = (arrow: Edge): unknown => placed.add(unplaced.get(arrow.from)!.pop()!);
  const ordered: Edge[] = [];
  const split: Edge[] = [];

  for (const first of reverses.keys()) {
    const stack = placed.has(first) ? [] : [first];
    const waiting = new Set([first.from]);
    while (stack.length > 0) {
      const arrow = stack.at(-1)!;
      const reverse = reverses.get(arrow);
      const hasPair = reverse !== undefined && reverse !== arrow && !placed.has(reverse);
      const isJoined = hasPair && nextFrom(arrow.to) === reverse;
      if (hasPair && !isJoined && !waiting.has(arrow.to)) {
        stack.push(nextFrom(arrow.to)!);
        waiting.add(arrow.to);
        continue;
      }
      place(arrow);
      if (isJoined) place(reverse);
      else if (hasPair) split.push(arrow);
      ordered.push({ ...arrow, isOneWay: reverse === arrow ? arrow.isOneWay : !isJoined });
      waiting.delete(stack.pop()!.from);
    }
  }
  return { ordered, split };
}

function allJoined(reverses: Reverses): Edge[] {
  const kept = new Set<Edge | undefined>();
  return [...reverses].flatMap(([arrow, reverse]) => {
    if (kept.has(reverse)) return [];
    kept.add(arrow);
    return { ...arrow, isOneWay: reverse === undefined };
  });
}
