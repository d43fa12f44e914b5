import { expect, test } from 'vitest';
import { readHexes, writeHexes } from '../../src/worlds/hex/hex-text.ts';
import { FIT } from '../../src/importers/importer.ts';
import { importBoard } from '../../src/importers/index.ts';
import { puzzle as importer } from '../../src/importers/puzzles/puzzle.ts';
import { Source } from '../../src/importers/source.ts';
import { parsePuzzle } from '../../src/index.ts';

function boardsOf(text, goal?) {
  const puzzle = parsePuzzle(text, { goal });
  return [puzzle.start, ...puzzle.goals].map(puzzle.name);
}
const [START, GOAL] = ['2 8 3\n1 6 4\n7 0 5', '1 2 3\n8 0 4\n7 6 5'];
const [START_LIST, GOAL_LIST] = ['[[2,8,3],[1,6,4],[7,0,5]]', '[[1, 2, 3], [8, 0, 4], [7, 6, 5]]'];
const BOTH = ['2,8,3/1,6,4/7,_,5', '1,2,3/8,_,4/7,6,5'];
const fitOf = (text, settings = {}) => importer.fit(new Source(text), settings);

test.each([
  '1 2 3\n4 0 6\n7 5 8',
  '\uFEFF3\r\n 1  2  3\r\n 4  _  6\r\n\r\n 7  5  8\r\n',
  '3x3\n1\t2\t3\n4\t9\t6\n7\t5\t8',
  '1,2,3/4,_,6/7,5,8',
  '1 2 3 4 0 6 7 5 8',
  '123\n4.6\n758',
  '123406758',
  '[[1, 2, 3],\n [4, 0, 6],\n [7, 5, 8]]',
  '1 2 3/4 * 6/7 5 8',
  '1;2;3\n4;0;6\n7;5;8',
  '[1 2 3; 4 0 6; 7 5 8]',
  '[1] [2] [3]\n[4] [_] [6]\n[7] [5] [8]',
  '+---+---+---+\n| 1 | 2 | 3 |\n+---+---+---+\n| 4 | _ | 6 |\n+---+---+---+\n| 7 | 5 | 8 |',
  '1 2 3\n\n4 0 6\n\n7 5 8',
  '3 x 3\n1 2 3\n4 x 6\n7 5 8',
  '3 by 3\n1 2 3\n4 0 6\n7 5 8',
  JSON.stringify([1, 2, 3, 4, 0, 6, 7, 5, 8], null, 2),
  '8\n1 2 3\n4 0 6\n7 5 8',
  '8 puzzle 1\n1 2 3\n4 0 6\n7 5 8',
  'Week 3 - 12/03/2024\n2024-03-12\nLevel: 2\n1 2 3\n4 0 6\n7 5 8',
  'Reach the goal in 2 moves\n```text\n1 2 3 # top\n// middle\n4 0 6\n7 5 8\n```',
  'Start: 1 2 3\n       4 0 6\n       7 5 8',
  "board2 = [['1', '2', '3'], ['4', ' ', '6'], ['7', '5', '8']]",
  'int p8[3][3] = {\n  {1, 2, 3},\n  {4, -1, 6},\n  {7, 5, 8}\n};',
])('the puzzle %j is read', (text) => {
  const puzzle = parsePuzzle(text);
  expect(puzzle.name(puzzle.start)).toBe('1,2,3/4,_,6/7,5,8');
});

test.each([
  ['1 2 3\n4 0 6\n7 7 8', 'line 3: 7 appears twice, and 5 is missing'],
  ['1 2 3\n4 0 6\n7 9 8', 'the blank appears twice, and 5 is missing'],
  ['2 2\n3 0', '2 appears twice'],
  ['1 2 3\n4 0\n7 5 8', 'line 2: this row has 2 tiles'],
  ['1 2 3\n4 0 six\n7 5 8', 'line 2: "six" is not a tile'],
  ['1 2 3\n4 0 16\n7 5 8', '"16" is not a tile. Use 1 to 8'],
  ['4\n1 2 3\n4 0 6\n7 5 8', 'line 1: the size is given as 4, but the puzzle has 3 rows'],
  ['1 2 3 4 0', 'this has 5 tiles'],
  ['1 2\n'.repeat(6), 'A puzzle has 2 to 5 rows'],
  [' \n', 'no tiles'],
])('the puzzle %j is refused', (text, message) => {
  expect(() => parsePuzzle(text)).toThrow(message);
});

