import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runToEnd } from '../../src/core/record.ts';
import { astar, bfs, dfs, iddfs, randomMaze } from '../../src/index.ts';
import { cellOf, Film } from '../../src/ui/boards/large/film.ts';
import { ACTIVE, VISITED, WAITING } from '../../src/ui/boards/large/looks.ts';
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
      const film = new Film(maze, run);
      film.read(Infinity);
      const cells = [...film.looks.keys()];
      for (const step of steps.map((each) => (each % (run.now + 1)) - 1)) {
        const before = film.looks.slice();
        const named = new Set([...film.seek(step)].map(cellOf));
        expect([...film.looks].map(statusOf)).toEqual(
          cells.map((cell) => run.statusAt(cell, step)),
        );
        expect(
          cells.filter((cell) => before[cell] !== film.looks[cell] && !named.has(cell)),
        ).toEqual([]);
      }
    }),
    seeded(60),
  );
});
