// The longest task of the main thread, as its CPU time in a trace, so a busy machine adds little.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { setTimeout } from 'node:timers/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { bfs, record } from '../../src/index.ts';
import { resolveOptions } from '../../src/solvers/options.ts';
import { writeHash } from '../../src/storage/link.ts';
import { END } from '../../src/storage/scenario.ts';
import { writeMaze } from '../../src/worlds/maze/write-maze.ts';
import { findBrowser } from '../browser/find-browser.ts';
import { openBoard, recorded } from '../support/large.ts';
import { gridOf, perfectMaze } from './boards.ts';
import { figure, printTable } from './measure.ts';

const MOST_MS = 50;
const VIEWPORT = { width: 1280, height: 720 };
/** Longer than the playground waits before it saves, with the time that its worker takes. */
const SAVE_MS = 1000;
const address = (name, site = 'dist/site') => pathToFileURL(join(site, name)).href;

export async function longestTask(page, action) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline'] });
  await action();
  const { traceEvents } = JSON.parse((await browser.stopTracing()).toString());
  const mainThreads = traceEvents
    .filter(({ name, args }) => name === 'thread_name' && args.name === 'CrRendererMain')
    .map(({ pid, tid }) => `${pid} ${tid}`);
  return traceEvents
    .filter(({ name, pid, tid }) => name === 'RunTask' && mainThreads.includes(`${pid} ${tid}`))
    .reduce((most, { tdur = 0 }) => Math.max(most, tdur / 1000), 0);
}

// Playwright's locators would be long tasks themselves, so nothing that is traced uses one.
async function untilIdle(page) {
  // A canvas that is out of view, or only prerendered, is never painted.
  const isBusy = () =>
    [...document.querySelectorAll('[aria-busy=true], [aria-label=Recording]')].some((element) => {
      const { top, bottom } = element.getBoundingClientRect();
      return bottom > 0 && top < innerHeight && !element.matches('[data-prerendered] *');
    });
  do await setTimeout(50);
  while (await page.evaluate(isBusy));
}

async function press(page, name) {
  const [x, y] = await page.evaluate((name) => {
    const button = [...document.querySelectorAll('button')].find(
      ({ ariaLabel, textContent }) => (ariaLabel ?? textContent).trim() === name,
    );
    button.scrollIntoView({ block: 'nearest' });
    const { x, y } = button.getBoundingClientRect();
    return [x + 5, y + 5];
  }, name);
  await page.mouse.click(x, y);
  await page.evaluate(() => scrollTo(0, 0));
}

const untilSaved = (page, action) =>
  longestTask(page, async () => {
    await action();
    await setTimeout(SAVE_MS / 2);
    await untilIdle(page);
    await setTimeout(SAVE_MS);
  });

/** Opens a page in a browser that has never seen the site, and scrolls to its end. */
async function reading(browser, url, javaScriptEnabled) {
  const page = await browser.newPage({ viewport: VIEWPORT, javaScriptEnabled });
  const ms = await longestTask(page, async () => {
    await page.goto(url);
    const height = await page.evaluate(() => document.documentElement.scrollHeight);
    for (let top = 0; top < height; top += VIEWPORT.height) {
      await page.evaluate((top) => scrollTo(0, top), top);
      await untilIdle(page);
    }
  });
  await page.close();
  return ms;
}

async function lessonRow(browser, name, url) {
  return [name, await reading(browser, url, true), await reading(browser, url, false)];
}

/** Gives the address of a lesson with one player, whose board is in a file. */
function buildLesson(folder, grid) {
  const lessons = join(folder, 'lessons');
  mkdirSync(lessons);
  writeFileSync(join(lessons, 'large.txt'), writeMaze(grid).maze);
  writeFileSync(
    join(lessons, 'large.md'),
    '---\ntitle: Large\n---\n\n```maze file=large.txt solver=bfs at=end\n```\n',
  );
  execFileSync('node', ['src/cli/bin.js', 'build', lessons, '--out', join(folder, 'site')]);
  return address('large.html', join(folder, 'site'));
}

