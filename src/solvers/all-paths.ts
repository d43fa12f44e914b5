import type { Recorder, Steps } from '../core/recorder.ts';
import type { SearchProblem } from './search-problem.ts';

const MOST_PATHS = 10_000;

/**
 * Lists every path that has no cycle: depth-first search that unmarks a node when it backtracks, so
 * that other paths can use it. The time can grow exponentially, so it stops at 10,000 paths.
 */
export function* allPaths(problem: SearchProblem, run: Recorder): Steps {
  const stack = run.callStack({ forgets: 'popped' });
  const paths = run.pathList('paths', stack);
  stack.push(problem.start);
  yield run.step('start', problem.start);

  while (!stack.isEmpty()) {
    const node = stack.top();
    if (problem.isGoal(node)) {
      paths.add();
      yield run.step('route', node);
      if (paths.count === MOST_PATHS) break;
    }

    const next = problem.isGoal(node) ? undefined : stack.nextNeighbour();
    if (next === undefined) {
      stack.pop();
      yield run.step('pop', stack.isEmpty() ? node : stack.top(), node);
    } else if (stack.has(next)) {
      yield run.step('skip', node, next);
    } else {
      stack.push(next);
      yield run.step('push', next);
    }
  }
  return { result: paths.count > 0 ? 'found' : 'unreachable' };
}
