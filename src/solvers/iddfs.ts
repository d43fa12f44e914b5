import type { Node } from '../core/problem.ts';
import type { Recorder, Steps } from '../core/recorder.ts';
import type { SearchProblem } from './search-problem.ts';

/**
 * Iterative deepening repeats depth-first search with a limit of 0 moves, then 1, then 2, and so on.
 * It finds a path with the fewest moves. In one round, it visits a node again only at a smaller depth.
 */
export function* iddfs(problem: SearchProblem, run: Recorder): Steps {
  const stack = run.callStack({ forgets: 'round' });
  const limit = run.counter('limit', 0);
  const reached = new Set<Node>();

  while (true) {
    const reachedBefore = reached.size;
    reached.add(problem.start);
    stack.push(problem.start);
    yield run.step('start', problem.start);

    while (!stack.isEmpty()) {
      const node = stack.top();
      if (problem.isGoal(node)) return run.pathTo(node);

      const depthOfNext = stack.size;
      const next = depthOfNext <= limit.value ? stack.nextNeighbour() : undefined;
      if (next === undefined) {
        stack.pop();
        yield run.step('pop', stack.isEmpty() ? node : stack.top(), node);
      } else if (stack.depthOf(next) <= depthOfNext) {
        yield run.step('skip', node, next);
      } else {
        reached.add(next);
        stack.push(next);
        yield run.step('push', next);
      }
    }
    if (reached.size === reachedBefore) return run.noPath();

    limit.value += 1;
    stack.newRound();
    yield run.step('deepen', problem.start);
  }
}
