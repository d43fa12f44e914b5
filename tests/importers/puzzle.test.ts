import { expect, test } from 'vitest';
import { readHexes, writeHexes } from '../../src/importers/hexes.ts';
import { parsePuzzle } from '../../src/index.ts';

test.each([
  '1 2 3\n4 0 6\n7 5 8',
  '\uFEFF3\r\n 1  2  3\r\n 4  _  6\r\n\r\n 7  5  8\r\n',
  '3x3\n1\t2\t3\n4\t9\t6\n7\t5\t8',
  '1,2,3/4,_,6/7,5,8',
  '1 2 3 4 0 6 7 5 8',
  '123\n4.6\n758',
  '123406758',
  '[[1, 2, 3],\n [4, 0, 6],\n [7, 5, 8]]',
])('the puzzle %j is read', (text) => {
  const puzzle = parsePuzzle(text);
  expect(puzzle.name(puzzle.start)).toBe('1,2,3/4,_,6/7,5,8');
});

test.each([
  ['1 2 3\n4 0 6\n7 7 8', 'line 3: 7 comes twice, and 5 is missing'],
  ['1 2 3\n4 0 6\n7 9 8', 'the blank comes twice, and 5 is missing'],
  ['2 2\n3 0', '2 comes twice'],
  ['1 2 3\n4 0\n7 5 8', 'line 2: this row has 2 tiles'],
  ['1 2 3\n4 0 six\n7 5 8', 'line 2: "six" is not a tile'],
  ['1 2 3\n4 0 16\n7 5 8', '"16" is not a tile. Use 1 to 8'],
  ['4\n1 2 3\n4 0 6\n7 5 8', 'line 1: the size is given as 4, but the puzzle has 3 rows'],
  ['1 2 3 4 0', 'this has 5 tiles'],
  ['1 2\n'.repeat(6), 'to 5 by 5'],
  [' \n', 'no tiles'],
])('the puzzle %j is refused', (text, message) => {
  expect(() => parsePuzzle(text)).toThrow(message);
});

test('hexes have six neighbours clockwise from the left, with the first row shifted left', () => {
  const board = readHexes('. . . .\n . C . .\n. . . .\n . # . .');
  const around = (name) => board.neighbours(board.node(name)).map(board.name).join(' ');
  expect(['B2', 'B3', 'A1', 'D2'].map(around)).toEqual([
    'A2 B1 C1 C2 C3 B3',
    'A3 A2 B2 C3 A4',
    'B1 A2',
    'C2 D1 D3',
  ]);
  expect(writeHexes(board)).toBe('....\n.C..\n....\n.#..');
});

test.each([
  ['...\n...', 'there is no cat'],
  ['C..\n..C', 'line 2: there is a second cat'],
  ['C..\n..', 'line 2: this row has 2 cells'],
  ['C.S', '"S" is not a cell'],
  ['', 'there is no cat'],
])('the hexes %j are refused', (text, message) => {
  expect(() => readHexes(text)).toThrow(message);
});
