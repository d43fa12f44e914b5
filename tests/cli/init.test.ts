import { spawnSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { remoteSource } from '../../src/cli/source.ts';
import { isFull } from '../support/full.ts';

function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'mazewalk-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}
const init = (cwd, ...args) =>
  spawnSync('node', [resolve('src/cli/bin.js'), 'init', ...args], { cwd, encoding: 'utf8' });

test.runIf(isFull)('it writes a starter that carries its own copy of Mazewalk', () => {
  const root = scratch();
  const { status, stdout } = init(root, 'new/my search');
  expect([status, stdout]).toEqual([0, expect.stringContaining('cd "new/my search"')]);
  const folder = join(root, 'new/my search');
  expect(readdirSync(folder).sort()).toEqual([
    '.gitignore',
    'README.md',
    'bfs.js',
    'bfs.py',
    'bfs.test.js',
    'mazewalk.tgz',
    'my-search.md',
    'package.json',
  ]);
  expect(
    JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')).devDependencies.mazewalk,
  ).toBe('file:mazewalk.tgz');
});

test('it writes nothing where a file, or even a broken link, is in the way', () => {
  const root = scratch();
  writeFileSync(join(root, 'bfs.js'), 'mine');
  symlinkSync(join(root, 'gone'), join(root, 'README.md'));
  const { status, stderr } = init(root, '.');
  expect([status, stderr]).toEqual([
    2,
    expect.stringMatching(/already has README.md, bfs.js\. Nothing was written/),
  ]);
  expect(readFileSync(join(root, 'bfs.js'), 'utf8')).toBe('mine');
  expect(existsSync(join(root, 'package.json'))).toBe(false);
  expect(init(root, 'bfs.js').stderr).toBe('mazewalk: bfs.js is not a folder.\n');
  expect(init(root).stderr).toContain('init needs one folder');
});

test.each([
  ['git+ssh://git@example.org/school/mazewalk.git#0a1b', true],
  ['git+https://example.org/school/mazewalk.git#0a1b', true],
  ['https://example.org/mazewalk-0.1.0.tgz', true],
  ['git+https://token@example.org/school/mazewalk.git#0a1b', false],
  ['https://example.org/mazewalk.tgz?key=1', false],
  ['git+file:///somewhere/mazewalk#0a1b', false],
  ['file:../mazewalk-0.1.0.tgz', false],
])('a copy from %s is fetched from there again: %s', (resolved, isUsed) => {
  const modules = join(scratch(), 'node_modules');
  mkdirSync(modules);
  writeFileSync(
    join(modules, '.package-lock.json'),
    JSON.stringify({ packages: { 'node_modules/mazewalk': { resolved } } }),
  );
  expect(remoteSource(join(modules, 'mazewalk'))).toBe(isUsed ? resolved : undefined);
});
