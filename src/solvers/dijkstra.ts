import type { Recorder, Steps } from '../core/recorder.ts';
import type { SearchProblem } from './search-problem.ts';

/**
 * Dijkstra's algorithm visits the node with the lowest g, the cost of the path so far.
 * If no cost is negative, it finds a path of least cost, in O(E log V) time.
 */
export function* dijkstra(problem: SearchProblem, run: Recorder): Steps {
  const frontier = run.priorityQueue();
  frontier.add(problem.start, 0);
  yield run.step('start', problem.start);

  while (!frontier.isEmpty()) {
    const node = frontier.take();
    yield run.step('take', node);
    if (problem.isGoal(node)) return run.pathTo(node);

    const costSoFar = frontier.costTo(node);
    for (const next of problem.neighbours(node)) {
      const g = costSoFar + problem.cost(node, next);
      if (frontier.canLower(next, g)) {
        frontier.lower(next, g);
        yield run.step('improve', node, next);
      } else if (frontier.hasSeen(next)) {
        yield run.step('skip', node, next);
      } else {
        frontier.add(next, g);
        yield run.step('add', node, next);
      }
    }
  }
  return run.noPath();
}
