import type { Recorder, Steps } from '../core/recorder.ts';
import type { SearchProblem } from './search-problem.ts';

/**
 * Stack search is breadth-first search with a stack in place of the queue.
 * It finds a path, not always a short one, in O(V + E) time.
 */
export function* stackSearch(problem: SearchProblem, run: Recorder): Steps {
  const stack = run.stack();
  stack.add(problem.start);
  yield run.step('start', problem.start);

  while (!stack.isEmpty()) {
    const node = stack.take();
    yield run.step('take', node);
    if (problem.isGoal(node)) return run.pathTo(node);

    for (const next of problem.neighbours(node)) {
      if (stack.hasSeen(next)) {
        yield run.step('skip', node, next);
      } else {
        stack.add(next);
        yield run.step('add', node, next);
      }
    }
  }
  return run.noPath();
}
