// Checks that a source, read as nodes of a board, is a search of that board.
import type { Node } from '../../core/problem.ts';
import { countBy, type Time } from '../heap-object.ts';
import { OUTSIDE, type Board, type Locator, type Moves } from './boards/board.ts';
import { followSource, type Visit } from './follow-source.ts';
import { beginsVisit, type Operation, type Source } from './sources/source.ts';

/** A search that fits its board. Walls and cells outside the maze are left out of it. */
export interface Walk {
  readonly source: Source;
  readonly board: Board;
  readonly locator: Locator;
  readonly moves: Moves;
  /** The node of each entry. */
  readonly nodes: readonly Node[];
  /** For each entry, the visit during which it was added. */
  readonly addedBy: readonly (Visit | undefined)[];
  /** A take that only finds a visited node is a `drop` here. */
  readonly operations: readonly Operation[];
  readonly visits: readonly Visit[];
  /** Each node once. */
  readonly order: readonly Node[];
  /** How many of them it expanded, and how many it did not expand although they have neighbours. */
  readonly expanded: number;
  readonly idle: number;
  /** How many open neighbours it never added, which a true reading of the board would explain. */
  readonly missed: number;
  /** The share of its looks at the board that were at or beside the node being visited. */
  readonly nearness: number;
}

/** A search may leave some nodes unexpanded, such as goals and those at a depth limit. */
const MOST_IDLE = 0.5;
const LEAST_NEAR = 0.8;

export function checkWalk(source: Source, board: Board, locator: Locator): Walk | undefined {
  const followed = followSource(source, board, locator);
  if (!followed) return undefined;
  const { nodes, addedBy, visits: raw } = followed;
  const inside = raw.filter(({ node }) => node !== OUTSIDE);
  if (inside.length === 0 || raw[0] !== inside[0]) return undefined;

  const last = inside.at(-1)!;
  const lastExpanded = inside.findLast(({ isExpanded }) => isExpanded);
  const nodesOf = (some: readonly Visit[]): Set<Node> => new Set(some.map(({ node }) => node));
  const expanded = inside.filter(({ isExpanded }) => isExpanded);
  // A search that stops may not have tried all the neighbours of the nodes that it was working on.
  const finished = nodesOf(expanded.filter(({ end }) => end <= lastExpanded!.time));
  const added = new Set(nodes);
  const until = Math.min(lastExpanded?.end ?? 0, source.end);
  const looks = board.looks.slice(countBy(board.looks, raw[0].time), countBy(board.looks, until));
  const moves = board.movesFor({
    start: raw[0].node,
    last: last.node,
    added,
    looked: new Set(looks.map(({ node }) => node)),
    taken: nodesOf(inside),
    expanded: nodesOf(expanded),
    finished,
    edges: nodes.flatMap((node, entry) => {
      const from = addedBy[entry]?.node;
      return from === undefined || from === node || node === OUTSIDE ? [] : [[from, node] as const];
    }),
  });

  const isShown = (entry: number): boolean =>
    nodes[entry] !== OUTSIDE && moves.isOpen(nodes[entry]);
  const shown = trueVisits(
    inside.filter(({ entry }) => isShown(entry)),
    source,
  );
  const visits = source.kind === 'calls' ? upToGoal(shown, moves) : shown;
  const order = [...nodesOf(visits)];
  const tried = order.filter((node) => node !== last.node && moves.neighbours(node).length > 0);
  const everExpanded = nodesOf(expanded);
  const idle = tried.filter((node) => !everExpanded.has(node)).length;
  if (idle > tried.length * MOST_IDLE) return undefined;
  if (!isConnected(visits, addedBy, board, moves, source)) return undefined;

  const looking = inside.filter(({ looks }) => looks > 0);
  const near = looking.filter(({ nearLooks }) => nearLooks > 0);
  if (near.length < looking.length * LEAST_NEAR) return undefined;
  const sum = (count: (visit: Visit) => number): number => inside.reduce((n, v) => n + count(v), 0);
  const nearness = sum(({ nearLooks }) => nearLooks) / (sum(({ looks }) => looks) || 1);
  const missed = new Set(
    [...finished].flatMap((node) => moves.neighbours(node)).filter((node) => !added.has(node)),
  ).size;

  const visited = new Set(visits.map(({ entry }) => entry));
  const operations = source.operations.flatMap((operation): Operation[] => {
    const { event, entry } = operation;
    if (event === 'push' || event === 'pop') return visited.has(entry) ? [operation] : [];
    if (!isShown(entry)) return [];
    return [event === 'take' && !visited.has(entry) ? { ...operation, event: 'drop' } : operation];
  });
  const walk = { source, board, locator, moves, nodes, addedBy, operations, visits, order };
  return { ...walk, expanded: everExpanded.size, idle, missed, nearness };
}

/** To take or enter a visited node, and do nothing there, is no visit. A goal is reached each time. */
function trueVisits(visits: readonly Visit[], { kind }: Source): Visit[] {
  const seen = new Map<Node, boolean>();
  return visits.filter(({ node, isExpanded }) => {
    const wasExpanded = seen.get(node);
    seen.set(node, isExpanded || wasExpanded === true);
    return isExpanded || wasExpanded === undefined || (kind === 'calls' && !wasExpanded);
  });
}

/** Once the goal is found, a flag may make the remaining calls return at once. */
function upToGoal(visits: Visit[], moves: Moves): Visit[] {
  const last = visits.findLastIndex(({ isExpanded }) => isExpanded);
  const goal = visits.findIndex(({ node }, i) => i > last && moves.standsOut(node));
  return goal < 0 ? visits : visits.slice(0, goal + 1);
}

/**
 * Each node must be a neighbour of one visited earlier. The exceptions are the several starts of
 * one search, and a new start once nothing more can be reached.
 */
function isConnected(
  visits: readonly Visit[],
  addedBy: Walk['addedBy'],
  board: Board,
  moves: Moves,
  { operations, kind }: Source,
): boolean {
  const starts = operations.findIndex(beginsVisit);
  const holdsAllNodes = kind !== 'table' && starts > Math.max(2, board.size / 2);
  const visited = new Set<Node>();
  const reachable = new Set<Node>();
  for (const { node, entry } of visits) {
    const isStart = entry < starts && !holdsAllNodes;
    const isReached = addedBy[entry] || reachable.has(node) || visited.has(node);
    if (!isReached && !isStart && reachable.size > 0) return false;
    reachable.delete(node);
    if (visited.has(node)) continue;
    visited.add(node);
    for (const next of moves.neighbours(node)) if (!visited.has(next)) reachable.add(next);
  }
  return true;
}

/** The visit that was going on at a time. */
export function visitAt({ visits }: Walk, time: Time): Visit | undefined {
  let visit: Visit | undefined = visits[countBy(visits, time) - 1];
  while (visit && visit.end < time) visit = visit.caller;
  return visit;
}
