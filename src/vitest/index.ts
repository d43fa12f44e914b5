// `import 'mazewalk/vitest'` adds the matchers, and makes states and mazes readable in snapshots.
import { expect } from 'vitest';
import type { Problem } from '../core/problem.ts';
import { StateView } from '../core/state-view.ts';
import type { State } from '../core/state.ts';
import { transcriptLine } from '../core/transcript.ts';
import { writeMaze } from '../worlds/maze/write-maze.ts';
import { Grid } from '../worlds/maze/grid.ts';
import { firstDifference } from './follow.ts';
import { flawInPath } from './shortest-path.ts';

declare module 'vitest' {
  // A merged declaration must repeat the original's type parameter to the letter.
  // eslint-disable-next-line @typescript-eslint/no-explicit-any, @typescript-eslint/no-unused-vars
  interface Matchers<T = any> {
    /**
     * Step by step, each field that is yielded equals that of these states, and both end together.
     * With `returnsPath`, the generator must then return a path that is as good as theirs.
     */
    toFollow(expected: Iterable<State>, options?: { returnsPath?: boolean }): void;
    /** These nodes, or names, are a path of least cost. An empty list passes if there is no path. */
    toBeShortestPathIn(problem: Problem): void;
    /** Likewise, a path of the fewest moves, whatever they cost. */
    toHaveFewestMovesIn(problem: Problem): void;
  }
}

function verdict(flaw: string | undefined, ifNone: string): { pass: boolean; message(): string } {
  return { pass: flaw === undefined, message: () => flaw ?? ifNone };
}

expect.extend({
  toFollow: (mine: unknown, expected: Iterable<State>, options?: { returnsPath?: boolean }) =>
    verdict(
      firstDifference(mine, expected, options?.returnsPath),
      'It follows those states at every step.',
    ),
  toBeShortestPathIn: (path: unknown, problem: Problem) =>
    verdict(flawInPath('toBeShortestPathIn', path, problem), 'It is a shortest path.'),
  toHaveFewestMovesIn: (path: unknown, problem: Problem) =>
    verdict(flawInPath('toHaveFewestMovesIn', path, problem), 'It has the fewest moves.'),
});

expect.addSnapshotSerializer({
  test: (value) => value instanceof StateView,
  serialize: (state: State) => {
    const run = StateView.runOf(state);
    const place =
      state.neighbour === undefined ? '' : `at ${run.problem.name(run.nodeAt(state.index))}: `;
    return place + transcriptLine(state);
  },
});

expect.addSnapshotSerializer({
  test: (value) => value instanceof Grid,
  serialize: (grid: Grid, _, indentation) =>
    `Maze\n${writeMaze(grid).maze}`.replaceAll('\n', `\n${indentation}  `),
});
