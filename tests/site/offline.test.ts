import { expect, test } from 'vitest';
import { withOffline } from '../../src/site/offline/offline-files.ts';
import { builtSite } from '../../src/site/scorm/build-package.ts';
import { OUTLINE } from '../../src/site/scorm/outline.ts';
import { packageFiles } from '../../src/site/scorm/package-files.ts';

const site = builtSite('dist/site');
const outline = JSON.parse(site.get(OUTLINE));
const { mazewalkBuild } = JSON.parse(site.get('mazewalk-offline.json'));
const { files } = JSON.parse(site.get(`assets/offline-${mazewalkBuild}.json`));

test('every script is stored for some language, and a translated one only for its own', () => {
  for (const name of [...site.keys()].filter((name) => /^assets\/.*\.js$/.test(name))) {
    const tag = /\.(ru|zh)\.js$/.exec(name)?.[1];
    if (tag) expect(files[name].folders, name).toEqual([`${tag}/`]);
    else expect(files[name].folders, name).not.toEqual([]);
  }
});

test('a SCORM package has no service worker', async () => {
  expect(String(site.get('bfs.html'))).toContain('serviceWorker');
  const packaged = await packageFiles(site, outline);
  expect([...packaged.keys()].filter((name) => name.includes('offline'))).toEqual([]);
  expect(outline.pages.filter((page) => packaged.get(page).includes('serviceWorker'))).toEqual([]);
});

test("an attachment cannot take the worker's name", async () => {
  await expect(withOffline(new Map([['mazewalk-offline.js', '']]), [], [])).rejects.toThrow(
    'a site has its own mazewalk-offline.js',
  );
});
