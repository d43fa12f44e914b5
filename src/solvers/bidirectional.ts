import type { Recorder, Steps } from '../core/recorder.ts';
import type { SearchProblem } from './search-problem.ts';

/**
 * Bidirectional BFS searches from the start and back from the goals, until the two searches meet.
 * They take turns a whole level at a time, so it finds a path with the fewest moves.
 */
export function* bidirectional(problem: SearchProblem, run: Recorder): Steps {
  const [forward, backward] = run.twoQueues();
  forward.add(problem.start);
  for (const goal of problem.goals) backward.add(goal);
  yield run.step('start', problem.start);
  if (problem.isGoal(problem.start)) return run.pathTo(problem.start);

  let [queue, other] = [forward, backward];
  while (!queue.isEmpty() && !other.isEmpty()) {
    for (let leftInLevel = queue.size; leftInLevel > 0; leftInLevel--) {
      const node = queue.take();
      yield run.step('take', node);

      const isForward = queue === forward;
      for (const next of isForward ? problem.neighbours(node) : problem.predecessors(node)) {
        if (other.hasSeen(next)) {
          yield run.step('meet', node, next);
          const firstHalf = forward.pathTo(isForward ? node : next);
          const secondHalf = backward.pathTo(isForward ? next : node).reverse();
          return { result: 'found', path: [...firstHalf, ...secondHalf] };
        } else if (queue.hasSeen(next)) {
          yield run.step('skip', node, next);
        } else {
          queue.add(next);
          yield run.step('add', node, next);
        }
      }
    }
    [queue, other] = [other, queue];
  }
  return run.noPath();
}
