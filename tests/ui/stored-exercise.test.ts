import { readFileSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { StoredExercise } from '../../src/ui/lesson/stored-exercise.svelte.ts';
import { FakeBrowser } from '../support/storage.ts';

const KEY = 'mazewalk.exercise:/bfs.html#bfs';
let browser;
beforeEach(() => void (browser = new FakeBrowser()));

const tab = (starter = 'starter') =>
  new StoredExercise(KEY, (language) => `${language} ${starter}`, browser.host().local);

/** The code on show, and what each press of Back to my code gives. */
const versionsIn = (code, presses) => [
  code.source,
  ...Array.from({ length: presses }, () => (code.goBack(), code.source)),
];

test('version 1 opens whole', () => {
  browser.local.setItem(KEY, readFileSync('tests/storage/fixtures/exercise-1.json', 'utf8'));
  const code = tab();
  expect(versionsIn(code, 1)).toEqual(['javascript starter', '// put aside\n']);
  code.language = 'python';
  expect(versionsIn(code, 1)).toEqual([
    'def bfs(graph, start, goal):\n    return [start]\n',
    '# first try\n',
  ]);
});

test('every version that Start again put aside can be reached, also after a reload', () => {
  const code = tab();
  for (const source of ['one', 'two']) {
    code.source = source;
    code.startAgain();
    code.startAgain();
  }
  expect(tab('changed').source).toBe('python changed');
  code.source = 'three';
  expect(versionsIn(tab(), 3)).toEqual(['three', 'two', 'one', 'three']);
});

test('a tab that has missed the changes of another loses none of them', () => {
  const [one, other] = [tab(), tab()];
  one.source = 'first';
  one.language = 'javascript';
  one.source = 'script';
  other.source = 'second';
  other.source = 'second, and more';
  const code = tab();
  expect(versionsIn(code, 2)).toEqual(['second, and more', 'first', 'second, and more']);
  code.language = 'javascript';
  expect(code.source).toBe('script');
});

test('code that storage refuses lasts, and is saved once there is room', () => {
  const code = tab();
  code.source = 'short';
  browser.local.quota = browser.local.used;
  code.source = 'much longer';
  code.refresh();
  code.language = 'javascript';
  code.language = 'python';
  expect([code.source, code.isUnsaved]).toEqual(['much longer', true]);
  browser.local.quota = Infinity;
  code.source += '!';
  expect([tab().source, code.isUnsaved]).toEqual(['much longer!', false]);
});

test("a later release's record is left alone, and a damaged one is set aside", () => {
  browser.local.setItem(KEY, '{"version":2}');
  const code = tab();
  code.source = 'mine';
  expect([browser.local.getItem(KEY), code.isUnsaved]).toEqual(['{"version":2}', true]);

  browser.local.setItem(KEY, '{"version":1,"python":{"source":"def');
  code.source = 'mine again';
  expect(tab().source).toBe('mine again');
  expect(browser.local.getItem('mazewalk.unreadable.exercise:/bfs.html#bfs')).toContain('"def');
});
