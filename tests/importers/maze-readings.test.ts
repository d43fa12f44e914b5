// Which texts are taken for mazes, and which of them need a question.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { plainSymbol, rowsOf } from '../../src/worlds/maze/write-maze.ts';
import { FIT } from '../../src/importers/importer.ts';
import { importBoard, parseMaze } from '../../src/importers/index.ts';
import { legendOf } from '../../src/importers/mazes/legend.ts';
import { MAZE_IMPORTERS } from '../../src/importers/mazes/registry.ts';
import { ReadingQuestion } from '../../src/importers/question.ts';
import { Source } from '../../src/importers/source.ts';
import { seededSample } from '../support/boards.ts';

const lines = (text) => text.replace(/(?<![/*])\/(?![/*])/g, '\n');
const drawn = (grid) => rowsOf(grid, (node) => plainSymbol(grid, node)).join('/');

/** The board, or else the answers that are offered. */
function outcome(text, settings = {}) {
  try {
    return drawn(importBoard(lines(text), { as: 'maze', ...settings }).board);
  } catch (error) {
    if (!(error instanceof ReadingQuestion)) throw error;
    return error.readings.map(({ choice }) => choice.wall).sort();
  }
}

test.each([
  ['certain', '#####/#S.G#/#####'],
  ['certain', '+-+-+/|S G|/+-+-+'],
  ['certain', 'type octile/height 1/width 2/map/..'],
  ['certain', 'grid = [[0,1,0],[1,0,1],[0,1,0]]'],
  ['certain', '1 = wall/0 1 0/1 0 1/0 1 0'],
  ['certain', 'S,1,1,1/1,5,5,1/1,1,1,G'],
  ['likely', 'S../.?G'],
  ['likely', '.../../...'],
  ['likely', '0 1 0/1 0 1/0 1 0'],
  ['likely', '0 1/0 0'],
  ['certain', '1,#,9/4,9,6/2,4,1'],
  ['likely', '155/722/621/681/111/841'],
  ['likely', '0 0 1/? 1 1/1 ! &'],
  ['likely', '1511/1914/1111'],
  ['likely', '[[1,3,1],[1,5,1],[4,2,1]]'],
  ['possible', '1 2/2 3/3 4/4 1'],
  ['possible', '1 2 4/2 3 1/3 4 1/1 4 9/2 4 2/4 5 1'],
  ['possible', '0 4 0 9/4 0 2 0/0 2 0 2/9 0 2 0'],
  ['possible', 'adj = [[0,1,0],[1,0,1],[0,1,0]]'],
  ['possible', ',A,B,C/A,0,1,0/B,1,0,1/C,0,1,0'],
  ['none', '13/13/0 5/4 3/0 1/9 12/6 4/11 12'],
  ['none', 'S A 1/A G 2/S G 5'],
  ['none', '1 - 2 5/2 - 3 4'],
  ['none', 'A - B 2.5'],
  ['none', 'Arad,Sibiu,140/Sibiu,Fagaras,99'],
  ['none', 'Dear class,/---/please hand in your work.'],
  ['none', 'def f(x):/    x += 1/    return g(x, 2)'],
  ['none', 'dx = [0, 1, 0, 1]/dy = [1, 0, 1, 0]'],
  ['none', 'moves = [(0, 1), (1, 0), (0, -1), (-1, 0)]'],
  ['none', '#########/# Roads #/#########/A B 5/B C 2'],
  ['none', 'start 0/goal 2/0 -> 1 0/0 -> 2 5'],
  ['none', ''],
])('the fit is %s for %j', (fit, text) => {
  const best = (settings) =>
    Math.max(...MAZE_IMPORTERS.map((each) => each.fit(new Source(lines(text)), settings)));
  expect(best({})).toBe(FIT[fit]);
  for (const settings of [{ as: 'maze' }, { wall: '1' }, { legend: [['1', 'wall']] }])
    expect(best(settings)).toBe(Math.max(FIT[fit], FIT.possible));
});

const EITHER = ['0', '1'];
const RAT = '1 0 0 0/1 1 0 1/0 1 0 0/1 1 1 1';
const WALLED = '11111/10001/10101/11111';

test.each([
  ['an outer wall', WALLED, {}, '#####/#S..#/#.#G#/#####'],
  ['an outer wall with gaps', '10111/10001/11101', {}, '#S###/#...#/###G#'],
  ['0 first and last', '0100/0101/0000', {}, 'S#../.#.#/...G'],
  ['0 first and last, with no path', '010/010/010', {}, 'S#./.#./.#G'],
  ['an open field', '00000/01100/00000/00110/00000', {}, 'S..../.##../...../..##./....G'],
  ['1 first and last', RAT, {}, 'S###/..#./#.##/...G'],
  ['1 first and last, with no path', '1100/1001/0011', {}, 'S.##/.##./##.G'],
  [
    'true first and last',
    '[[true,false,false],[true,true,false],[false,true,true]]',
    {},
    'S##/..#/#.G',
  ],
  ['a legend for false', 'false = wall/true,true,false/true,false,false', {}, 'S.#/G##'],
  ['false as the given wall', '[[true,true],[true,false]]', { wall: 'false' }, 'S./G#'],
  ['first and last that differ', '1110/0010/0110', {}, EITHER],
  ['a border that is mostly 1', '11111/10001/11101/00111/11101', {}, EITHER],
  ['a few 0s in a field of 1s', '11111/10111/11111/11101/11111', {}, EITHER],
  ['corridors of 1s inside 0s', '00000/01110/00010/01110/00000', {}, EITHER],
  ['ends on 1s', '1110/0010/0110', { start: 'A1', goal: 'B3' }, 'S..#/##.#/#G.#'],
  ['ends on 0s', '1110/0010/0110', { start: 'A2', goal: 'A3' }, '###./S.#./G##.'],
  ['ends in a header', 'start A1/goal B3/1110/0010/0110', {}, 'S..#/##.#/#G.#'],
  ['one end against the other signs', '0100/0101/0000', { start: 'B1' }, ['0']],
  ['marks among 0s', 'S01/101/10G', {}, 'S.#/#.#/#.G'],
  ['marks that only 1s touch', 'S100/1101/011G', {}, 'S.##/..#./#..G'],
  ['one mark that only 1s touch', 'S10/110/01G', {}, EITHER],
  ['marks that a few 1s wall in', 'S1000/10001/0001G', {}, EITHER],
  ['a goal that is walled in', 'S00/011/01G', {}, 'S../.##/.#G'],
  ['marks in corridors of 1s', '00000/02110/00010/03110/00000', {}, ['0', '1']],
  [
    'a legend that is given',
    '1110/0010/0110',
    {
      legend: [
        ['0', 5],
        ['1', 'floor'],
      ],
    },
    'S..5/55.5/5..G',
  ],
])('the wall, from %s', (_, text, settings, wanted) => {
  expect(outcome(text, settings)).toEqual(wanted);
});

test('a start in an outer wall is a mistake, and does not turn the maze inside out', () => {
  expect(() => outcome(WALLED, { start: 'A1', goal: 'E4' })).toThrow('the start A1 is on a wall');
});

test('each answer to the wall question opens the reading that it names', () => {
  const tables = fc.array(fc.array(fc.nat(1), { minLength: 5, maxLength: 5 }), { minLength: 3 });
  fc.assert(
    fc.property(tables, (table) => {
      const text = table.map((row) => row.join(' ')).join('\n');
      fc.pre(['0', '1'].every((symbol) => text.split(symbol).length > 2));
      let readings;
      try {
        readings = [{ board: parseMaze(text), choice: {} }];
      } catch (error) {
        ({ readings } = error);
      }
      for (const { board, choice } of readings) {
        const wall = choice.wall ?? String(board.terrain(0) ? 1 - table[0][0] : table[0][0]);
        expect(drawn(parseMaze(text, { wall }))).toBe(drawn(board));
        expect(drawn(board).replace(/[SG]/g, '.')).toBe(
          table.map((row) => row.map((cell) => (cell === +wall ? '#' : '.')).join('')).join('/'),
        );
      }
    }),
    seededSample(300),
  );
});

test('the legend shows the wall that the maze is read with', () => {
  expect(legendOf(new Source(lines(RAT)), {})).toEqual([
    { symbol: '1', count: 9, meaning: 'floor' },
    { symbol: '0', count: 7, meaning: 'wall' },
  ]);
});

describe('a grid of costs', () => {
  test.each([
    ['1511/1914/1111', 'S5../.9.4/...G'],
    ['1 5 1/1 9 1', 'S5./.9G'],
    ['S,1,1,/1,5,5,/1,1,G,', 'S../.55/..G'],
    ['S 1 X/2 1 X/1 1 G', 'S.#/2.#/..G'],
    ['S;-1;3/1;1;G', 'S#3/..G'],
    ['1 -1 3/1 1 1', 'S#3/..G'],
    ['S,1,1/1,1,1/1,1,G', 'S../.../..G'],
    ['grid = [[1, 3, 1], [1, 6, 1], [9, 2, 1]]', 'S3./.6./92G'],
    ['1 2 3/4 1 1/1 1 1', 'S23/4../..G'],
    ['1,4,4/2,1,1/3,1,1', 'S44/2../3.G'],
    [',0,1,2/0,1,4,4/1,2,1,1/2,3,1,1', 'S44/2../3.G'],
    ['2 3/61G/#1S', '6.G/#.S'],
    ['1.0,2.0/3.0,1.0', 'S2/3G'],
  ])('%j', (text, board) => expect(outcome(text)).toBe(board));

  test('has 0 as a wall only when that is said', () => {
    expect(outcome('1 0 5/1 6 1/4 9 1')).toEqual(EITHER);
    expect(outcome('2 0 5/3 6 2')).toEqual(['0']);
    expect(outcome('1 0 5/1 6 1/4 9 1', { wall: '0' })).toBe('S#5/.6./49G');
    expect(outcome('0 = wall/1 0 5/1 9 1')).toBe('S#5/.9G');
  });

  test.each([
    ['S,,10,/,#,10,/,,,G', /^line 1: "10" in cell 3 cannot be a cost/],
    ['1 1 1 1/1 2.5 1 1', /^line 2: "2.5" in cell 2 cannot be a cost/],
    ['S;1;1/1;1,5;G', /^line 2: "1,5" in cell 2 cannot be a cost/],
    ['S,1,1/1,"1,5",G/1,1,1', /^line 2: "1,5" in cell 2 cannot be a cost/],
    ['99,99,99,99/99,S,G,99/99,99,99,99', /^line 1: "99" in cell 1 cannot be a cost/],
    ['grid = [[1,1,1],/[1,1000,1],/[1,1,1]]', /^line 2: "1000" in cell 2 cannot be a cost/],
  ])('refuses %j', (text, message) => expect(() => outcome(text)).toThrow(message));
});

describe('a program', () => {
  const [ONE, TWO] = ['[[0,0,1],[1,0,0]]', '[[0,1,1],[0,0,0]]'];
  test.each([
    `maze = ${ONE}/visited = ${TWO}`,
    `"""Finds a path."""/N = 2/M = 3/maze: list[list[int]] = ${ONE}/if i % 2 == (0):/  f(0, 0, 0)`,
    `# maze = ${TWO}/maze = ${ONE}`,
    'maze = []/maze.append([0,0,1])/maze.append([1,0,0])/solve(0, 0, 0)',
    'row1 = [0,0,1]/row2 = [1,0,0]',
    'void f() {/  maze.add("S.#");/  maze.add("#.G");/  print("done");/}',
    'String m = "S.#\\n" +/  "#.G\\n";',
    'const m = `/  S.#/  #.G/`;/const moves = [[0, 1], [1, 0]];',
    'int[][] m = { new int[]{0,0,1},/  new int[]{1,0,0} };',
    'm = [list("S.#"), list("#.G")]',
    `start, goal = (0, 0), (1, 2)/m = ${ONE}`,
    `{"start": {"x": 0, "y": 0}, "maze": ${ONE}}`,
    'WALL = 0/m = [[1,1,0],[0,1,1]]',
  ])('gives its maze: %j', (text) => expect(drawn(importBoard(lines(text)).board)).toBe('S.#/#.G'));

  test.each([
    'maze = [[0,0,1],/...,/[1,0,0]]',
    'maze = [[0,0,1],/top,/[1,0,0]]',
    'maze = [[0,0,1],/[],/[1,0,0]]',
    'maze = ["S.#",/"",/"#.G"]',
  ])('is refused with a row that has no cells: %j', (text) => {
    expect(() => importBoard(lines(text))).toThrow(/^line 2: this (row has 1 cell|line is blank)/);
  });

  test.each([
    `a = ${ONE}/b = ${TWO}`,
    `maze1 = ${ONE}/maze2 = ${TWO}`,
    `maze = ${ONE}/maze = ${TWO}`,
    `mazes = [${ONE},/${TWO}]`,
    'easy = ["S.#", "#.G"]/hard = ["S##", "..G"]',
    'a = """S.#/#.G"""/b = """S##/..G"""',
  ])('is refused with two grids: %j', (text) => {
    expect(() => parseMaze(lines(text))).toThrow(/^line [23]: there is a second grid.* line 1/);
  });
});

test('a maze can have no goal', () => {
  for (const text of ['S.#/..G', 'S.#/...', '..#/...', 'goal 1 1/..#/...'])
    expect(outcome(text, { noGoal: true })).toBe('S.#/...');
});

test('a Moving AI map says whether diagonal moves are allowed', () => {
  const notes = (diagonal) =>
    parseMaze(lines('type octile/height 1/width 2/map/..'), { diagonal }).notes;
  expect(notes(false)[1]).toMatch(/^Diagonal moves are not allowed, .*published lengths need them/);
  expect(notes(true)[1]).toMatch(/^Diagonal moves are allowed/);
});
