import { turn, type Direction } from '../core/direction.ts';
import { directionsIn } from '../core/problem.ts';
import type { Recorder, Steps } from '../core/recorder.ts';
import { firstHeading } from './common/headings.ts';
import type { ResolvedOptions } from './options.ts';
import type { SearchProblem } from './search-problem.ts';

/**
 * Trémaux's algorithm marks every passage that it walks, and never takes one that has two marks.
 * It finds a goal if there is a path, even in a maze with cycles, in O(E) time.
 */
export function* tremaux(problem: SearchProblem, run: Recorder, { order }: ResolvedOptions): Steps {
  const { compass } = problem;
  const walker = run.walker();
  const marks = run.edgeTable('marks');
  walker.moveTo(problem.start, firstHeading(compass, problem.start, { order, hand: 'right' }));
  yield run.step('start', problem.start);

  while (!problem.isGoal(walker.node)) {
    const { node, heading } = walker;
    const exits = directionsIn(order).filter((way) => compass.step(node, way) !== undefined);
    const marksOn = (way: Direction): number => marks.get(node, compass.step(node, way)!) ?? 0;
    const exitWith = (count: number): Direction | undefined =>
      exits.find((way) => marksOn(way) === count);

    const back = turn(heading, 'back');
    const wasHereBefore = exits.some((way) => way !== back && marksOn(way) > 0);
    const way = wasHereBefore && marksOn(back) === 1 ? back : (exitWith(0) ?? exitWith(1));
    if (way === undefined) return run.noPath();

    const next = compass.step(node, way)!;
    marks.set(node, next, marksOn(way) + 1);
    walker.moveTo(next, way);
    yield run.step('move', next);
  }
  return run.pathTo(walker.node);
}
