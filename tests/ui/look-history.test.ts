import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runToEnd } from '../../src/core/record.ts';
import { astar, bfs, defineSolver, dfs, iddfs, randomMaze } from '../../src/index.ts';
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

/** Each step moves several nodes, and names only the start. */
const UNNAMED = {
  *frontier(maze, run, kind, event) {
    const frontier = run[kind]();
    frontier.add(maze.start, 0);
    while (!frontier.isEmpty()) {
      for (const next of maze.neighbours(frontier.take()))
        if (!frontier.hasSeen(next)) frontier.add(next, next);
      yield run.step(event, maze.start);
    }
  },
  *path(maze, run, kind, event) {
    const stack = run[kind]();
    stack.push(maze.start);
    for (let moves = 0; !stack.isEmpty(); moves++) {
      const next = stack.nextNeighbour();
      if (next === undefined) stack.pop();
      else if (!stack.hasSeen(next)) stack.push(next);
      if (moves % 7 === 0) yield run.step(event, maze.start);
    }
  },
};

test.each([
  ['queue', 'take', UNNAMED.frontier],
  ['stack', 'skip', UNNAMED.frontier],
  ['priorityQueue', 'add', UNNAMED.frontier],
  ['callStack', 'move', UNNAMED.path],
])(
  "an author's %s is drawn right when a step does not name what it moves",
  (kind, event, steps) => {
    const maze = randomMaze(1, { width: 6, height: 5, density: 0 });
    const solver = defineSolver({
      id: 'mine',
      search: (board, run) => steps(board, run, kind, event),
    });
    const run = runToEnd(solver(maze), 5000);
    const history = new LookHistory(maze, run);
    history.read(Infinity);
    expect(run.now).toBeGreaterThan(5);
    for (let step = 0; step < run.now; step++) {
      history.seek(step);
      expect([...history.looks].map(statusOf)).toEqual(
        [...history.looks.keys()].map((cell) => run.statusAt(cell, step)),
      );
    }
  },
);
