// Drives the built site. Times are the main thread's CPU time in a trace, so a busy machine adds little.
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { findBrowser } from '../browser/find-browser.ts';
import { openBoard, recorded } from '../support/large.ts';
import { gridOf, perfectMaze, scattered } from './boards.ts';
import { addedScripts } from '../support/script-sizes.ts';
import { against, figure, printTable, rank } from './measure.ts';

const MOVES = 100;
/** The playground saves a board in this time, which must not count as a move's. */
const SAVE_MS = 1500;
const PARTS = {
  style: ['UpdateLayoutTree'],
  layout: ['Layout'],
  paint: ['PrePaint', 'Paint', 'Layerize', 'Commit'],
};
const address = (name) => pathToFileURL(`dist/site/${name}`).href;
const PROJECTOR = { width: 1280, height: 720 };
const PHONE = { width: 390, height: 720 };
const BLANK = '<!doctype html><p class="count">0</p>';

/** In ms. An event within another, as one layer's paint is within the page's, counts once. */
function cpu(events) {
  let [sum, end] = [0, 0];
  for (const { ts, dur = 0, tdur = 0 } of events.toSorted((one, other) => one.ts - other.ts))
    if (ts >= end) [sum, end] = [sum + tdur / 1000, ts + dur];
  return sum;
}

/** The main thread's events during an action, which must leave a time stamp. */
async function traced(page, action) {
  const browser = page.context().browser();
  await browser.startTracing(page, {
    categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'],
  });
  await action();
  const { traceEvents } = JSON.parse((await browser.stopTracing()).toString());
  const { pid, tid } = traceEvents.find(({ name }) => name === 'TimeStamp');
  return traceEvents.filter((event) => event.pid === pid && event.tid === tid);
}

/**
 * Works a control once a frame. Each move costs all that the main thread does until the next.
 * The move `counter` runs none of our code and changes one number, so it is the least that a step could cost.
 * The move `none` shows what this loop and the trace add to every figure.
 */
async function moves(page, kind) {
  const events = await traced(page, () =>
    page.evaluate(
      async ([kind, count]) => {
        const slider = document.querySelector('[aria-label=Step]');
        const counter = [...document.querySelector('.count').childNodes].find(
          (node) => node instanceof Text && /\d/.test(node.data),
        );
        for (let i = 0, seed = 1; i <= count; i++) {
          await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
          console.timeStamp('move');
          if (kind === 'step') {
            document
              .querySelector(`[aria-label="Step ${i % 20 < 10 ? 'forward' : 'back'}"]`)
              .click();
          } else if (kind === 'counter') {
            counter.data = `${i} `;
          } else if (kind === 'seek') {
            seed = (seed * 48271) % 2147483647;
            slider.value = seed % slider.max;
            slider.dispatchEvent(new Event('input', { bubbles: true }));
          }
        }
      },
      [kind, MOVES],
    ),
  );
  const stamps = events.filter(({ name }) => name === 'TimeStamp').map(({ tts }) => tts);
  const costs = stamps.slice(1).map((stamp, i) => (stamp - stamps[i]) / 1000);
  const mean = costs.reduce((sum, cost) => sum + cost) / MOVES;
  const parts = Object.values(PARTS).map(
    (names) => cpu(events.filter(({ name }) => names.includes(name))) / MOVES,
  );
  const rest = mean - parts.reduce((sum, part) => sum + part);
  const [median, p95] = [rank(costs, 0.5), rank(costs, 0.95)];
  return { median, p95, profile: [median, p95, rest, ...parts].map(figure) };
}

async function framesASecond(page, kind) {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  // A step in every sixth frame is ten a second, with the motion of each in between.
  const rate = await page.evaluate(async (kind) => {
    const frame = () => new Promise(requestAnimationFrame);
    const began = await frame();
    for (let i = 0; i < 300; i++) {
      if (i % 6 === 0 && kind === 'counter') document.querySelector('.count').textContent = i;
      if (i % 6 === 0 && kind === 'step')
        document.querySelector(`[aria-label="Step ${i % 120 < 60 ? 'forward' : 'back'}"]`).click();
      await frame();
    }
    return 301_000 / ((await frame()) - began);
  }, kind);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  return rate;
}

