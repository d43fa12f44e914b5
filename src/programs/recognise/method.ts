// Says which of our solvers a search behaves as.
import type { Node } from '../../core/problem.ts';
import type { Walk } from './check.ts';
import type { Ranking } from './rankings.ts';
import type { RecognisedSearch } from './recognition.ts';
import { takesFrom, type Source } from './sources/source.ts';
import type { Stored } from './stored.ts';
import { groupBy } from './values.ts';
import { followsWall } from './walker.ts';

export interface Method {
  readonly method: string | undefined;
  readonly takes: RecognisedSearch['frontier']['takes'];
  readonly ranking?: Ranking;
}

const TAKES_FRONT = /\.(popleft\(|shift\(|pop\(\s*0\s*\))/;

const BEST_FIRST = { g: 'dijkstra', f: 'astar', h: 'greedy', other: undefined };

/** `takingLine` is the text of the line that takes from the frontier. */
export function methodOf(
  walk: Walk,
  stored: Stored,
  rankings: readonly Ranking[],
  takingLine = '',
): Method {
  const { source } = walk;
  if (source.kind === 'calls' || source.kind === 'path')
    return { method: reachesGoalAgain(walk) ? 'all-paths' : 'dfs', takes: 'path' };

  if (source.kind === 'walker')
    return { method: followsWall(walk) ? 'wall-follower' : undefined, takes: 'path' };

  const [isQueue, isStack] = [
    takesFrom(walk.operations, 'oldest'),
    takesFrom(walk.operations, 'newest'),
  ];
  if (source.kind === 'rings' && goesByLevel(walk))
    return { method: 'bfs', takes: isQueue ? 'oldest' : 'any' };
  const ranking = rankings.find((each) => !(isQueue || isStack) || isMeant(each, walk, stored));
  if (ranking) return { method: BEST_FIRST[ranking.by], takes: 'lowest', ranking };
  if (isQueue && isStack) return byOperation(source, takingLine);
  if (isStack) {
    const putsBack = walk.addedBy.some((by, entry) => by?.node === walk.nodes[entry]);
    return { method: putsBack && !hasLoops(walk) ? 'dfs' : 'stack-search', takes: 'newest' };
  }
  const isBreadthFirst = (isQueue || !isWeighted(walk, stored)) && goesByLevel(walk);
  return { method: isBreadthFirst ? 'bfs' : undefined, takes: isQueue ? 'oldest' : 'any' };
}

/** A queue or a stack may happen to give its entries in the order of some number. */
function isMeant({ by, isFirstItem, heuristic }: Ranking, walk: Walk, stored: Stored): boolean {
  const { nodes, addedBy, source } = walk;
  if (by === 'other' || source.objects[0]?.type === 'deque') return false;
  if (by !== 'g') return isFirstItem || heuristic !== undefined;

  const countsMoves = stored.distances[0]?.cost === undefined;
  const startsWithAll = nodes.length > 2 && !addedBy.some(Boolean);
  return isWeighted(walk, stored) || startsWithAll || (isFirstItem === true && !countsMoves);
}

/** Whether the distances that it keeps are sums of costs, and not counts of moves. */
function isWeighted({ order, moves }: Walk, { distances }: Stored): boolean {
  const cost = distances[0]?.cost ?? (() => 1);
  return order.some((from) => moves.neighbours(from).some((to) => cost(from, to) !== 1));
}

/** Whether no node is visited before one that is fewer moves from the start. */
function goesByLevel({ visits, addedBy, moves, operations, nodes }: Walk): boolean {
  const starts = operations.slice(
    0,
    operations.findIndex(({ event }) => event === 'take'),
  );
  const levels = new Map<Node, number>(starts.map(({ entry }) => [nodes[entry], 0]));
  const added = new Set(nodes);
  const visited = new Set<Node>();
  let level = 0;
  for (const { node, entry } of visits) {
    if (visited.has(node)) continue;
    visited.add(node);
    const by = addedBy[entry];
    if (!levels.has(node)) levels.set(node, by ? levels.get(by.node)! + 1 : level);
    if (levels.get(node)! < level) return false;
    level = levels.get(node)!;
    for (const next of moves.neighbours(node))
      if (added.has(next) && !levels.has(next)) levels.set(next, level + 1);
  }
  return [...levels].every(([node, each]) => each >= level || visited.has(node));
}

function hasLoops({ order, board }: Walk): boolean {
  return order.some((node) => board.mayMove(node, node));
}

/** Whether it comes twice to a node from which it does not go on, although it could. */
function reachesGoalAgain({ visits, moves }: Walk): boolean {
  const expanded = new Set(visits.filter(({ isExpanded }) => isExpanded).map(({ node }) => node));
  const ends = visits.map(({ node }) => node).filter((node) => !expanded.has(node));
  const revisits = visits.filter(({ isExpanded }) => isExpanded).length > expanded.size;
  return [...groupBy(ends, (node) => node)].some(
    ([node, { length }]) => length > 1 && (revisits || moves.neighbours(node).length > 0),
  );
}

/** With one node waiting at a time every rule takes the same, so only the built-in operation can tell. */
function byOperation({ objects }: Source, text: string): Method {
  const [object] = objects;
  const line = objects.length === 1 ? text : '';
  if (object?.type === 'Queue' || TAKES_FRONT.test(line)) return { method: 'bfs', takes: 'oldest' };
  if (object?.type === 'LifoQueue' || (object?.isSequence && /\.pop\(\s*(-1)?\s*\)/.test(line)))
    return { method: 'stack-search', takes: 'newest' };
  return { method: undefined, takes: 'oldest' };
}
