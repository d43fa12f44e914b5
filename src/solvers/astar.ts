import type { Recorder, Steps } from '../core/recorder.ts';
import type { SearchProblem } from './search-problem.ts';

/**
 * A* visits the node with the lowest f = g + h: the cost so far, plus a heuristic for the rest.
 * If the heuristic never overestimates, it finds a path of least cost.
 */
export function* astar(problem: SearchProblem, run: Recorder): Steps {
  const frontier = run.priorityQueue();
  frontier.add(problem.start, problem.estimate(problem.start));
  yield run.step('start', problem.start);

  while (!frontier.isEmpty()) {
    const node = frontier.take();
    yield run.step('take', node);
    if (problem.isGoal(node)) return run.pathTo(node);

    const costSoFar = frontier.costTo(node);
    for (const next of problem.neighbours(node)) {
      const g = costSoFar + problem.cost(node, next);
      const f = g + problem.estimate(next);
      if (frontier.canLower(next, f)) {
        frontier.lower(next, f);
        yield run.step('improve', node, next);
      } else if (frontier.hasSeen(next)) {
        yield run.step('skip', node, next);
      } else {
        frontier.add(next, f);
        yield run.step('add', node, next);
      }
    }
  }
  return run.noPath();
}
