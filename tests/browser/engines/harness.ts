import { once } from 'node:events';
import { createServer } from 'node:http';
import { pathToFileURL } from 'node:url';
import { test as base, expect } from '@playwright/test';
import sirv from 'sirv';
import { WORKER_FILE } from '../../../src/site/offline/file-list.ts';
import { launch } from './browsers.ts';
import { userOf } from './user.ts';

export { expect };

const INSTALLING_MS = 600_000;

export const test = base.extend({
  /** The browser that the project is named after. */
  engine: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads this pattern for the fixtures in use.
    async ({}, use, { project }) => {
      const browser = await launch(project.name);
      await use(browser);
      await browser?.close();
    },
    { scope: 'worker', timeout: INSTALLING_MS },
  ],

  /** Any test fails if a page has an error. */
  user: async ({ engine, host }, use, info) => {
    // Naming the host keeps it up until the tab has closed, since the page may still be loading scripts.
    void host;
    info.skip(!engine, `${info.project.name} is not installed`);
    const tab = await engine.newTab();
    try {
      await use(userOf(tab));
      expect(await tab.faults()).toEqual([]);
    } finally {
      await tab.close();
    }
  },

  /** Without this the service worker is empty, since the real one downloads the whole course. */
  worksOffline: [false, { option: true }],
  host: async ({ worksOffline }, use) => {
    const files = sirv(process.env.COPIED_COURSE, { dev: true });
    const server = createServer((request, response) => {
      if (worksOffline || request.url !== `/${WORKER_FILE}`) files(request, response);
      else response.writeHead(200, { 'content-type': 'text/javascript' }).end();
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const stop = () => server.close().closeAllConnections();
    await use({ address: `http://127.0.0.1:${server.address().port}/`, stop });
    stop();
  },

  isHosted: [false, { option: true }],
  /** Gives the address of a page of the course. */
  addressOf: ({ isHosted, host }, use) =>
    use(
      (name) => (isHosted ? host.address : `${pathToFileURL(process.env.COPIED_COURSE)}/`) + name,
    ),
});

/** Declares tests once for each origin. They get the details of a test that CI runs from file://. */
export function inBothOrigins(declare) {
  for (const isHosted of [false, true])
    test.describe(isHosted ? 'over HTTP' : 'from file://', () => {
      test.use({ isHosted });
      declare({ tag: isHosted ? [] : ['@ci'] });
    });
}
