import { expect, test } from 'vitest';
import { bfs, parseMaze, randomMaze, visits } from 'mazewalk';
import 'mazewalk/vitest';
import { myBfs } from './bfs.js';

function check(maze) {
  expect(myBfs(maze)).toFollow(visits(bfs(maze)), { returnsPath: true });
}

const rows = (...lines) => parseMaze(lines.join('\n'));

// Fix the failures in order. Each test is a little harder than the one before.
test('it adds a neighbour, and returns the path', () => check(rows('SG')));
test('it does not go back to a cell', () => check(rows('S..G')));
test('it stops at the goal', () => check(rows('.SG.')));
test('it takes the cell that has waited longest', () => check(rows('.S.G', '#.##')));
test('it adds a cell only once', () => check(rows('S..', '...', '..G')));
test('it finds the path when the start is the goal', () => check(parseMaze('S.', { goal: 'A1' })));
test('it ends when there is no path', () => check(rows('S.#.', '..#G')));

test('it follows BFS on 200 random mazes', () => {
  for (let seed = 1; seed <= 200; seed++) check(randomMaze(seed));
});