/** What the page would be held up for, if it recorded the run in one piece. */
function inOnePiece(grid) {
  const before = process.cpuUsage();
  record(bfs(grid));
  return process.cpuUsage(before).user / 1000;
}

async function playgroundRows(browser, grid) {
  const page = await browser.newPage({ viewport: VIEWPORT });
  const link = writeHash({
    board: grid,
    configs: [{ solver: bfs.solver, options: resolveOptions({}) }],
    grain: 'cell',
    place: END,
  });
  async function edit() {
    await page.evaluate(() => document.querySelector('[role=application]').focus());
    for (const key of ['ArrowRight', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
    await page.evaluate(() => document.activeElement.blur());
  }
  const actions = {
    'open a link': () => page.goto(address('playground.html') + link),
    "edit a link's board": edit,
    'adopt it': () => press(page, 'Make it mine'),
    edit,
    reload: () => page.reload(),
    'scatter walls': () => press(page, 'New walls'),
    undo: () => press(page, 'Undo'),
  };
  const [rows, baseline] = [[], inOnePiece(grid)];
  for (const [name, action] of Object.entries(actions)) {
    const ms = await untilSaved(page, action);
    rows.push([`maze ${grid.width}: ${name}`, ms, baseline]);
  }
  await page.close();
  return rows;
}

/** The playground carves no more than 201 by 201. */
async function carvingRow(browser) {
  const page = await browser.newPage({ viewport: VIEWPORT });
  const grid = gridOf(perfectMaze(200));
  await page.goto(address('playground.html'));
  await openBoard(page, grid, ['bfs']);
  await recorded(page);
  const ms = await untilSaved(page, () => press(page, 'Carve'));
  await page.close();
  return ['maze 201: carve', ms, inOnePiece(grid)];
}

function worstOf(measure, rows, baselineName) {
  const [name, ms, baseline] = rows.toSorted((one, other) => other[1] - one[1])[0];
  const within = rows.filter((row) => row[1] <= MOST_MS).length;
  const count = rows.length > 1 ? `; ${within} of ${rows.length} meet it` : '';
  return [
    `Longest task: ${measure}`,
    `${MOST_MS} ms`,
    `${figure(ms)} ms (${name}; ${baselineName} ${figure(baseline)} ms${count})`,
    ms <= MOST_MS ? 'yes' : 'no',
  ];
}

export async function benchLongTasks() {
  const browser = await chromium.launch({ executablePath: findBrowser() });
  const folder = mkdtempSync(join(tmpdir(), 'mazewalk-bench-'));
  const print = (baselineName, rows) =>
    printTable(
      ['Longest task, in ms', 'Mazewalk', baselineName],
      rows.map(([name, ...times]) => [name, ...times.map(figure)]),
    );
  try {
    const pages = readdirSync('dist/site');
    const lessons = [];
    for (const name of readdirSync('lessons').map((file) => file.replace(/\.md$/, '.html')))
      if (pages.includes(name) && name.endsWith('.html'))
        lessons.push(await lessonRow(browser, name, address(name)));
    const grids = [1024, 2048].map((side) => gridOf(perfectMaze(side)));
    const large = await lessonRow(browser, 'maze 2048', buildLesson(folder, grids[1]));
    print('without script', [...lessons, large]);

    const playground = [await carvingRow(browser)];
    for (const grid of grids) playground.push(...(await playgroundRows(browser, grid)));
    print('recording in one piece', playground);
    return [
      worstOf('reading a lesson', lessons, 'without script'),
      worstOf("an author's large lesson", [large], 'without script'),
      worstOf('the playground', playground, 'recording in one piece'),
    ];
  } finally {
    await browser.close();
    rmSync(folder, { recursive: true });
  }
}
