import { Heap, type Score, type TieBreak } from '../core/containers/heap.ts';
import { NodeSet } from '../core/containers/node-set.ts';
import { compareCosts, isCheaper } from '../core/costs.ts';
import { neighboursOf, type Problem } from '../core/problem.ts';
import { TreeRun } from '../core/runs/wavefront.ts';
import type { Search, WavefrontState } from '../core/state.ts';
import { compareNames } from '../core/words.ts';
import { estimator } from './estimate.ts';
import { optionsOn, type Options, type ResolvedOptions } from './options.ts';
import { costOfMove, type Solver } from './solver.ts';

/** Makes a node's key from g, the cost of the route so far, and h, the estimate of the rest. */
type Key = (g: number, h: number) => number;

/**
 * Always visit the waiting node with the lowest key. How that key is made is all that tells
 * Dijkstra, greedy search and A* apart.
 */
export function* bestFirst(
  problem: Problem,
  options: Options,
  solver: Pick<Solver, 'id' | 'needs'>,
  key: Key,
): Search<WavefrontState> {
  const rules = optionsOn(problem, options);
  const { order, mark, goalTest, ties, reopen } = rules;
  const estimate = solver.needs.includes('estimate') ? estimator(solver, problem, rules) : () => 0;
  const origin = { solver: solver.id, rules };
  const run = new TreeRun(problem, (clock) => new Heap(clock, tieBreak(problem, ties)), origin);
  const { frontier } = run;
  const visited = new NodeSet();
  const score = (cost: number, h: number): Score => ({ key: key(cost, h), cost, estimate: h });

  frontier.add(problem.start, score(0, estimate(problem.start)));
  yield run.step('start', problem.start);
  if (goalTest === 'add' && problem.isGoal(problem.start)) return yield* run.found(problem.start);

  while (frontier.size > 0) {
    const node = frontier.take();
    if (visited.has(node)) {
      yield run.step('drop', node);
      continue;
    }
    visited.add(node);
    yield run.step('take', node);
    if (problem.isGoal(node)) return yield* run.found(node);

    const { cost } = frontier.scoreAt(node)!;
    const neighbours = neighboursOf(problem, node, order);
    for (let i = 0; i < neighbours.length; i++) {
      const next = neighbours[i];
      const best = frontier.scoreAt(next);
      const offer = score(cost + costOfMove(problem, node, next), best?.estimate ?? estimate(next));
      if (best && isCheaper(offer.key, best.key) && (reopen || !visited.has(next))) {
        visited.delete(next);
        if (mark === 'add') frontier.replace(next, offer);
        else frontier.add(next, offer);
        yield run.step('improve', node, next);
      } else if (!best || (mark === 'take' && !visited.has(next))) {
        frontier.add(next, offer);
        yield run.step('add', node, next);
        if (goalTest === 'add' && problem.isGoal(next)) return yield* run.found(next);
      } else {
        yield run.step('skip', node, next);
      }
    }
  }
  return yield* run.end('unreachable');
}

function tieBreak(problem: Problem, ties: ResolvedOptions['ties']): TieBreak | undefined {
  const breaks: Record<ResolvedOptions['ties'], TieBreak | undefined> = {
    oldest: undefined,
    newest: (_, one, other) => other - one,
    nearest: (heap, one, other) => compareCosts(heap.estimateOf(one), heap.estimateOf(other)),
    name: (heap, one, other) =>
      compareNames(problem.name(heap.nodeOf(one)), problem.name(heap.nodeOf(other))),
  };
  return breaks[ties];
}
