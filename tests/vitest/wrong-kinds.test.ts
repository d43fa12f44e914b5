import { describe, expect, test } from 'vitest';
import { bfs, parseMaze, record, visits } from '../../src/index.ts';
import '../../src/vitest/index.ts';
import { studentBfs } from '../support/students.ts';

const maze = parseMaze('S.G');
const states = visits(bfs(maze));

describe.each([
  ['as it is', (value) => expect(value)],
  ['with .not', (value) => expect(value).not],
])('a matcher %s throws for a value of the wrong kind', (_, expecting) => {
  test.each([
    [undefined, 'declared with function*'],
    [null, 'must yield its states'],
    ['A1', 'must yield its states'],
    [studentBfs, 'Call it'],
    [Promise.resolve(states), 'must not be async'],
    [[0], 'a state is an object'],
    [[{}], 'a state needs a node'],
    [[{ node: 0, queue: [1] }], 'call the field "frontier"'],
    [[{ node: undefined }], 'node is undefined'],
    [[{ node: 0, frontier: 1 }], 'frontier must be an array'],
    [[{ node: 0, frontier: [[0, 1]] }], 'an item of frontier is [0,1]'],
  ])('toFollow, case %#', (mine, words) => {
    expect(() => expecting(mine).toFollow(states)).toThrow(TypeError);
    expect(() => expecting(mine).toFollow(states)).toThrow(words);
  });

  test.each([[undefined], [maze], [bfs], [[{ node: 0 }]]])('toFollow, expected %#', (expected) => {
    expect(() => expecting(states).toFollow(expected)).toThrow(TypeError);
  });

  describe.each(['toBeShortestPathIn', 'toHaveFewestMovesIn'])('%s', (matcher) => {
    test.each([
      [undefined, 'but this is undefined'],
      [null, 'but this is null'],
      ['A1 B1 C1', 'but this is string'],
      [record(bfs(maze)).outcome, 'but this is object'],
      [[0, undefined], 'item 1 is undefined'],
      [[99, { x: 0, y: 0 }], 'item 1 is {"x":0,"y":0}'],
    ])('case %#', (path, words) => {
      expect(() => expecting(path)[matcher](maze)).toThrow(TypeError);
      expect(() => expecting(path)[matcher](maze)).toThrow(words);
    });

    test('text in place of a problem', () => {
      expect(() => expecting([0, 1, 2])[matcher]('S.G')).toThrow(`${matcher} needs a problem`);
    });
  });
});

test('a node that is off the board is only a wrong answer', () => {
  expect([0, 99]).not.toBeShortestPathIn(maze);
  expect(['A1', 'Z9']).not.toHaveFewestMovesIn(maze);
  expect([{ node: -1 }]).not.toFollow(states);
});
