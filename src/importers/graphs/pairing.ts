// Leaves one edge for each move, and joins opposite arrows into edges that run both ways.
import type { Node } from '../../core/problem.ts';
import { msg } from '../../locales/importers.ts';
import type { Message } from '../../locales/message.ts';
import { MAX_EDGES, movesAlong, type Link } from '../../worlds/graph/graph.ts';

/** For each arrow, the one that goes back at the same cost. */
type Reverses = ReadonlyMap<Link, Link | undefined>;
export type EndNames = (link: Link) => Record<'from' | 'to', string>;

const reversed = (link: Link): Link => ({ ...link, from: link.to, to: link.from });
const keyOf = ({ from, to, cost }: Link): string => `${from},${to},${cost}`;

/** Of the links that allow one move, the cheapest counts. One that runs both ways may keep only one. */
export function withoutParallelEdges(links: Link[], endsOf: EndNames, notes: Message[]): Link[] {
  const best = new Map<string, Link>();
  let parallel: Link | undefined;
  for (const link of links)
    for (const move of movesAlong(link).map(String)) {
      const { cost = Infinity } = best.get(move) ?? {};
      if (link.cost < cost) best.set(move, link);
      if (link.cost !== cost && cost < Infinity) parallel ??= link;
    }
  if (parallel) notes.push(msg('graphFile.parallel', endsOf(parallel)));
  return links.flatMap((link) => {
    const moves = movesAlong(link);
    const kept = moves.filter((move) => best.get(String(move)) === link);
    if (kept.length === moves.length) return link;
    return kept.map(([from, to]) => ({ ...link, from, to, isOneWay: true }));
  });
}

/** Each node keeps its neighbours in the order in which they are listed. */
export function paired(links: Link[], endsOf: EndNames, notes: Message[]): Link[] {
  const reverses = arrowsOf(links);
  const { ordered, split } = inListedOrder(reverses);
  if (ordered.length > MAX_EDGES) {
    notes.push(msg('graphFile.orderLost'));
    return allJoined(reverses);
  }
  const more = split.length - 1;
  if (more >= 0) notes.push(msg('graphFile.twoArrows', { ...endsOf(split[0]), more }));
  return ordered;
}

function arrowsOf(edges: readonly Link[]): Reverses {
  const arrows = new Map<string, Link>();
  for (const edge of edges.flatMap((each) => (each.isOneWay ? each : [each, reversed(each)])))
    if (!arrows.has(keyOf(edge))) arrows.set(keyOf(edge), edge);
  return new Map(Array.from(arrows.values(), (each) => [each, arrows.get(keyOf(reversed(each)))]));
}

/**
 * A two-way edge has one place in the list, so it must wait until it is next at both of its ends.
 * Where edges wait for each other in a cycle, one of them is split into two arrows.
 */
function inListedOrder(reverses: Reverses): { ordered: Link[]; split: Link[] } {
  // Each node's arrows that have no place yet, with the next one last.
  const unplaced = new Map<Node, Link[]>();
  for (const arrow of [...reverses.keys()].reverse()) {
    if (!unplaced.has(arrow.from)) unplaced.set(arrow.from, []);
    unplaced.get(arrow.from)!.push(arrow);
  }
  const nextFrom = (node: Node): Link | undefined => unplaced.get(node)?.at(-1);
  const placed = new Set<Link>();
  const place = (arrow: Link): unknown => placed.add(unplaced.get(arrow.from)!.pop()!);
  const ordered: Link[] = [];
  const split: Link[] = [];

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

function allJoined(reverses: Reverses): Link[] {
  const kept = new Set<Link | undefined>();
  return [...reverses].flatMap(([arrow, reverse]) => {
    if (kept.has(reverse)) return [];
    kept.add(arrow);
    return { ...arrow, isOneWay: reverse === undefined };
  });
}
