import { expect } from '@playwright/test';
import { builtSite } from '../../src/site/scorm/build-package.ts';
import { PAGES } from './harness.ts';
import { smallSite, storedFiles, test, untilStored } from './offline-host.ts';

async function visit(page, host, name = 'a.html') {
  host.upload(await smallSite(1));
  await page.goto(host.at(name));
  await untilStored(page, host);
}
async function expectPage(page, slug, version) {
  await expect(page.getByRole('heading')).toHaveText(`${slug} ${version}`);
  await expect(page).toHaveTitle(`script ${version}`);
}
async function expectAt(page, address, slug, version) {
  await page.goto(address);
  await expectPage(page, slug, version);
}
const textOf = (page, name) =>
  page.evaluate((name) => fetch(name).then((file) => file.text(), String), name);
async function stopWorkers(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('ServiceWorker.enable');
  await session.send('ServiceWorker.stopAllWorkers');
}

test('a visited site takes a new build, leaves an open tab its own, and works offline', async ({
  page,
  context,
  host,
}) => {
  await visit(page, host);
  host.replace(await smallSite(2));
  host.asked.length = 0;
  const second = await context.newPage();
  await expectAt(second, host.at('a.html'), 'a', 2);
  expect(await textOf(second, 'a picture.txt')).toBe('picture 2');
  await untilStored(second, host);
  expect(host.asked).not.toContain('/my course/same.html');

  await stopWorkers(page);
  await expectPage(page, 'a', 1);
  expect(await textOf(page, 'assets/part-1.js')).toBe('part 1');
  expect(await textOf(page, 'runtimes/python.js')).toBe('python 1');
  await page.reload();
  await expectPage(page, 'a', 2);
  await expect.poll(() => storedFiles(page)).not.toContain('/my course/assets/part-1.js');

  host.stop();
  await stopWorkers(page);
  await expectAt(page, `${host.at('b.html')}?from=mail#top`, 'b', 2);
  await expectAt(page, host.at(''), 'index', 2);
  expect(await textOf(page, 'runtimes/python.js')).toBe('python 2');
  await page.goto(host.at('ru/a.html'));
  await expect(page.getByRole('heading')).toHaveText('Нет подключения к сети');
});

