import { afterEach, expect, test } from 'vitest';
import { attempt } from '../../src/core/input-error.ts';
import { importBoard, parseGraph, parseMaze } from '../../src/importers/index.ts';
import { ENGLISH, Language, textOf, useLanguage } from '../../src/locales/format.ts';

afterEach(() => useLanguage(ENGLISH));

test("a reading's notes are translated, and the library's stay English", () => {
  const catalogue = { 'mazeText.indented': 'Einzug.', 'graphFile.noEdge': 'Allein: {name}.' };
  useLanguage(new Language('de', catalogue));
  const [maze, graph] = ['  S.G', 'start A\ngoal B\nA - B\nnode C'];
  expect(textOf(importBoard(maze).notes)).toBe('Einzug.');
  expect(textOf(importBoard(graph).notes)).toBe('Allein: C.');
  expect(parseMaze(maze).notes).toEqual(['The indentation is not read as cells.']);
  expect(parseGraph(graph).notes).toEqual(['No edge touches C.']);
});

test('an error that is placed on a line is still translated', () => {
  useLanguage(new Language('de', { 'graphLine.severalEdges': 'eine Kante je Zeile.' }));
  const error = attempt(() => parseGraph('A - B\nB - C\nC - D - E'));
  expect([error.line, textOf(error.detail)]).toEqual([3, 'eine Kante je Zeile.']);
});

test.each([
  ['S.?\n#.G', 'symbol', '"?" in column 3 is not a maze symbol here.'],
  [
    'S,1,2\n1,12,G',
    'cost',
    '"12" in cell 2 cannot be a cost, which is a whole number from 1 to 9.',
  ],
])('the error for a stray symbol in %j gives its cause without advice', (text, fix, problem) => {
  const error = attempt(() => parseMaze(text));
  expect([error.fix, textOf(error.problem)]).toEqual([fix, problem]);
  expect(error.message).toMatch(/, or give it as the value of the wall, start or goal option\.$/);
});

test('a note names each of thousands of goals', () => {
  const { notes } = parseMaze(`start A1\n${'goal B2\n'.repeat(3000)}\n..#\n#..\n...`);
  expect(notes.at(-1)).toBe(`The header gives the start A1${' and the goal B2'.repeat(3000)}.`);
});