test.each([
  ['board = [[1,2,3],[0,4,5]]', '1,2,3/_,4,5', '1,2,3/4,5,_'],
  ['2 3\n1 2 3\n0 4 5', '1,2,3/_,4,5', '1,2,3/4,5,_'],
  ['3x2\n1 2 3\n0 4 5', '1,2,3/_,4,5', '1,2,3/4,5,_'],
  ['2 3\n1 2 3 0 4 5', '1,2,3/_,4,5', '1,2,3/4,5,_'],
  ['2 x 3\n1 4 5', '2,_,3/1,4,5', '1,2,3/4,5,_'],
  ['3 2\n1 4\n5 0', '3,2/1,4/5,_', '1,2/3,4/5,_'],
  ['3 2\n3 2\n1 4\n5 0', '3,2/1,4/5,_', '1,2/3,4/5,_'],
  ['3 2\n1 4\n5 0\n3 2\n1 0\n5 4', '3,2/1,4/5,_', '3,2/1,_/5,4'],
  ['3 2\n1 0\n1 2\n0 3', '3,2/1,_', '1,2/_,3'],
  ['1 2 3 0\n1 2 0 3', '1,2/3,_', '1,2/_,3'],
])('%j has its shape', (text, start, goal) => {
  expect(boardsOf(text)).toEqual([start, goal]);
});

test.each([
  `${START}\n\n${GOAL}`,
  `${START}\n${GOAL}`,
  `3\n${START}\n3\n${GOAL}`,
  `3 3\n\n${START}\n\n3 3\n${GOAL}`,
  `${START}\n-----\n${GOAL}`,
  `Week 3\n${START}\n\n${GOAL}`,
  `Initial state:\n${START}\nGoal state:\n${GOAL}`.replaceAll('\n', '\r\n'),
  `3x3\nGOAL\n----\n${GOAL}\n\nSTART\n-----\n${START}`,
  `The goal comes first\n${GOAL}\n\n${START}`,
  `${GOAL}\n# Initial state (0 is the blank)\n${START}`,
  `We want this goal\n${GOAL}\nand we start like this\n${START}`,
  'Start    Goal\n2 8 3    1 2 3\n1 6 4 -> 8 0 4\n7 0 5    7 6 5',
  '2 8 3 1 6 4 7 0 5\n1 2 3 8 0 4 7 6 5',
  '283164705\n123804765',
  '2 8 3/1 6 4/7 0 5 -> 1 2 3/8 0 4/7 6 5',
  `3\n3\n${START}\n->\n${GOAL}`,
  `Goal (blank = 0)\n${GOAL}\n\n${START}`,
  `goal: Board = ${GOAL_LIST}\nboard: Board = ${START_LIST}`,
  JSON.stringify({ goal: JSON.parse(GOAL_LIST), start: JSON.parse(START_LIST) }, null, 2),
  'start:\n  - [2, 8, 3]\n  - [1, 6, 4]\n  - [7, 0, 5]\ngoal:\n  - [1, 2, 3]\n  - [8, 0, 4]\n  - [7, 6, 5]',
  'goal 1 2 3 8 0 4 7 6 5\nstart 2 8 3 1 6 4 7 0 5',
  `state1 = ${START_LIST}\nstate2 = ${GOAL_LIST}`,
  `a = ${GOAL_LIST} # goal\nb = ${START_LIST} # start`,
  `{"goalState": ${GOAL_LIST}, "board": ${START_LIST}}`,
  `/* ${START_LIST} */\nint final2[3][3] =\n{{1,2,3},\n{8,0,4},\n{7,6,5}};\nint b[9] = {2,8,3,1,6,4,7,0,5};`,
  `import copy\nN = 3\n# goal = ${START_LIST}\nGOAL = ${GOAL_LIST}\nmoves = [(-1, 0), (1, 0),\n  (0, -1), (0, 1)]\n` +
    `def h(s):\n  if s == goal:\n    return 0\nroot = Node(${START_LIST}, None, 0)\nprint(root[0][1])`,
])('the start and the goal are read from %j', (text) => {
  expect(boardsOf(text)).toEqual(BOTH);
  expect(fitOf(text)).toBe(FIT.certain);
});

test.each([
  '1 2 3/8 0 4/7 6 5',
  '1,2,3/8,_,4/7,6,5',
  '1 2 3 8 0 4 7 6 5',
  '123804765',
  GOAL,
  GOAL_LIST,
])("the goal %j is read, and takes the place of the file's", (goal) => {
  expect([boardsOf(START, goal), boardsOf(`${START}\n\n${START}`, goal)]).toEqual([BOTH, BOTH]);
});

