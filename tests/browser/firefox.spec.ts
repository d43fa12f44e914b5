// Playwright cannot drive an ordinary Firefox, so these tests use Puppeteer.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from '@playwright/test';
import { launch } from 'puppeteer-core';
import { town } from '../../src/carvers/town.ts';
import { bfs, record } from '../../src/index.ts';
import { scriptOf } from '../support/sandbox-page.ts';
import { onDisk } from './harness.ts';
import { inSandbox, probeOf, startServer } from './sandbox-probes.ts';

const firefox = [
  ...process.env.PATH.split(delimiter).flatMap((folder) =>
    ['firefox-esr', 'firefox', 'firefox.exe'].map((name) => join(folder, name)),
  ),
  '/Applications/Firefox.app/Contents/MacOS/firefox',
].find(existsSync);

test(
  'in Firefox, a lesson steps, predicts and presents, its board is edited and shared, and Python runs',
  { tag: '@full' },
  async () => {
    test.skip(!firefox, 'Firefox is not installed');
    const browser = await launch({
      browser: 'firefox',
      executablePath: firefox,
      defaultViewport: { width: 1280, height: 720 },
    });
    try {
      const page = await browser.newPage();
      const faults = [];
      page.on('pageerror', (error) => faults.push(error.message));
      const read = (selector) =>
        expect.poll(() => page.$eval(selector, (element) => element.textContent).catch(() => ''));
      async function press(name, within = 'body') {
        const find = (selector, text) =>
          [...document.querySelectorAll(selector)].find(
            (button) => (button.ariaLabel ?? button.textContent).trim() === text,
          );
        await (await page.waitForFunction(find, {}, `${within} button`, name)).click();
      }
      async function choose(name, within = '.player') {
        await press('More', within);
        await press(name, `${within} .menu`);
      }

      await page.goto(onDisk('bfs.html'));
      const large = '#player-large';
      await press('Step forward', large);
      await read(`${large} [role=status]`).toContain('Take C6');
      await press('Step back', large);
      await choose('Predict', large);
      await press('E5', large);
      await read(`${large} [role=status]`).toContain('a stack would pick it');
      await choose('Predict', large);

      await press('Present', large);
      await page.keyboard.press('End');
      await read(`${large} [role=status]`).toContain('12 moves');
      await press('Exit', large);

      await Promise.all([page.waitForNavigation(), choose('Edit', large)]);
      await read('.player [role=status]').toContain('12 moves');
      const { x, y, width } = await (await page.$('.player .board')).boundingBox();
      await page.mouse.click(x + (2.5 * width) / 11, y + (5.5 * width) / 11);
      await read('.player [role=status]').toContain('20 moves');
      await press('Share');
      const link = await (
        await page.waitForSelector('dialog input')
      ).evaluate((input) => input.value);
      await page.goto(onDisk('cat.html'));
      await page.goto(link);
      await read('.player [role=status]').toContain('20 moves');

      await page.goto(onDisk('big-maps.html'));
      await press('300 × 300');
      await read('.player [role=status]').toContain(
        `${record(bfs(town(300, 1))).outcome.moves} moves`,
      );

      await page.goto(onDisk('code.html'));
      await (await page.waitForSelector('.cm-content')).focus();
      await page.keyboard.type('print(6 * 7)\n');
      await page.reload();
      await press('Run');
      // Python can take this long to start on a busy machine.
      await page.waitForSelector('.player .board', { timeout: 90_000 });
      await choose('Last step');
      await read('.player').toContain('42');
      expect(faults).toEqual([]);
    } finally {
      await browser.close();
    }
  },
);

test('in Firefox, programs run in a sandbox that holds them', { tag: '@full' }, async () => {
  test.skip(!firefox, 'Firefox is not installed');
  const browser = await launch({ browser: 'firefox', executablePath: firefox });
  const server = await startServer();
  try {
    const page = await browser.newPage();
    await page.goto(onDisk('index.html'));
    await page.addScriptTag({ content: await scriptOf('tests/browser/sandbox-parts.ts') });
    const run = (...job) => page.evaluate((args) => parts.run(...args), job);
    expect(await page.evaluate(inSandbox, probeOf(server.address))).toEqual([]);
    expect(server.asked).toEqual([]);

    expect(await run('python', 'print([1])')).toMatchObject({ output: '[1]\n' });
    const failing = 'const grid = [];\nasync function f() {\nawait 0;\ngrid[0][0] = 1;\n}\nf();';
    expect((await run('javascript', failing)).ending).toMatchObject({
      message: expect.stringContaining('grid[0] is undefined'),
      line: 4,
    });
    const endless = 'const f = () => [0].forEach(() => { f() }); f()';
    expect((await run('javascript', endless)).ending.limit).toBe('recursion');
    await page.evaluate(() => setTimeout(() => parts.sandbox.stop(), 500));
    expect((await run('javascript', 'eval("for (;;);")')).ending.kind).toBe('stopped');
    expect(await run('typescript', 'console.log([1 as number])')).toMatchObject({
      output: '[ 1 ]\n',
    });
  } finally {
    server.close();
    await browser.close();
  }
});
