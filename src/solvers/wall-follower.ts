import { turn } from '../core/direction.ts';
import type { Recorder, Steps } from '../core/recorder.ts';
import { firstHeading, handOnWall, sidesToTry } from './common/headings.ts';
import type { ResolvedOptions } from './options.ts';
import type { SearchProblem } from './search-problem.ts';

/**
 * The wall follower keeps one hand on the wall. It reaches a goal that lies along that wall, and
 * otherwise walks in a cycle. The walker remembers nothing: `seen` is only there to end the run.
 */
export function* wallFollower(
  problem: SearchProblem,
  run: Recorder,
  options: ResolvedOptions,
): Steps {
  const { compass } = problem;
  const walker = run.walker();
  const seen = new Set<string>();
  walker.moveTo(problem.start, firstHeading(compass, problem.start, options));
  yield run.step('start', problem.start);

  walk: while (!problem.isGoal(walker.node)) {
    const { node, heading } = walker;
    if (seen.has(`${node} ${heading}`)) return { result: 'looping' };
    seen.add(`${node} ${heading}`);

    const isOnWall = handOnWall(compass, node, heading, options.hand);
    for (const side of sidesToTry(isOnWall, options.hand)) {
      const direction = turn(heading, side);
      const next = compass.step(node, direction);
      if (next !== undefined) {
        walker.moveTo(next, direction);
        yield run.step('move', next);
        continue walk;
      }
      walker.feelWall(direction);
      yield run.step('blocked', node);
    }
    return run.noPath();
  }
  return run.pathTo(walker.node);
}
