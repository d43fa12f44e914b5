import { expect, test } from 'vitest';
import { writeMaze } from '../../src/worlds/maze/write-maze.ts';
import { bfs, parseMaze, record, wallFollower } from '../../src/index.ts';

const WIDE = '+---+---+\n| S | G |\n+   +   +\n|       |\n+---+---+';

test.each([
  WIDE,
  '+-+-+\n|S|G|\n+ + +\n|   |\n+-+-+',
  '\n  +--+--+\r\n  |S | G|\r\n  +  +  +\r\n  |     |  \r\n  +--+--+\r\n',
])('reads cells of any width, and counts cells and not characters', (text) => {
  const maze = parseMaze(text);
  expect(record(bfs(maze)).at(-1).toJSON().outcome.path).toEqual(['A1', 'A2', 'B2', 'B1']);
  expect(writeMaze(maze)).toEqual({ maze: WIDE });
});

test('the wall follower goes round the end of a thin wall', () => {
  const maze = parseMaze('+-+-+-+\n|S|G  |\n+ + + +\n|     |\n+ + + +\n|     |\n+-+-+-+');
  expect(
    record(wallFollower(maze, { hand: 'left' }))
      .at(-1)
      .toJSON().outcome.path,
  ).toEqual(['A1', 'A2', 'B2', 'B1']);
});

test.each([
  [
    'half a wall',
    WIDE.replace('+   +   +', '+-  +   +'),
    /^line 3: expected a whole wall .* column 2/,
  ],
  ['a stray post', WIDE.replace('+   +   +', '+   ?   +'), /^line 3: expected \+ in column 5/],
  ['a wall out of line', WIDE.replace('| S | G |', '| S|  G |'), /^line 2: /],
  ['a stray symbol', WIDE.replace('|       |', '|     ? |'), /^line 4: "\?" in cell 2/],
  [
    'a long line',
    WIDE.replace('|       |', '|       |   |'),
    /^line 4: expected the end of the line/,
  ],
  ['a missing last line', WIDE.slice(0, WIDE.lastIndexOf('\n')), /^line 4: the maze is incomplete/],
])('refuses %s', (_, text, message) => expect(() => parseMaze(text)).toThrow(message));