async function benchLargeBoard(browser, board, solvers) {
  const page = await browser.newPage({ viewport: PROJECTOR });
  await page.goto(address('playground.html'));
  await openBoard(page, gridOf(board), solvers);
  await recorded(page);
  await page.waitForTimeout(SAVE_MS);
  await page.getByRole('button', { name: 'Present' }).click();
  const [seek, step] = [await moves(page, 'seek'), await moves(page, 'step')];
  const counter = await moves(page, 'counter');
  await page.close();
  return { name: `${board.name}, ${solvers.join(' and ')}`, costs: { seek, step, counter } };
}

async function benchLesson(browser, viewport) {
  const page = await browser.newPage({ viewport });
  await page.goto(address('bfs-vs-dfs.html'));
  await page.locator('.player').first().scrollIntoViewIfNeeded();
  await page.waitForFunction(
    () => !document.querySelector('.player').closest('[data-prerendered]'),
  );
  const frames = await framesASecond(page, 'step');
  const idleFrames = await framesASecond(page, 'none');
  const costs = { step: await moves(page, 'step'), counter: await moves(page, 'counter') };
  await page.close();
  return { name: `a lesson, ${viewport.width} px wide`, costs, frames, idleFrames };
}

async function benchBlankPage(browser) {
  const page = await browser.newPage({ viewport: PROJECTOR });
  await page.setContent(BLANK);
  const frames = await framesASecond(page, 'counter');
  const costs = { counter: await moves(page, 'counter'), none: await moves(page, 'none') };
  await page.close();
  return { name: 'a blank page', costs, frames };
}

export async function benchBrowser() {
  const browser = await chromium.launch({ executablePath: findBrowser() });
  try {
    const [large, lessons] = [[], []];
    for (const board of [perfectMaze(1024), scattered(1024)])
      for (const solvers of [['bfs'], ['bfs', 'astar']])
        large.push(await benchLargeBoard(browser, board, solvers));
    for (const viewport of [PROJECTOR, PHONE]) lessons.push(await benchLesson(browser, viewport));
    const blank = await benchBlankPage(browser);
    printTable(
      ['In ms', 'Move', 'median', 'p95', 'script and the rest', ...Object.keys(PARTS)],
      [...large, ...lessons, blank].flatMap(({ name, costs }) =>
        Object.entries(costs).map(([move, { profile }]) => [name, move, ...profile]),
      ),
    );

    const moveRow = (measure, most, move, statistic) =>
      against(
        measure,
        `${most} ms`,
        large.map(({ costs }) => costs[move][statistic]),
        ` ms (one counter on a blank page: ${figure(blank.costs.counter[statistic])} ms)`,
        (ms) => ms <= most,
      );
    const [first, ...later] = addedScripts().map(({ bytes }) => bytes / 1000);
    return [
      moveRow('Seek and repaint, 95th percentile', 16, 'seek', 'p95'),
      moveRow('One step and repaint, median', 2, 'step', 'median'),
      against('Script of the first lesson, gzipped', '170 kB', [first], ' kB', (kB) => kB < 170),
      against('Script that a later lesson adds', '15 kB', later, ' kB', (kB) => kB < 15),
      ...lessons.map(({ name, frames, idleFrames }) =>
        against(
          `Stepping ${name}, CPU slowed 4x`,
          '60 frames a second',
          [frames],
          ` (idle: ${figure(idleFrames)}; one counter on a blank page: ${figure(blank.frames)})`,
          (rate) => Math.round(rate) >= 60,
        ),
      ),
    ];
  } finally {
    await browser.close();
  }
}
