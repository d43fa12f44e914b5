import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readBoard } from '../../src/storage/board-file.ts';
import { readScenario } from '../../src/storage/fence.ts';
import { writeFence } from '../../src/storage/write-fence.ts';
import { readHash, writeHash } from '../../src/storage/link.ts';
import { writeWorld } from '../../src/worlds/registry.ts';
import { BOARD_FORMAT, writeBoard } from '../../src/storage/write-board.ts';
import { fenceOptions } from '../../src/site/lessons/fences.ts';

const fixture = (name) => readFileSync(`tests/storage/fixtures/${name}`, 'utf8');
const changed = (changes) =>
  JSON.stringify({ ...JSON.parse(fixture('board-3-hexes.json')), ...changes });

test.each([
  ['a file', () => readBoard(fixture('board-3-hexes.json'))],
  ['a link', () => readHash(fixture('link-1-board-3.txt'))],
])('hexes, bookmarks and hidden parts open from %s', (_, read) => {
  const { board, bookmarks, hidden } = read();
  expect([board.kind, board.name(board.start), [...board.blocked]]).toEqual([
    'hexes',
    'B2',
    [1, 6],
  ]);
  expect(bookmarks).toEqual([
    { beat: 1, offset: 0 },
    { beat: 2, offset: 3 },
  ]);
  expect(hidden).toEqual(['legend', 'frontier']);
});

test('a puzzle opens with its goal', () => {
  const { board } = readBoard(fixture('board-3-puzzle.json'));
  expect([board.start, ...board.goals].map(board.name)).toEqual([
    '1,4,2/3,_,5/6,7,8',
    '_,1,2/3,4,5/6,7,8',
  ]);
});

test('a puzzle that is not square opens with its own goal', () => {
  const { board } = readBoard(fixture('board-4-puzzle.json'));
  expect([board.start, ...board.goals].map(board.name)).toEqual(['1,2,3/_,4,5', '4,1,3/2,_,5']);
});

test.each(['board-3-hexes.json', 'board-3-puzzle.json', 'board-4-puzzle.json'])(
  '%s survives a link and a fence',
  (name) => {
    const snapshot = readBoard(fixture(name));
    expect(JSON.parse(writeBoard(readHash(writeHash(snapshot))))).toEqual({
      ...JSON.parse(fixture(name)),
      version: BOARD_FORMAT.version,
    });
    const [, kind, meta, text] = /^```(\w+) (.*)\n([^]*)```\n$/.exec(
      writeFence(snapshot, undefined),
    );
    const { board, configs } = readScenario({ ...fenceOptions(meta, 1), [kind]: text });
    expect([writeWorld(board), configs]).toEqual([writeWorld(snapshot.board), snapshot.configs]);
  },
);

test('bookmarks are put in order, once each', () => {
  const bookmarks = [5, 2, 5].map((visit) => ({ visit, offset: 0 }));
  expect(readBoard(changed({ bookmarks })).bookmarks.map(({ beat }) => beat)).toEqual([2, 5]);
});

test.each([
  [
    { bookmarks: Array(101).fill({ visit: 1, offset: 0 }) },
    '"bookmarks" is missing or not allowed',
  ],
  [{ bookmarks: [{ visit: -1, offset: 0 }] }, '"bookmarks.0.visit"'],
  [{ hide: ['board'] }, '"hide.0"'],
  [{ maze: 'SG' }, 'it must hold one board'],
  [{ solvers: [{ id: 'wall-follower' }] }, 'needs the directions'],
])('damage is named: %#', (changes, message) => {
  expect(() => readBoard(changed(changes))).toThrow(message);
});
