// A host that a test can stop, slow down and upload to, and small sites to put on it.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { lookup } from 'mrmime';
import { siteLanguages } from '../../src/site/languages/site-language.ts';
import { htmlDocument } from '../../src/site/document.ts';
import { withOffline } from '../../src/site/offline/offline-files.ts';
import { test as base, expect } from '@playwright/test';

/** Its pages show their version, and that of their script. Only `same.html` is the same in every version. */
export function smallSite(version) {
  const languages = siteLanguages(['en', 'ru'], 'lessons');
  const files = new Map([
    ['favicon.svg', '<svg xmlns="http://www.w3.org/2000/svg"/>'],
    [`assets/page-${version}.js`, `document.title = 'script ${version}';`],
    [`assets/part-${version}.js`, `part ${version}`],
    ['runtimes/python.js', `python ${version}`],
    ['a picture.txt', `picture ${version}`],
    ['same.html', htmlDocument({ head: '', body: '<h1>same</h1>' }, [], [])],
  ]);
  for (const { folder, locale, root } of languages) {
    for (const slug of ['index', 'a', 'b']) {
      const markup = { head: '', body: `<h1>${folder}${slug} ${version}</h1>` };
      const html = htmlDocument(markup, [`assets/page-${version}.js`], [], locale, root);
      files.set(`${folder}${slug}.html`, html);
    }
  }
  const pages = [...files.keys()].filter((name) => name.endsWith('.html'));
  return withOffline(files, pages, languages);
}

async function startHost() {
  const host = {
    files: new Map(),
    asked: [],
    /** It gets the path and the response, and returns true if it answers in place of the host. */
    intercept: () => false,
    upload(files, folder = '/my course/') {
      for (const [name, content] of files) host.files.set(folder + name, content);
    },
    replace(files) {
      host.files.clear();
      host.upload(files);
    },
    stop() {
      server.close();
      server.closeAllConnections();
    },
    at: (name, folder = '/my course/') => encodeURI(`http://127.0.0.1:${port}${folder}${name}`),
  };
  const server = createServer(({ url }, response) => {
    const path = decodeURIComponent(url.replace(/\?.*/, '')).replace(/\/$/, '/index.html');
    host.asked.push(path);
    if (host.intercept(path, response)) return;
    if (!host.files.has(path)) return response.writeHead(404).end('<h1>Not found</h1>');
    const headers = { 'content-type': lookup(path), 'cache-control': 'max-age=31536000' };
    response.writeHead(200, headers).end(host.files.get(path));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  return host;
}

/** Failed requests are part of these tests, so only an exception fails one. */
export const test = base.extend({
  host: async ({ page }, use) => {
    const [host, errors] = [await startHost(), []];
    page.on('pageerror', (error) => errors.push(error.message));
    await use(host);
    host.stop();
    expect(errors).toEqual([]);
  },
});

/** The addresses in every cache of the page's origin. */
export const storedFiles = (page) =>
  page.evaluate(async () => {
    const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = await Promise.all(all.map((cache) => cache.keys()));
    return requests.flat().map(({ url }) => decodeURIComponent(new URL(url).pathname));
  });

/** Waits until the worker has stored all that it wants of the build that the host has. */
export async function untilStored(page, host, folder = '/my course/') {
  const { mazewalkBuild } = JSON.parse(host.files.get(`${folder}mazewalk-offline.json`));
  const completeBuild = async (site) => {
    const stored = await caches.match(`${site}?state-1`);
    return (await stored?.json())?.complete;
  };
  await expect
    .poll(() => page.evaluate(completeBuild, host.at('', folder)), { timeout: 90_000 })
    .toBe(mazewalkBuild);
}
