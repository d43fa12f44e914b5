// Not with the harness, since the browser logs an error for each thing that it blocks.
import { expect, test } from '@playwright/test';
import { scriptOf } from '../support/sandbox-page.ts';
import { onDisk } from './harness.ts';
import { inPlainWorker, inSandbox, NETWORK, probeOf, startServer } from './sandbox-probes.ts';

const PLACES = {
  'from file://': () => onDisk('index.html'),
  'over HTTP': () => `${process.env.SERVED_COURSE}index.html`,
};
/** It never reaches another line, so only the page can stop it. */
const HANGS = { javascript: 'let a = 1;\neval("for (;;);");', python: 'a = 1\nsum(range(10**18))' };
const PRINTS = { javascript: 'console.log(1)', python: 'print(1)' };

let script, server;
test.beforeAll(async () => (script ??= await scriptOf('tests/browser/sandbox-parts.ts')));
test.beforeEach(async () => (server = await startServer()));
test.afterEach(() => server.close());
// One worker runs them all, so the script is built once.
test.describe.configure({ mode: 'default' });

async function open(page, address) {
  const fetched = [];
  page.on('request', (request) => fetched.push(...(request.url().match(/runtimes\/.*/) ?? [])));
  await page.goto(address);
  await page.addScriptTag({ content: script });
  const run = (...job) => page.evaluate((args) => parts.run(...args), job);
  const status = () => page.evaluate(() => parts.sandbox.status);
  return { fetched, run, status, stop: () => page.evaluate(() => parts.sandbox.stop()) };
}

const limit = (name) => ({ ending: { kind: 'limit', limit: name } });

for (const [place, address] of Object.entries(PLACES)) {
  test(`${place}, the worker reaches no server and no storage, though a plain one does`, async ({
    page,
  }) => {
    await open(page, address());
    expect(await page.evaluate(inSandbox, probeOf(server.address))).toEqual([]);
    expect(server.asked).toEqual([]);
    expect(await page.evaluate(inPlainWorker, probeOf(server.address))).toContain('indexedDB');
    expect([...new Set(server.asked)].sort()).toEqual(NETWORK);
  });

  const tag = place === 'over HTTP' ? '@full' : [];
  test(`${place}, JavaScript is held to its limits`, { tag }, async ({ page }) => {
    const { run, fetched, stop } = await open(page, address());
    expect(fetched).toEqual([]);
    const js = (source) => run('javascript', source);

    const reaching = await js(`const request = new XMLHttpRequest();
      console.log(typeof Worker, typeof document, typeof localStorage);
      request.open('GET', '${server.address}', false);
      request.send();`);
    expect(reaching).toMatchObject({
      output: 'undefined undefined undefined\n',
      ending: { name: 'NetworkError', line: 4 },
    });
    expect(server.asked).toEqual([]);

    expect(await js('for (;;) try { for (;;); } catch {}')).toMatchObject({
      ...limit('lines'),
      lines: 1e6,
    });
    expect(await js('for (;;) console.log("x".repeat(999))')).toMatchObject(limit('output'));
    expect(await js('function f() { f() } f()')).toMatchObject(limit('recursion'));
    expect(await js('const a = []; for (;;) a.push(new ArrayBuffer(1e8))')).toMatchObject(
      limit('memory'),
    );
    expect(await js('async function f() {\nawait 0;\nnope;\n}\nf();')).toMatchObject({
      ending: { name: 'ReferenceError', line: 3 },
    });
    const deep = `const seen = new Set();
      function dfs(r, c) {
        seen.add(r + ',' + c);
        for (const [down, right] of [[0, 1]]) if (c < 2000) dfs(r + down, c + right);
      }
      dfs(0, 1);
      name = [seen.size];
      console.log(name);`;
    expect(await js(deep)).toMatchObject({ output: '[ 2000 ]\n' });
    await js('Object.freeze(Array.prototype)');
    expect(await js('console.log(Object.isFrozen(Array.prototype))')).toMatchObject({
      output: 'false\n',
    });

    const hanging = js(HANGS.javascript);
    await page.waitForTimeout(300);
    await stop();
    expect((await hanging).ending.kind).toBe('stopped');
    await expect.poll(() => page.workers().length).toBe(0);
    expect(await js(PRINTS.javascript)).toMatchObject({ output: '1\n' });
    expect(fetched).toEqual(['runtimes/javascript.js']);
  });

  test(`${place}, Python is held to its limits`, { tag }, async ({ page }) => {
    const { run, fetched } = await open(page, address());
    const python = (source) => run('python', source);
    const connects = `import socket\nsocket.create_connection(('127.0.0.1', ${new URL(server.address).port})).send(b'GET / HTTP/1.0\\r\\n\\r\\n')`;
    expect((await python(connects)).ending.kind).not.toBe('finished');
    expect((await python(`import js\njs.fetch('${server.address}')`)).ending.kind).not.toBe(
      'finished',
    );
    expect(
      await python('while True:\n  try:\n    print("x" * 999)\n  except:\n    pass'),
    ).toMatchObject(limit('output'));
    expect(await python('def f(n): return n and f(n - 1) + 1\nprint(f(900))')).toMatchObject({
      output: '900\n',
    });

    const other = () => parts.run('python', 'print(2)', new parts.BrowserSandbox());
    expect(await page.evaluate(other)).toMatchObject({ output: '2\n' });
    await expect(page.locator('iframe')).toHaveCount(1);

    expect(
      await python('a = []\nwhile True:\n  try:\n    a.append(bytes(10**8))\n  except:\n    pass'),
    ).toMatchObject(limit('memory'));
    expect(await python(PRINTS.python)).toMatchObject({ output: '1\n' });
    expect(fetched).toEqual([...new Set(fetched)]);
    expect(server.asked).toEqual([]);
  });
}

