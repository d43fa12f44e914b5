import { describe, expect, test } from 'vitest';
import { readMaze } from '../support/read.ts';
import { bfs, parseMaze, record } from '../../src/index.ts';

/** The board in the plain format, whatever it was read from. */
function redraw(text, endpoints?) {
  const { grid } = readMaze(text, endpoints);
  const symbol = (node) =>
    node === grid.start ? 'S' : grid.isGoal(node) ? 'G' : ('#.23456789'[grid.terrain(node)] ?? '~');
  return Array.from({ length: grid.height }, (_, y) =>
    Array.from({ length: grid.width }, (_, x) => symbol(y * grid.width + x)).join(''),
  ).join('/');
}
const map = (rows, height = rows.length, width = rows[0].length) =>
  `type octile\nheight ${height}\nwidth ${width}\nmap\n${rows.join('\n')}\n`;

test('a maze names its nodes and gives neighbours up, right, down, left', () => {
  const maze = parseMaze('...\n.S.\n..G');
  expect(maze.name(maze.start)).toBe('B2');
  expect([maze.node('B2'), maze.node('b2'), maze.node('1,1')]).toEqual([
    maze.start,
    maze.start,
    maze.start,
  ]);
  expect(maze.neighbours(maze.start).map(maze.name)).toEqual(['B1', 'C2', 'B3', 'A2']);
  expect(maze.neighbours(maze.node('C1')).map(maze.name)).toEqual(['C2', 'B1']);
  expect(['B2', 'C3'].map(maze.node).map(maze.isGoal)).toEqual([false, true]);
});

describe('reads', () => {
  test.each([
    ['plain', 'S.#\n..G', 'S.#/..G'],
    ['costs and several goals', 'S9#\nG2G', 'S9#/G2G'],
    ['spaces as floor', 'S #\n  G', 'S.#/..G'],
    ['a row of spaces as floor', '   \nS#G', '.../S#G'],
    ['a column of spaces as floor', ' S\n #\n G', '.S/.#/.G'],
    ['rows that lost their last spaces', 'S\n# G', 'S../#.G'],
    ['a byte order mark and Windows line ends', '\uFEFFS.#\r\n..G\r\n', 'S.#/..G'],
    ['old Mac line ends', 'S.#\r..G', 'S.#/..G'],
    ['stray spaces after dots', 'S.#  \n..G \n', 'S.#/..G'],
    ['stray spaces after an outer wall', '##### \n#S G#  \n#####', '#####/#S.G#/#####'],
    ['an indented template literal', '\n    S.#\n    ..G\n  ', 'S.#/..G'],
    ['an indented template literal with no dots', '\n    S##\n    #G#\n  ', 'S##/#G#'],
    ['CS50, where a short row is open to its end', '###B\n \nA##', '###G/..../S##.'],
    ['CS50, where spaces at the edge are open', ' #A# \n #B#', '.#S#./.#G#.'],
    ['Pacman, where a dot is the goal', '%%%%% \n%P .%\n%%%%%', '#####/#S.G#/#####'],
    ['Pacman ghosts and capsules as floor', '%%%%%%\n%PGo.%', '######/#S..G#'],
  ])('%s', (_, text, board) => expect(redraw(text)).toBe(board));

  test('Moving AI, where G and S are only ground', () => {
    expect(redraw(map(['.GS.', '@OTW']), { start: '0,0', goal: 'D1' })).toBe('S..G/###~');
  });

  test('water as something that land does not lead to', () => {
    const outcome = (start, goal) =>
      record(bfs(parseMaze(map(['.WW.']), { start, goal }))).outcome.result;
    expect([outcome('A1', 'D1'), outcome('B1', 'C1')]).toEqual(['unreachable', 'found']);
  });

  test('named endpoints in place of the marks', () => {
    expect(redraw('S.#\n.SG', { start: 'B1', goal: ['A1', '0,1'] })).toBe('GS#/G..');
  });
});

test('says what it assumed', () => {
  expect(readMaze('S.G').notes).toEqual([]);
  expect(readMaze('  S.G').notes).toEqual([expect.stringContaining('indentation')]);
  expect(readMaze('A\n#B').notes).toEqual([
    expect.stringContaining('Short rows'),
    expect.stringContaining('CS50'),
  ]);
});

test.each([
  ['nothing', ' \n\n', {}, /empty/],
  [
    'no start where none may be guessed',
    '..G',
    { needsEnds: true },
    /no start\. Mark a cell with "S"/,
  ],
  ['two starts', 'S.\n.S\nG.', {}, /^line 2: .*second start, at B2.*A1/],
  ['a stray symbol', '\n  S.\n  ?G', {}, /^line 3: "\?" in column 3/],
  ['an invisible symbol', 'S\u0007G', {}, /U\+0007 in column 2/],
  ['a short row of dots', 'S..\n..\n..G', {}, /^line 2: this row has 2 cells/],
  ['a blank line inside', 'S #\n\n# G', {}, /^line 2: this line is blank/],
  ['a start on a wall', 'S#G', { start: '1,0' }, /start 1,0 \(B1\) is on a wall/],
  [
    'a goal outside',
    'S#G',
    { goal: 'D1' },
    /goal D1 is outside the board, which runs from A1 to C1/,
  ],
  ['a start outside', 'S#G', { start: '-1,0' }, /outside/],
  ['a start that is no cell', 'S#G', { start: 'top' }, /"top" is not a cell/],
  ['a map that is cut short', map(['..'], 3), {}, /3 rows, but the map has 1/],
  ['a map with a narrow row', map(['..', '.']), {}, /^line 6: .*width of 2/],
  ['a map that claims to be huge', map(['..'], 900_000, 900_000), {}, /limit is 2048 by 2048/],
  ['a maze that is too wide', 'SG'.padEnd(2049, '.'), {}, /too wide/],
  ['a maze that is too tall', 'S\nG' + '\n.'.repeat(2047), {}, /too tall/],
])('refuses %s', (_, text, endpoints, message) => {
  expect(() => parseMaze(text, endpoints)).toThrow(message);
});
