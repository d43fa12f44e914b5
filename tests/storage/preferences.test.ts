import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DEFAULT_PREFERENCES, readPreferences } from '../../src/storage/preferences.ts';

test('version 1 opens whole', () => {
  const stored = readFileSync('tests/storage/fixtures/preferences-1.json', 'utf8');
  expect(readPreferences(stored)).toMatchObject({ theme: 'dark', naming: 'row-column-0' });
});

test.each([null, '{', '7', '{"version":1,"theme":"pink"}'])('%s gives the defaults', (stored) => {
  expect(readPreferences(stored)).toBe(DEFAULT_PREFERENCES);
});

test('a later version is recognised, so that it is not overwritten', () => {
  expect(readPreferences('{"version":2}')).toBe('newer');
});
