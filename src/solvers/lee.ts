import type { Recorder, Steps } from '../core/recorder.ts';
import type { SearchProblem } from './search-problem.ts';

/**
 * Lee's wave writes 0 on the start, 1 around that, 2 around those, until the goal has a number.
 * The numbers then lead back to the start, by a path with the fewest moves. It takes O(V + E) time.
 */
export function* lee(problem: SearchProblem, run: Recorder): Steps {
  const wave = run.queue('wave');
  const number = run.table('distance');
  number.set(problem.start, 0);
  wave.add(problem.start);
  yield run.step('start', problem.start);

  let newest = problem.start;
  while (!problem.isGoal(newest)) {
    if (wave.isEmpty()) return run.noPath();
    const cell = wave.take();
    yield run.step('take', cell);

    for (const next of problem.neighbours(cell)) {
      if (number.has(next)) {
        yield run.step('skip', cell, next);
      } else {
        number.set(next, number.get(cell)! + 1);
        wave.add(next);
        yield run.step('add', cell, next);
        newest = next;
        if (problem.isGoal(next)) break;
      }
    }
  }

  const pathBack = run.list('pathBack');
  pathBack.push(newest);
  for (let cell = newest, n = number.get(newest)! - 1; n >= 0; n--) {
    cell = problem.predecessors(cell).find((other) => number.get(other) === n)!;
    pathBack.push(cell);
    yield run.step('back', cell);
  }
  return { result: 'found', path: pathBack.toArray().reverse() };
}
