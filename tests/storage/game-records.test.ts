import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import {
  readCatLink,
  readCatRecord,
  writeCatLink,
  writeCatRecord,
} from '../../src/storage/cat-record.ts';
import { readFifteenLink, readFifteenRecord, readLook } from '../../src/storage/fifteen-record.ts';
import { writeFifteenLink, writeFifteenRecord } from '../../src/storage/fifteen-record.ts';
import { writeHexes } from '../../src/worlds/hex/hex-text.ts';
import { readScores, withScore } from '../../src/storage/scores.ts';
import { spellTiles } from '../../src/worlds/puzzle/tiles.ts';

const fixture = (name) => readFileSync(`tests/storage/fixtures/${name}`, 'utf8').trim();
const changed = (name, changes) => JSON.stringify({ ...JSON.parse(fixture(name)), ...changes });

describe('version 1 opens whole', () => {
  test('a cat game', () => {
    const game = readCatRecord(fixture('cat-1.json'));
    expect(game.boards.map((board) => writeHexes(board).replaceAll('\n', '/')))
      .toMatchInlineSnapshot(`
      [
        "..#../#..../#.C../..#.#/....#",
        "#.#../#..../#C.../..#.#/....#",
      ]
    `);
    expect(writeCatRecord(game)).toBe(fixture('cat-1.json'));
  });

  test('a puzzle game', () => {
    const game = readFifteenRecord(fixture('fifteen-1.json'));
    expect(game).toMatchObject({
      tiles: [1, 2, 3, 4, 5, 6, 7, 0, 8],
      elapsedMs: 1500,
      assisted: true,
    });
    expect(writeFifteenRecord(game)).toBe(fixture('fifteen-1.json'));
  });

  test('the look of the puzzle, and the scores', () => {
    expect(readLook(fixture('fifteen-look-1.json'))).toEqual({
      picture: 'data:image/jpeg;base64,/9j/2Q==',
      showsNumbers: false,
      showsOriginal: true,
    });
    expect(readScores(fixture('scores-1.json'))).toEqual({
      'cat 9 usual': { moves: 7 },
      'fifteen 4': { moves: 90, ms: 61_000 },
    });
  });

  test('a link gives the same deal for good', () => {
    const deals = fixture('game-links-1.txt')
      .split('\n')
      .map((line) => {
        const [page, hash] = line.split(' ')[0].split('.html');
        const [read, write] =
          page === 'cat' ? [readCatLink, writeCatLink] : [readFifteenLink, writeFifteenLink];
        const game = read(hash);
        return `${page}.html${write(game)} ${game.first ? spellTiles(game.first) : writeHexes(game.boards[0]).replaceAll('\n', '/')}`;
      });
    expect(deals.join('\n')).toBe(fixture('game-links-1.txt'));
  });
});

test('a score keeps the fewest moves and the least time apart', () => {
  expect(withScore({ a: { moves: 9, ms: 50 } }, 'a', { moves: 7, ms: 60 })).toEqual({
    a: { moves: 7, ms: 50 },
  });
});

test.each([
  [readCatRecord, changed('cat-1.json', { moves: ['C3'] }), 'blocks C3 when that is not allowed'],
  [readCatRecord, changed('cat-1.json', { barriers: 99 }), 'from 0 to 8'],
  [readCatRecord, changed('cat-1.json', { version: 2 }), 'newer Mazewalk'],
  [readFifteenRecord, changed('fifteen-1.json', { slides: [8] }), 'slides 8 when'],
  [readLook, changed('fifteen-look-1.json', { picture: 'other.jpg' }), '"picture"'],
  [readCatLink, '#v=1&size=8&seed=1', 'the size must be 5, 7, 9, 11 or 13'],
  [readCatLink, '#v=1&size=9&se', 'this link has "se"'],
  [readCatLink, '#v=1&size=9', 'the seed must be'],
  [readCatLink, '#v=2&anything', 'newer Mazewalk'],
  [readFifteenLink, '#tiles=1,2,3/4,_,5', 'needs a square board'],
  [readFifteenLink, '#tiles=1,2/_,3/_,2/1,3', 'with the blank last'],
  [readFifteenLink, '#tiles=2,1,3/4,5,6/7,8,_', 'cannot be solved'],
])('%o refuses %s', (read, text, message) => {
  expect(() => read(text)).toThrow(message);
});
