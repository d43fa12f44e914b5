import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readProgress, writeProgress } from '../../src/storage/progress.ts';

const DONE = ['bfs/player-small', 'bfs/check-memory', 'wave/read'];
const frozen = readFileSync('tests/storage/fixtures/progress-1.json', 'utf8');

test('version 1 opens whole', () => {
  expect(readProgress(frozen)).toEqual(DONE);
});

test('a task that is done again is written once', () => {
  expect(JSON.parse(writeProgress([...DONE, DONE[0]]))).toEqual(JSON.parse(frozen));
});

test.each([null, '{', '7', '{"version":1}', '{"version":1,"done":"bfs/read"}', '{"done":["a/b"]}'])(
  '%s is no progress',
  (stored) => expect(readProgress(stored)).toEqual([]),
);

test('a damaged entry costs only itself', () => {
  expect(readProgress('{"version":1,"done":[7,"wave/read",null]}')).toEqual(['wave/read']);
});

test('a later version is recognised, so that it is not overwritten', () => {
  expect(readProgress('{"version":2,"done":[]}')).toBe('newer');
});
