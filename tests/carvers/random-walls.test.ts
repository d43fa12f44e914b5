import { expect, test } from 'vitest';
import { finish, randomWalls, scatterWithPath } from '../../src/carvers/random-walls.ts';
import { bfs, parseMaze, record } from '../../src/index.ts';

const empty = parseMaze('............\n'.repeat(12), { start: 'A1', goal: 'L12' });
const wallsOf = (grid) =>
  Array.from({ length: grid.size }, (_, node) => node).filter((node) => grid.terrain(node) === 0);
const hasRoute = (grid) => record(bfs(grid)).outcome.result === 'found';

test('density runs from no walls to all but the endpoints, and only ever adds walls', () => {
  const boards = [0, 20, 35, 70, 100].map((density) => wallsOf(randomWalls(empty, density, 9)));
  expect([boards[0].length, boards[4].length]).toEqual([0, 142]);
  boards.slice(1).forEach((walls, i) => expect(walls).toEqual(expect.arrayContaining(boards[i])));
});

test('at density 35, about 35 in 100 cells are walls, and most boards have no path', () => {
  const boards = Array.from({ length: 200 }, (_, seed) => randomWalls(empty, 35, seed));
  expect(boards.flatMap(wallsOf).length / (200 * 142)).toBeCloseTo(0.35, 1);
  expect(boards.filter(hasRoute).length).toBeLessThan(100);
});

test.each([
  [35, false],
  [100, true],
])('one with a path at density %d has one, and cuts a way: %s', (density, wasCut) => {
  const made = finish(scatterWithPath(empty, density, 5));
  expect([hasRoute(made.grid), made.wasCut]).toEqual([true, wasCut]);
});
