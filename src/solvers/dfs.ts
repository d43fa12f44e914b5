import type { Recorder, Steps } from '../core/recorder.ts';
import type { SearchProblem } from './search-problem.ts';

/**
 * Depth-first search goes on from the newest node, and backtracks only at a dead end.
 * It visits nodes in the same order as recursion, and finds some path in O(V + E) time.
 */
export function* dfs(problem: SearchProblem, run: Recorder): Steps {
  const stack = run.callStack();
  stack.push(problem.start);
  yield run.step('start', problem.start);

  while (!stack.isEmpty()) {
    const node = stack.top();
    if (problem.isGoal(node)) return run.pathTo(node);

    const next = stack.nextNeighbour();
    if (next === undefined) {
      stack.pop();
      yield run.step('pop', stack.isEmpty() ? node : stack.top(), node);
    } else if (stack.hasSeen(next)) {
      yield run.step('skip', node, next);
    } else {
      stack.push(next);
      yield run.step('push', next);
    }
  }
  return run.noPath();
}
