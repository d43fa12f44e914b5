import type { Recorder, Steps } from '../core/recorder.ts';
import type { SearchProblem } from './search-problem.ts';

/**
 * Greedy best-first search visits the node with the lowest h, the heuristic for the cost to a goal.
 * It finds a path, not always an optimal one, in O(E + V log V) time.
 */
export function* greedy(problem: SearchProblem, run: Recorder): Steps {
  const frontier = run.priorityQueue();
  frontier.add(problem.start, problem.estimate(problem.start));
  yield run.step('start', problem.start);

  while (!frontier.isEmpty()) {
    const node = frontier.take();
    yield run.step('take', node);
    if (problem.isGoal(node)) return run.pathTo(node);

    for (const next of problem.neighbours(node)) {
      if (frontier.hasSeen(next)) {
        yield run.step('skip', node, next);
      } else {
        frontier.add(next, problem.estimate(next));
        yield run.step('add', node, next);
      }
    }
  }
  return run.noPath();
}
