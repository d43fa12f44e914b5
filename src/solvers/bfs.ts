import type { Recorder, Steps } from '../core/recorder.ts';
import type { SearchProblem } from './search-problem.ts';

/**
 * Breadth-first search visits the node that has waited longest.
 * It finds a path with the fewest moves, in O(V + E) time.
 */
export function* bfs(problem: SearchProblem, run: Recorder): Steps {
  const queue = run.queue();
  queue.add(problem.start);
  yield run.step('start', problem.start);

  while (!queue.isEmpty()) {
    const node = queue.take();
    yield run.step('take', node);
    if (problem.isGoal(node)) return run.pathTo(node);

    for (const next of problem.neighbours(node)) {
      if (queue.hasSeen(next)) {
        yield run.step('skip', node, next);
      } else {
        queue.add(next);
        yield run.step('add', node, next);
      }
    }
  }
  return run.noPath();
}
