import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { bundleSite } from '../../src/site/build.ts';
import { draftSite } from '../../src/site/draft.ts';
import { linkLesson, toCommonJs } from '../../src/site/prebuilt/link.ts';
import {
  Prebuilt,
  prebuiltBrowser,
  prebuiltServer,
  sourcesDigest,
} from '../../src/site/prebuilt/store.ts';
import { folderOf, lesson } from './folder.ts';

const PLAYER = '```maze solver=dfs\nS..\n.#G\n```';
const scriptsOf = (files, page) =>
  Array.from(String(files.get(page)).matchAll(/<script defer src="([^"]+)"/g), ([, name]) => name);
const isLinked = (files, page) => scriptsOf(files, page).some((name) => name.includes('/lesson-'));

test('prebuilt code is given only for the sources that it was made from', async () => {
  const [sources, file] = [folderOf({ 'ui/a.ts': 'a' }), join(folderOf({}), 'saved.json')];
  const open = () => new Prebuilt(file, () => sourcesDigest(sources));
  expect(open().content).toBeUndefined();
  await open().save(async () => 'saved');
  writeFileSync(join(sources, '.DS_Store'), '');
  expect(open().content).toBe('saved');

  for (const name of ['ui/a.ts', 'new.py']) {
    await open().save(async () => 'saved');
    writeFileSync(join(sources, name), 'b');
    expect(open().content, name).toBeUndefined();
  }
  writeFileSync(file, '{"cut');
  expect(open().content).toBeUndefined();
});

test('a module that imports or exports anything unusual is left to the bundler', () => {
  const link = (code) => toCommonJs(code, 'client', (id) => (id === 'a' ? 'load()' : undefined));
  const exports = {};
  const code = `import A, { b as c } from 'a'; import * as all from 'a';
    export default ['中', A, c, all.b, import.meta.env.SSR, \`\nimport x from 'y';\`]; export const d = 4;`;
  new Function('exports', 'load', link(code))(exports, () => ({ default: 1, b: 2 }));
  expect(exports).toEqual({ default: ['中', 1, 2, 2, false, "\nimport x from 'y';"], d: 4 });
  for (const other of ['import "b"', 'import("b")', 'import(b)', 'import.meta.url', 'export let e'])
    expect(link(other), other).toBeUndefined();
});

test('a linked lesson has the markup of a bundled one', async () => {
  const folder = folderOf({ 'a.md': lesson(`Some *text*, and $x^2$.\n\n${PLAYER}`) });
  expect(prebuiltServer.content, 'Run "npm run build" first.').toBeDefined();
  const linked = await draftSite(folder);
  const without = vi.spyOn(prebuiltServer, 'content', 'get').mockReturnValue(undefined);
  // In development, Svelte adds checks to the markup.
  vi.stubEnv('NODE_ENV', 'production');
  onTestFinished(() => {
    without.mockRestore();
    vi.unstubAllEnvs();
  });
  const bundled = await draftSite(folder);
  expect(linked.lessons[0].markup).toEqual(bundled.lessons[0].markup);
  expect(linked.lessons[0].picture).toEqual(bundled.lessons[0].picture);
});

test('a plain course needs no bundler, and its scripts are renamed when its words change', async () => {
  expect(prebuiltBrowser.content, 'Run "npm run build" first.').toBeDefined();
  const course = (lang) => folderOf({ 'a.md': lesson(PLAYER), 'course.yaml': `lang: ${lang}` });
  const [english, russian] = [await bundleSite(course('en')), await bundleSite(course('ru'))];
  expect(isLinked(english.files, 'a.html')).toBe(true);
  for (const page of english.pages)
    for (const name of scriptsOf(english.files, page)) {
      expect(english.files.has(name), name).toBe(true);
      expect(russian.files.has(name), name).toBe(false);
    }
});

test('a lesson that needs more of Svelte than was prebuilt is left to the bundler', async () => {
  const texts = {
    'a.md': lesson(`<button onclick={() => 1}>a</button>`),
    'b.md': lesson(PLAYER),
  };
  const { lessons } = await draftSite(folderOf(texts));
  const linked = lessons.map((each) => !!linkLesson(each, 'client', () => 'load()'));
  expect(linked).toEqual([false, true]);
});
