import { expect, test } from 'vitest';
import { bfs, dijkstra, parseGraph, parseMaze, visits } from '../../src/index.ts';
import '../../src/vitest/index.ts';

const maze = parseMaze('S..\n..G');

function following(returned, states = visits(bfs(maze)), options = { returnsPath: true }) {
  function* mine() {
    yield* states.map(({ node }) => ({ node }));
    return typeof returned === 'string' ? returned.split(' ') : returned;
  }
  return () => expect(mine()).toFollow(states, options);
}

test('any path that is as good passes, and with no option so does none', () => {
  following('A1 B1 C1 C2')();
  following([0, 3, 4, 5])();
  following(undefined, undefined, {})();
  for (const none of [null, undefined, []]) following(none, visits(bfs(parseMaze('S#G'))))();
  following([...bfs(maze)].at(-1).outcome)();
});

test.each([
  [undefined, 'Likely mistake: finding the path, but not returning it.'],
  ['C2 C1 B1 A1', 'Likely mistake: returning the path from the goal to the start.'],
  ['B1 C1 C2', 'Likely mistake: leaving the start out of the path.'],
  ['A1 B1 C1', 'Likely mistake: leaving the goal out of the path.'],
  ['A1 B1 A2 C1 B2 C2', 'Likely mistake: returning all the visited cells instead of the path.'],
  ['A1 A2 B2 B1 C1 C2', 'The path has 5 moves, but a shortest path has 3'],
  [true, 'Return the path as an array'],
  [[0, null], 'The path cannot be read: item 1 is null'],
])('returning %s fails', (returned, words) => {
  expect(following(returned)).toThrow(words);
});

test('a path where there is none fails', () => {
  expect(following('A1 B1 C1', visits(bfs(parseMaze('S#G'))))).toThrow('B1 is a wall');
});

test("Dijkstra's path is judged by its cost, in a graph's own numbers", () => {
  const states = visits(dijkstra(parseGraph('start 7\ngoal 2\n7 - 2 9\n7 - 5 1\n5 - 2 1')));
  following([7, 5, 2], states)();
  expect(following([7, 2], states)).toThrow(
    'The path costs 9, but an optimal path costs 2: 7, 5, 2.',
  );
});
