import { isCheaper } from '../core/costs.ts';
import type { Node, Problem, ProblemWith } from '../core/problem.ts';
import { runToEnd } from '../core/record.ts';
import { amount } from '../core/words.ts';
import { dijkstra } from './dijkstra.ts';
import { estimateInForce, estimator } from './estimate.ts';
import type { ResolvedOptions } from './options.ts';

/** Something that a reader should know about the estimate in force. */
interface Flaw {
  readonly warning: string;
  /** Because of it, A* may miss the cheapest route. */
  readonly breaksPromise: boolean;
}

const RISK = 'so A* may miss the cheapest route.';

export function findFlaw(problem: Problem, rules: ResolvedOptions): Flaw | undefined {
  const kind = estimateInForce(problem, rules);
  if (kind === 'zero' || rules.weight === 0) return undefined;
  if (!problem.canOverestimate) return searchForFlaw(problem as Reversible, rules);

  const cause = problem.canOverestimate(kind)
    ? 'With diagonal moves'
    : rules.weight > 1 && `With a weight of ${rules.weight}`;
  if (!cause) return undefined;
  return { warning: `${cause} this estimate can overestimate, ${RISK}`, breaksPromise: true };
}

type Reversible = ProblemWith<'goals' | 'predecessors'>;

/** Holds the estimate against the true cost at every node from which a goal can be reached. */
function searchForFlaw(problem: Reversible, rules: ResolvedOptions): Flaw | undefined {
  const h = estimator({ id: 'astar' }, problem, rules);
  const truth = costsToGoal(problem);
  for (const [node, cost] of truth) {
    if (!isCheaper(cost, h(node))) continue;
    const warning = `The estimate overestimates at ${problem.name(node)} (${amount(h(node))}, where the true cost is ${amount(cost)}), ${RISK}`;
    return { warning, breaksPromise: true };
  }
  for (const to of truth.keys()) {
    const from = problem
      .predecessors(to)
      .find((node) => isCheaper(problem.cost(node, to) + h(to), h(node)));
    if (from === undefined) continue;
    const fall = `from ${problem.name(from)} to ${problem.name(to)} it falls by ${amount(h(from) - h(to))}, on a move that costs ${amount(problem.cost(from, to))}`;
    const risk = rules.reopen ? '' : ' With no reopening, A* may miss the cheapest route.';
    return {
      warning: `The estimate is inconsistent: ${fall}.${risk}`,
      breaksPromise: !rules.reopen,
    };
  }
  return undefined;
}

/** Dijkstra run backwards from an extra node 0 beyond the goals, so the others are moved up by one. */
function costsToGoal(problem: Reversible): Map<Node, number> {
  const run = runToEnd(
    dijkstra({
      start: 0,
      isGoal: () => false,
      neighbours: (node) =>
        (node === 0 ? problem.goals : problem.predecessors(node - 1)).map((other) => other + 1),
      cost: (from, to) => (from === 0 ? 0 : problem.cost(to - 1, from - 1)),
      name: String,
      node: Number,
    }),
  );
  const reached = run.visits.slice(1, run.visits.length).map((step) => run.nodeAt(step));
  return new Map(reached.map((node) => [node - 1, run.distanceAt(node, run.now)!]));
}
