// Chooses which of our solvers a program can be put beside.
import { compareCosts } from '../../core/costs.ts';
import { DIRECTIONS } from '../../core/direction.ts';
import { hasEdge, type Node } from '../../core/problem.ts';
import type { RecognisedSearch } from '../../programs/recognise/recognition.ts';
import { estimatesFor } from '../../solvers/common/heuristic.ts';
import type { SolverConfig } from '../../solvers/config.ts';
import { findSolver, SOLVERS } from '../../solvers/find-solver.ts';
import { unmetNeed } from '../../solvers/needs.ts';
import { OPTIONS, resolveOptions } from '../../solvers/options.ts';
import type { Solver } from '../../solvers/solver.ts';

const OFFERED = ['bfs', 'dfs', 'stack-search', 'dijkstra', 'greedy', 'astar'];
const LIKELIEST = {
  oldest: 'bfs',
  newest: 'stack-search',
  lowest: 'dijkstra',
  any: 'bfs',
  path: 'dfs',
};
/** What a search for the cheapest path behaves as when it takes the wrong node. */
const BLIND = [undefined, 'bfs', 'stack-search'];

/** Whether its frontier is only the walk so far. */
export function isWalker({ frontier, method }: RecognisedSearch): boolean {
  const isList = frontier.takes === 'path' && !frontier.isCallStack;
  return method === 'wall-follower' || (isList && method === undefined);
}

/** Those that can run on the program's board. */
export function comparableSolvers(search: RecognisedSearch): Solver[] {
  const { board, method } = search;
  if (isWalker(search)) return sameWalker(search) ? [findSolver('wall-follower')] : [];
  return SOLVERS.filter(
    ({ id, needs }) =>
      (OFFERED.includes(id) || id === method) &&
      !unmetNeed(needs.includes('estimate') ? [...needs, 'goals'] : needs, board),
  );
}

/** The one that the program most likely means to be. */
export function likeliestSolver(search: RecognisedSearch): Solver | undefined {
  const { method, frontier } = search;
  const solvers = comparableSolvers(search);
  const meant = BLIND.includes(method) ? cheapestFirst(search) : [];
  const ids = [...meant, method, LIKELIEST[frontier.takes], 'bfs'];
  return ids.flatMap((id) => solvers.filter((each) => each.id === id))[0] ?? solvers[0];
}

/** Dijkstra if it stores sums of costs, and before that A* if its priorities add something to them. */
function cheapestFirst({ board, changes }: RecognisedSearch): string[] {
  const [distances, priorities] = [new Map<Node, number>(), new Map<Node, number>()];
  let [sumsCosts, hasHeuristic] = [false, false];
  let current: Node | undefined;
  for (const change of changes) {
    const { node } = change;
    if (change.event === 'priority') priorities.set(node, change.priority);
    if (change.event === 'take') {
      current = node;
      const [priority, distance] = [priorities.get(node), distances.get(node)];
      if (priority !== undefined && distance !== undefined)
        hasHeuristic ||= compareCosts(priority, distance) > 0;
    }
    if (change.event !== 'distance') continue;
    if (!sumsCosts && current !== undefined && hasEdge(board, current, node)) {
      const cost = board.cost(current, node);
      const sum = (distances.get(current) ?? 0) + cost;
      sumsCosts = cost !== 1 && compareCosts(change.distance, sum) === 0;
    }
    distances.set(node, change.distance);
  }
  const isGuided = hasHeuristic || (sumsCosts && estimatesFor(board).includes('given'));
  return [...(isGuided ? ['astar'] : []), ...(sumsCosts ? ['dijkstra'] : [])];
}

/**
 * Our wall follower, set to make the program's very walk, if it can be. Two right ones may set off or give up
 * differently, so a difference would tell nothing.
 */
export function sameWalker({ board, changes }: RecognisedSearch): SolverConfig | undefined {
  const solver = findSolver('wall-follower');
  if (unmetNeed(solver.needs, board)) return undefined;
  const walk = changes.filter(({ event }) => event === 'push').map(({ node }) => node);
  const orders = DIRECTIONS.map((_, i) => [...DIRECTIONS.slice(i), ...DIRECTIONS.slice(0, i)]);
  return OPTIONS.hand
    .values!.flatMap((hand) => orders.map((order) => resolveOptions({ hand, order })))
    .map((options) => ({ solver, options }))
    .find(({ options }) => {
      const search = solver.search(board, options);
      const { run } = search;
      while (!run.outcome && run.visits.length <= walk.length) search.advance(walk.length + 1);
      const isSame = (node: Node, i: number): boolean => run.nodeAt(run.visits.get(i)) === node;
      return run.visits.length === walk.length && walk.every(isSame);
    });
}