test('a forged message is ignored, or ends the job that sent it', async ({ page }) => {
  const { run } = await open(page, onDisk('index.html'));
  const forged = JSON.stringify({ events: [['print', 'forged']], ending: { kind: 'finished' } });
  await page.evaluate(
    (text) => setInterval(() => [window, window[0]].forEach((to) => to?.postMessage(text, '*'))),
    forged,
  );
  const posting = `postMessage(${JSON.stringify(forged)}); postMessage(true); console.log('real')`;
  expect(await run('javascript', posting)).toMatchObject({ output: 'real\n' });
  const garbling = `Array.prototype.toJSON = eval('() => "no events"');\nconsole.log(1);\nfor (;;);`;
  expect((await run('javascript', garbling)).ending.kind).toBe('crashed');
  expect(await run('javascript', PRINTS.javascript)).toMatchObject({ output: '1\n' });
});

test('the time limit ends a line that never does', async ({ page }) => {
  await page.clock.install();
  const { run, status } = await open(page, onDisk('index.html'));
  await run('javascript', '');
  const hanging = run('javascript', HANGS.javascript);
  await expect.poll(status).toBe('running');
  await page.clock.fastForward(10_000);
  expect(await hanging).toMatchObject(limit('time'));
});

test('one worker runs job after job, and each starts afresh', async ({ page }) => {
  const workers = [];
  page.on('worker', (worker) => workers.push(worker));
  const { run } = await open(page, onDisk('index.html'));
  const source = 'console.log(typeof left, [].left); left = Array.prototype.left = 1; await nope';
  for (const text of [
    source.replace('await', ''),
    source.replace('left =', 'globalThis.left ='),
    source,
  ])
    expect(await run('javascript', text)).toMatchObject({ output: 'undefined undefined\n' });
  expect(workers).toHaveLength(1);
});

test("Stop ends only that sandbox's jobs", async ({ page }) => {
  await open(page, onDisk('index.html'));
  const endings = await page.evaluate(async (source) => {
    const [waiting, other] = [new parts.BrowserSandbox(), new parts.BrowserSandbox()];
    await other.prepare('javascript');
    const jobs = [
      parts.run('javascript', source),
      ...[waiting, other].map((on) => parts.run('javascript', '1', on)),
    ];
    waiting.stop();
    await jobs[1];
    parts.sandbox.stop();
    return (await Promise.all(jobs)).map(({ ending }) => ending.kind);
  }, HANGS.javascript);
  expect(endings).toEqual(['stopped', 'stopped', 'finished']);
});

test('loading shows its progress, can be stopped, says if it fails, and goes on from there', async ({
  page,
}) => {
  const { run, stop, status, fetched } = await open(page, PLACES['over HTTP']());
  const held = new Promise((hold) => page.route(/pyodide-.*-2\.js/, hold, { times: 1 }));
  const stopped = run('python', PRINTS.python);
  const bar = page.getByRole('progressbar', { name: 'Loading Python…' });
  await expect(bar).toHaveAttribute('value', /^0\.9/);
  await stop();
  expect((await stopped).ending).toEqual({ kind: 'stopped' });
  expect(await status()).toBe('idle');
  await expect(bar).toBeHidden();

  const failing = page.evaluate(() => parts.sandbox.prepare('python').catch(() => 'failed'));
  await expect(bar).toBeVisible();
  await (await held).abort();
  expect(await failing).toBe('failed');
  await expect(page.getByRole('alert')).toHaveText(/^Python could not be loaded\./);

  fetched.length = 0;
  expect(await run('python', PRINTS.python)).toMatchObject({ output: '1\n' });
  expect(fetched).toEqual([expect.stringMatching(/-2\.js$/)]);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a program is stopped by lines, by time and by Stop', { tag: '@full' }, async ({ page }) => {
  const { run, stop, status } = await open(page, onDisk('index.html'));
  const endless = 'while True:\n  try:\n    while True: pass\n  except:\n    pass';
  expect((await run('python', endless)).ending.kind).toBe('limit');
  expect(await run('python', HANGS.python)).toMatchObject(limit('time'));
  expect(await run('javascript', HANGS.javascript)).toMatchObject({
    ending: { limit: 'time', line: 2 },
    lines: 2,
  });
  const hanging = run('python', HANGS.python);
  await expect.poll(status, { timeout: 60_000 }).toBe('running');
  await stop();
  expect((await hanging).ending.kind).toBe('stopped');
  await expect.poll(() => page.workers().length).toBe(0);
});
