import { expect, test } from 'vitest';
import { importBoard, parseGraph, parseMaze } from '../../src/importers/index.ts';
import { writeGraph } from '../../src/worlds/graph/write-graph.ts';

const LOOK_ALIKE = 'look alike, but are from different alphabets';

test.each([
  ['Москва - Тверь 1,5', 1.5],
  ['Москва-Тверь 1,5', 1.5],
  ['Москва -> Тверь -0,125', -0.125],
  ['Москва - Тверь: 12,25', 12.25],
])('the decimal comma in %j is read', (text, cost) => {
  const { board } = importBoard(text);
  expect(board.vertices.map(({ name }) => name)).toEqual(['Москва', 'Тверь']);
  expect(board.links.map((link) => link.cost)).toEqual([cost]);
});

test.each([
  ['Room 1 - Room 2, 5', 'Room 2'],
  ['A - Gate 1, 5\ngoal Gate 1', 'Gate 1'],
  ['1 - 2, 5', '2'],
  ['A - B2, 5', 'B2'],
])('in %j the comma ends the name %j', (text, name) => {
  const { board } = importBoard(text);
  expect(board.links.map(({ to, cost }) => [board.name(to), cost])).toEqual([[name, 5]]);
});

test('a heuristic value may have a decimal comma', () => {
  expect(importBoard('A - B\nA estimate=1,5').board.vertices[0].estimate).toBe(1.5);
});

test.each([
  ['A - B 1,500', 'Write 1500, or use a point: 1.500'],
  ['A-B 1,500\nB-C 2,5', 'Write 1500, or use a point: 1.500'],
  ['A - B 1 500,5', 'Write the cost with no space'],
  ['A - B 1, 5\nB - C 2', 'two numbers after B: 1 and 5'],
  ...['1, 5', '1 , 5', '1. 5', '1 .5', '-1, 5'].map((cost) => [
    `A - B ${cost}`,
    `line 1: "${cost}" may be one cost`,
  ]),
  ['A -> B: 1, 5\nA -> C: 2', 'line 1: "1, 5" may be one cost'],
  ['A - C 2\nA - B (1, 5)', 'line 2: "1, 5" may be one cost'],
  ['Room 1 - Hall 2, 5', '"2, 5" may be one cost'],
  ['A - B 1, 5\nB - C\nB 1 - C', '"1, 5" may be one cost'],
  ['A - B 1.500,5', 'Use a point'],
  ['старт А\nцель В\nА - В 3', 'line 1: write "start А"'],
  ['Цель В\nА - В 3\nВ - Г 1', 'line 1: write "goal В"'],
  ['старт B1\n...\n.#.\n...', 'line 1: write "start B1"'],
  ['起点 北京\n目标 上海\n北京 - 上海 5', 'line 1: write "start 北京"'],
  ['start A\nА - В 3', LOOK_ALIKE],
  ['start С1\n...\n.#.\n...', LOOK_ALIKE],
  ['S..\n.#.\n..G\ngoal С2', LOOK_ALIKE],
  ['А..\n.#.\n..В', LOOK_ALIKE],
])('%j is refused with its cause', (text, cause) => {
  expect(() => importBoard(text)).toThrow(cause);
});

test('a cell that an option names in Cyrillic letters is refused with its cause', () => {
  expect(() => parseMaze('S..\n..G', { start: 'С1' })).toThrow(LOOK_ALIKE);
});

test('two nodes whose names look the same get a note', () => {
  expect(parseGraph('A - B\nВ - C').notes.join(' ')).toContain(LOOK_ALIKE);
});

test.each(['Цель работы\nА - В\nВ - Г', 'старт - А\nА - цель'])('%j has no keyword', (text) => {
  expect(importBoard(text).board.links).toHaveLength(2);
});

test.each([
  ['北京-》上海 5', 5, true],
  ['北京 － 上海 ５', 5, false],
  ['北京——上海 5', 5, false],
  ['北京 - 上海 1。5', 1.5, false],
])('the full-width signs in %j are read', (text, cost, isOneWay) => {
  const { board } = importBoard(`start 北京\ngoal 上海\n${text}`);
  expect(board.links).toEqual([{ from: 0, to: 1, cost, isOneWay }]);
});

test.each(['甲－乙', '甲——乙', '甲-》乙', '《书》', '区 ５', '５', '起点 北京'])(
  'a node called %j keeps its name when it is written and read',
  (name) => {
    const graph = importBoard(`A - "${name}"\n"${name}" -> B 2`).board;
    expect(importBoard(writeGraph(graph)).board.vertices).toEqual(graph.vertices);
    expect(graph.vertices[1].name).toBe(name);
  },
);