test.describe('@full', () => {
  test('after one visit to the course, its pages and Python work offline', async ({
    page,
    host,
  }) => {
    host.upload(builtSite('dist/site'));
    await page.goto(host.at('ru/bfs.html'));
    await untilStored(page, host);
    const stored = await storedFiles(page);
    expect(stored).toEqual(expect.arrayContaining(PAGES.map((name) => `/my course/ru/${name}`)));
    expect(stored.filter((name) => /\.zh\.|\/zh\//.test(name))).toEqual([]);
    host.stop();
    // Only the worker's copies may be used.
    await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
    const failed = [];
    page.on('requestfailed', (request) => {
      if (request.failure().errorText !== 'net::ERR_ABORTED') failed.push(request.url());
    });
    for (const name of ['index', 'graphs', 'playground', 'cat', 'code'])
      expect((await page.goto(host.at(`ru/${name}.html`))).status(), name).toBe(200);
    await page.getByRole('textbox').fill('raise KeyError(6 * 7)');
    await page.getByRole('textbox').press('ControlOrMeta+Enter');
    await expect(page.getByText(/KeyError.*42/).first()).toBeVisible({ timeout: 90_000 });
    expect(failed).toEqual([]);
  });

  test('a host that never answers, or fails, does not hold up a stored page', async ({
    page,
    host,
  }) => {
    await visit(page, host);
    host.intercept = (_, response) => response.writeHead(503).end();
    await expectAt(page, host.at(''), 'index', 1);
    host.intercept = () => true;
    await expectAt(page, host.at('b.html'), 'b', 1);
  });

  test('an unfinished upload leaves the old build whole', async ({ page, host }) => {
    await visit(page, host);
    let next;
    for (const [version, late] of [
      [2, 'assets/page-2.js'],
      [3, 'assets/part-3.js'],
    ]) {
      next = await smallSite(version);
      host.replace(new Map(next).set(late, next.get(late).slice(0, 3)));
      await expectAt(page, host.at('a.html'), 'a', 1);
      expect(await textOf(page, 'assets/part-1.js')).toBe('part 1');
    }
    host.upload(next);
    await expectAt(page, host.at('a.html'), 'a', 3);
  });

  test('an attachment that is replaced on the host opens as it is there', async ({
    page,
    host,
  }) => {
    await visit(page, host);
    host.replace((await smallSite(1)).set('a picture.txt', 'corrected'));
    expect(await (await page.goto(host.at('a picture.txt'))).text()).toBe('corrected');
    host.stop();
    expect(await (await page.reload()).text()).toBe('picture 1');
  });

  test('a login page is shown, and is never stored', async ({ page, host }) => {
    await visit(page, host);
    host.replace(await smallSite(2));
    const logIn = (response) =>
      response.writeHead(200, { 'content-type': 'text/html' }).end('<html><h1>Log in</h1></html>');
    host.intercept = (path, response) => path.endsWith('.html') && logIn(response);
    await expectAt(page, host.at('a.html'), 'a', 1);
    host.intercept = (path, response) =>
      path === '/login' ? logIn(response) : response.writeHead(302, { location: '/login' }).end();
    await page.goto(host.at('a.html'));
    await expect(page.getByRole('heading')).toHaveText('Log in');
    host.stop();
    await expectAt(page, host.at('a.html'), 'a', 1);
  });

  test('a site that is removed or replaced is not served, and its worker goes', async ({
    page,
    context,
    host,
  }) => {
    await visit(page, host);
    host.replace([
      ['index.html', '<h1>Another site</h1>'],
      ['a picture.txt', 'theirs'],
    ]);
    await page.goto(host.at('a.html'));
    await expect(page.getByRole('heading')).toHaveText('Not found');
    await page.goto(host.at(''));
    await expect(page.getByRole('heading')).toHaveText('Another site');
    expect(await textOf(page, 'a picture.txt')).toBe('theirs');

    await context.serviceWorkers()[0].evaluate(() => {
      const later = Date.now() + 2 * 60 * 60_000;
      Date.now = () => later;
    });
    await page.reload();
    expect(await storedFiles(page)).toEqual([]);
    expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
  });

  test("a course in another's folder, and other files, are left alone", async ({ page, host }) => {
    const inner = '/my course/b/';
    host.upload([['notes.html', '<h1>Notes</h1>']]);
    host.upload(await smallSite(2), inner);
    host.intercept = (path, response) =>
      path === '/my course/b' && response.writeHead(301, { location: 'b/' }).end();
    await visit(page, host);
    expect((await page.goto(host.at('notes.html'))).fromServiceWorker()).toBe(false);
    await expectAt(page, host.at('b'), 'index', 2);
    await untilStored(page, host, inner);
    expect(await storedFiles(page)).not.toContain('/my course/notes.html');
    host.stop();
    await expectAt(page, host.at('a.html'), 'a', 1);
    await expectAt(page, host.at('a.html', inner), 'a', 2);
  });

  test('a host may drop the endings of pages, and add its own markup', async ({ page, host }) => {
    host.intercept = (path, response) => {
      const html = host.files.get(`${path}.html`);
      if (html) return response.writeHead(200, { 'content-type': 'text/html' }).end(`${html}<p>Ad`);
      const location = encodeURI(path.replace(/\.html$/, ''));
      return path.endsWith('.html') && response.writeHead(308, { location }).end();
    };
    await visit(page, host);
    host.replace(await smallSite(2));
    await expectAt(page, host.at('a'), 'a', 2);
    await untilStored(page, host);
    host.stop();
    for (const name of ['b', 'b.html']) await expectAt(page, host.at(name), 'b', 2);
  });

  test('with full storage, saved work stays and a new build still shows', async ({
    page,
    context,
    host,
  }) => {
    await visit(page, host);
    await page.evaluate(() => localStorage.setItem('work', 'kept'));
    const session = await context.newCDPSession(page);
    const { origin } = new URL(page.url());
    await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
    host.replace(await smallSite(2));
    await expectAt(page, host.at('a.html'), 'a', 2);
    expect(await textOf(page, 'a picture.txt')).toBe('picture 2');
    expect(await storedFiles(page)).not.toContain('/my course/assets/page-2.js');
    await page.evaluate(() => localStorage.setItem('work', `${localStorage.work} and added to`));
    host.stop();
    await expectAt(page, host.at('b.html'), 'b', 1);
    expect(await page.evaluate(() => localStorage.work)).toBe('kept and added to');
  });

  test('a reader who saves data gets Python only by using it', async ({ page, host }) => {
    host.upload(await smallSite(1));
    const worker = host.files.get('/my course/mazewalk-offline.js');
    const saveData = `Object.defineProperty(navigator, 'connection', { value: { saveData: true } });`;
    host.upload([['mazewalk-offline.js', saveData + worker]]);
    await page.goto(host.at('a.html'));
    await untilStored(page, host);
    expect(host.asked).not.toContain('/my course/runtimes/python.js');
    await textOf(page, 'runtimes/python.js');
    host.replace(await smallSite(2));
    host.files.set('/my course/mazewalk-offline.js', saveData + worker);
    await page.reload();
    await untilStored(page, host);
    host.stop();
    expect(await textOf(page, 'runtimes/python.js')).toBe('python 2');
  });
});
