import { isCheaper } from '../core/costs.ts';
import type { Recorder, Steps } from '../core/recorder.ts';
import type { SearchProblem } from './search-problem.ts';

/**
 * IDA* repeats depth-first search with a limit on f = g + h. Each round raises the limit to the
 * lowest f that was over it. If the heuristic never overestimates, it finds a path of least cost.
 */
export function* idaStar(problem: SearchProblem, run: Recorder): Steps {
  const stack = run.callStack({ forgets: 'round' });
  const limit = run.counter('limit', problem.estimate(problem.start));

  while (true) {
    let nextLimit = Infinity;
    stack.push(problem.start);
    yield run.step('start', problem.start);
    if (problem.isUnsolvable()) break;

    while (!stack.isEmpty()) {
      const node = stack.top();
      if (problem.isGoal(node)) return run.pathTo(node);

      const next = stack.nextNeighbour();
      if (next === undefined) {
        stack.pop();
        yield run.step('pop', stack.isEmpty() ? node : stack.top(), node);
        continue;
      }
      const f = stack.cost() + problem.cost(node, next) + problem.estimate(next);
      const makesCycle = stack.has(next);
      if (makesCycle || isCheaper(limit.value, f)) {
        if (!makesCycle) nextLimit = Math.min(nextLimit, f);
        yield run.step('skip', node, next);
      } else {
        stack.push(next);
        yield run.step('push', next);
      }
    }
    if (nextLimit === Infinity) break;

    limit.value = nextLimit;
    stack.newRound();
    yield run.step('deepen', problem.start);
  }
  return run.noPath();
}
