import type { Clock } from '../core/containers/clock.ts';
import { NodeSet } from '../core/containers/node-set.ts';
import type { Pile } from '../core/containers/pile.ts';
import type { Queue } from '../core/containers/queue.ts';
import { neighboursOf, type Problem } from '../core/problem.ts';
import { TreeRun } from '../core/runs/wavefront.ts';
import type { Search, WavefrontState } from '../core/state.ts';
import { optionsOn, type Options } from './options.ts';

/**
 * Take a node from the frontier, and add its neighbours that are not marked. With a queue this is
 * breadth-first search, and with a stack it is stack search. Nothing else differs.
 */
export function* frontierSearch(
  problem: Problem,
  options: Options,
  solver: string,
  makeFrontier: (clock: Clock) => Queue | Pile,
): Search<WavefrontState> {
  const rules = optionsOn(problem, options);
  const { order, mark, goalTest } = rules;
  const run = new TreeRun(problem, makeFrontier, { solver, rules });
  const { frontier } = run;
  const marked = new NodeSet();

  frontier.add(problem.start);
  if (mark === 'add') marked.add(problem.start);
  yield run.step('start', problem.start);
  if (goalTest === 'add' && problem.isGoal(problem.start)) return yield* run.found(problem.start);

  while (frontier.size > 0) {
    const node = frontier.take();
    if (mark === 'take' && marked.has(node)) {
      yield run.step('drop', node);
      continue;
    }
    marked.add(node);
    yield run.step('take', node);
    if (problem.isGoal(node)) return yield* run.found(node);

    const neighbours = neighboursOf(problem, node, order);
    for (let i = 0; i < neighbours.length; i++) {
      const next = neighbours[i];
      if (marked.has(next)) {
        yield run.step('skip', node, next);
        continue;
      }
      frontier.add(next);
      if (mark === 'add') marked.add(next);
      yield run.step('add', node, next);
      if (goalTest === 'add' && problem.isGoal(next)) return yield* run.found(next);
    }
  }
  return yield* run.end('unreachable');
}
