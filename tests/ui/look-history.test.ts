import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runToEnd } from '../../src/core/record.ts';
import { astar, bfs, dfs, iddfs, randomMaze } from '../../src/index.ts';
import { cellOf, LookHistory } from '../../src/ui/boards/large/look-history.ts';
import { ACTIVE, VISITED, WAITING } from '../../src/timeline/scene/maze/looks.ts';
import { seeded } from '../support/boards.ts';

const statusOf = (look) =>
  look === WAITING
    ? 'waiting'
    : look === ACTIVE
      ? 'active'
      : look >= VISITED
        ? 'visited'
        : 'unseen';

test('after any seeks, the looks are the statuses of that step, and every changed cell is named', () => {
  const solvers = fc.constantFrom(bfs, dfs, astar, iddfs);
  const seeks = fc.array(fc.nat(), { minLength: 8, maxLength: 8 });
  fc.assert(
    fc.property(solvers, fc.nat(999), seeks, (solver, seed, steps) => {
      const maze = randomMaze(seed, { width: 14, height: 11, density: 15 });
      const run = runToEnd(solver(maze), 5000);
      const history = new LookHistory(maze, run);
      history.read(Infinity);
      const cells = [...history.looks.keys()];
      for (const step of steps.map((each) => (each % (run.now + 1)) - 1)) {
        const before = history.looks.slice();
        const named = new Set([...history.seek(step)].map(cellOf));
        expect([...history.looks].map(statusOf)).toEqual(
          cells.map((cell) => run.statusAt(cell, step)),
        );
        expect(
          cells.filter((cell) => before[cell] !== history.looks[cell] && !named.has(cell)),
        ).toEqual([]);
      }
    }),
    seeded(60),
  );
});