test.each([
  [
    `${START}\n\n1 2 3\n4 5 0`,
    'line 5: in the goal, there are 2 rows of 3, but the start has 3 rows of 3.',
  ],
  [`${START}\n\n1 2 3\n8 0 4\n7 6 6`, 'line 7: in the goal, 6 appears twice, and 5 is missing.'],
  [`${START}\n1 2 3\n8 0 4\n7 6 15`, 'line 6: in the goal, "15" is not a tile'],
  ['1 2 3\n4 5 0\n\n6 7 8\n9 10 11', 'line 4: in the goal, "7" is not a tile'],
  [`${START}\n\n${GOAL}\n\n${GOAL}`, 'line 9: this is a third board'],
  [`${START}\n${GOAL}\n${GOAL}`, 'line 7: this is a third board'],
  [`start1 = ${START_LIST}\nstart2 = ${GOAL_LIST}`, 'line 2: this is a second start'],
  [`goal = ${GOAL_LIST}\nstart = read()`, 'there is only one board'],
  [`start = ${START_LIST}\ngoal = list(range(9))`, 'there is only one board'],
  [`goal = ${GOAL_LIST}\nstart = [[2,5,0],[4,1,6],[7,1,1]]`, 'line 2: 1 appears twice'],
  ['1 2\n3 0\n4 five', 'line 3: "five" is not a tile'],
  ['1 2 3 0 4 5', 'do not make a square'],
  ['1 2 3 0 4 5\n\n0 1\n2 3\n4 5', 'do not make a square'],
  ['1 2 3 4 5 6\n7 8 9 10 11 0', 'this board has 2 rows of 6'],
])('the boards %j are refused', (text, message) => {
  expect(() => parsePuzzle(text)).toThrow(message);
});

test.each([
  [`Goal: solve it in 2 moves\n${START}`, 'only one board'],
  [`${START}\nGoal: the blank in the middle`, 'only one board'],
  [`start = ${START_LIST}\nsolve(start, ${GOAL_LIST})`, 'only one board'],
  [`start, goal = ${START_LIST}, ${GOAL_LIST}`, 'only one board'],
  [`goal, start = ${GOAL_LIST}, ${START_LIST}`, 'only one board'],
  [`Reach the goal in few moves\n${START}\n\n${GOAL}`, 'either board may be the goal'],
  [`${START}\ngoal blank-first`, 'only one board'],
])('%j is refused, and opens as nothing else', (text, message) => {
  expect(() => importBoard(text)).toThrow(message);
});

test('a given goal does not hide that the start could not be read', () => {
  const text = `goal, start = ${GOAL_LIST}, ${START_LIST}`;
  expect(() => parsePuzzle(text, { goal: 'blank-first' })).toThrow('only one board');
});

test.each([
  [{ goal: '1 2/3 4/5 0' }, /^in the goal, there are 3 rows of 2, but the start has 2 rows of 3/],
  [{ goal: '1 2 3 0' }, /^in the goal, there are 4 tiles/],
  [{ goal: 'spiral' }, 'blank-last, blank-first or one board'],
  [{ goal: ['blank-first', 'blank-last'] }, 'only one goal'],
  [{ noGoal: true }, 'a puzzle always has a goal'],
])('the settings %j are refused', (settings, message) => {
  expect(() => parsePuzzle('1 2 3\n4 0 5', settings)).toThrow(message);
});

test.each([
  ['certain', '1 2 3\n4 0 5'],
  ['certain', '1 2 3\n4 0 6\n7 7 8'],
  ['certain', '1 2 3\n4 0\n7 5 8'],
  ['certain', 'A puzzle\n1 2 3\n4 0 4'],
  ['certain', 'A puzzle\n1 2 3\n4 9 6\n7 5 8'],
  ['certain', '1 2 3 4\n5 6 7 8\n9 10 11 12\n13 16 14 15'],
  ['certain', '1 2 3\n4 9 6\n7 5 8', { goal: ['blank-first'] }],
  ['likely', '1 2 3\n4 9 6\n7 5 8'],
  ['likely', 'edges = [[0,1],[2,3],[4,5]]'],
  ['likely', '[[1,2],[3,4],[5,0],[],[],[]]'],
  ['possible', '1 2\n3 0'],
  ['possible', 'nodes = [0,1,2,3,4,5,6,7,8]\nlinks = [(0,1),(1,2),(0,2),(2,1)]'],
  ['possible', '012345678\n#S.....G#'],
  ['possible', 'S.G', { as: 'puzzle' }],
  ['possible', '0 1\n2 3\n4 5\n0 2\n1 3\n2 4'],
  ['possible', '0 1 4\n2 3 5\n0 2 1\n1 3 4'],
  ['none', '0 1\n1 2\n2 3\n3 4'],
  ['none', 'A: 1 2\nB: 3 4\nC: 5 0'],
  ['none', '0 -> 1\n2 -> 3\n4 -> 5'],
  ['likely', 'a,b,c\n2,8,3\n1,6,4\n7,0,5'],
  ['none', '0 1 0\n1 0 1\n0 1 0'],
  ['none', '1 2 3\n4 0 5', { start: '1' }],
  ['none', '3 3\n1 2 5\n2 3 4\n1 3 9'],
])('the fit is %s for %j', (fit, text, settings = {}) => {
  expect(fitOf(text, settings)).toBe(FIT[fit]);
});

test('a small board with no sign for the blank is offered, and not opened', () => {
  expect(() => importBoard('1 2 3/4 5 6/7 9 8')).toThrow('{ as: "puzzle" }: a sliding puzzle');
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
