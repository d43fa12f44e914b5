import { existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { MANIFEST } from '../../src/site/manifest.ts';
import { assertUsable, writeSite } from '../../src/site/output.ts';
import { contentsOf, folderOf } from './folder.ts';

const FROZEN = readFileSync('tests/storage/fixtures/build-1.json', 'utf8');
const FROZEN_SITE = { 'index.html': 'home', 'p/a.png': 'picture' };

const write = (files, out) => writeSite(new Map(Object.entries(files)), out);
const withList = (files) => ({ ...files, [MANIFEST]: expect.any(String) });

test('version 1 of the list is written, and read', () => {
  const out = folderOf({});
  write(FROZEN_SITE, out);
  expect(JSON.parse(contentsOf(out)[MANIFEST])).toEqual(JSON.parse(FROZEN));

  const old = folderOf({ ...FROZEN_SITE, [MANIFEST]: FROZEN });
  write({ 'index.html': 'new' }, old);
  expect(contentsOf(old)).toEqual(withList({ 'index.html': 'new' }));
  expect(existsSync(join(old, 'p'))).toBe(false);
});

test("other people's files outlast every build", () => {
  const theirs = { CNAME: 'x', 'assets/theirs.js': 'x', 'same.png': 'same' };
  const out = folderOf(theirs);
  write({ 'assets/1.js': '1', 'same.png': 'same', 'edited.html': 'ours' }, out);
  writeFileSync(join(out, 'edited.html'), 'theirs now');
  write({ 'assets/2.js': '2' }, out);
  expect(contentsOf(out)).toEqual(
    withList({ ...theirs, 'edited.html': 'theirs now', 'assets/2.js': '2' }),
  );
});

test('what a killed build left is cleared by the next, and nothing else is', () => {
  const theirs = { '.mazewalk-backup/notes.txt': 'x', '.mazewalk-settings/0': 'x' };
  const out = folderOf({
    ...theirs,
    '.mazewalk-Ab3xYz/0': 'half a page',
    '.mazewalk-Ab3xYz/1': '',
  });
  write({ 'index.html': 'home' }, out);
  expect(contentsOf(out)).toEqual(withList({ ...theirs, 'index.html': 'home' }));
  expect(existsSync(join(out, '.mazewalk-Ab3xYz'))).toBe(false);
});

test('the files that a killed build had put in place are still its own', () => {
  const out = folderOf({ ...FROZEN_SITE, [`.mazewalk-Ab3xYz/${MANIFEST}`]: FROZEN });
  write({ 'index.html': 'new' }, out);
  expect(contentsOf(out)).toEqual(withList({ 'index.html': 'new' }));
});

const listing = (version, path) =>
  JSON.stringify({ format: 'mazewalk-build', version, files: [{ path, sha256: '' }] });

test.each([
  ['a file', { 'index.html': 'mine' }, 'index.html is in the way'],
  [
    'a page that was edited',
    { 'index.html': 'mine', [MANIFEST]: FROZEN },
    'index.html is in the way',
  ],
  ['a folder', { 'index.html/a': 'mine' }, 'index.html is in the way'],
  ['a file where a folder must go', { p: 'mine' }, 'p is in the way'],
  ['a damaged list', { [MANIFEST]: '{' }, 'is damaged'],
  ['a list that points outside', { [MANIFEST]: listing(1, '../a') }, 'is damaged'],
  ['a newer list', { [MANIFEST]: listing(2, 'a') }, 'a newer Mazewalk'],
])('%s stops the build before it writes', (_, files, message) => {
  const out = folderOf(files);
  expect(() => write({ 'new.html': '', ...FROZEN_SITE }, out)).toThrow(message);
  expect(contentsOf(out)).toEqual(files);
});

test('nothing is written or removed through a link', () => {
  const elsewhere = folderOf({ 'a.png': 'picture' });
  const out = folderOf({ [MANIFEST]: FROZEN });
  symlinkSync(elsewhere, join(out, 'p'));
  expect(() => write({ 'p/b.png': '' }, out)).toThrow('p is in the way');
  write({ 'index.html': '' }, out);
  expect(contentsOf(elsewhere)).toEqual({ 'a.png': 'picture' });
});

test('the site cannot go where the lessons are, by any name', () => {
  const root = folderOf({ 'lessons/a.md': '' });
  symlinkSync(join(root, 'lessons'), join(root, 'alias'));
  expect(() => assertUsable(join(root, 'alias'), join(root, 'lessons'))).toThrow(
    'holds the lessons',
  );
});
