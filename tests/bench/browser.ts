// Drives the built site. Times are the main thread's CPU time in a trace, so a busy machine adds little.
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { findBrowser } from '../browser/find-browser.ts';
import { openBoard, recorded } from '../support/large.ts';
import { gridOf, perfectMaze, scattered } from './boards.ts';
import { addedScripts } from '../support/script-sizes.ts';
import { against, figure, printTable, rank } from './measure.ts';

const MOVES = 100;
const PARTS = {
  style: ['UpdateLayoutTree'],
  layout: ['Layout'],
  paint: ['PrePaint', 'Paint', 'Layerize', 'Commit'],
};
const address = (name) => pathToFileURL(`dist/site/${name}`).href;
const cpu = (events) => events.reduce((sum, { tdur = 0 }) => sum + tdur / 1000, 0);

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
 */
async function moves(page, kind) {
  const events = await traced(page, () =>
    page.evaluate(
      async ([kind, count]) => {
        const slider = document.querySelector('[aria-label=Step]');
        for (let i = 0, seed = 1; i <= count; i++) {
          await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
          console.timeStamp('move');
          if (kind === 'step') {
            document
              .querySelector(`[aria-label="Step ${i % 20 < 10 ? 'forward' : 'back'}"]`)
              .click();
          } else if (kind === 'counter') {
            document.querySelector('.count').firstChild.data = `${i} `;
          } else {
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

/** Moving the start with the keyboard records the run anew, and saves the board. */
async function longestTask(page) {
  await page.getByRole('application').first().focus();
  await page.keyboard.press('ArrowRight');
  const before = await page
    .getByRole('application')
    .first()
    .evaluate((cursor) => cursor.nextElementSibling.textContent);
  if (before.includes('wall'))
    for (const key of ['ArrowLeft', 'ArrowDown']) await page.keyboard.press(key);
  const events = await traced(page, async () => {
    await page.evaluate(() => console.timeStamp('edit'));
    await page.keyboard.press('s');
    await page.getByRole('group', { name: 'Recording' }).waitFor();
    await page.getByRole('application').first().blur();
    await recorded(page);
    await page.waitForTimeout(1500);
  });
  const [task] = events
    .filter(({ name }) => name === 'RunTask')
    .sort((one, other) => cpu([other]) - cpu([one]));
  const within = events.filter(({ ts }) => ts >= task.ts && ts < task.ts + task.dur);
  const spent = (...names) => cpu(within.filter(({ name }) => names.includes(name)));
  const parts = Object.values(PARTS).map((names) => spent(...names));
  const rest = cpu([task]) - parts.reduce((sum, part) => sum + part);
  const { ts: edited } = events.find(({ name }) => name === 'TimeStamp');
  const when = `${figure((task.ts - edited) / 1000)} ms after the edit, ${figure(spent('MinorGC', 'MajorGC'))} of it collecting`;
  return {
    ms: cpu([task]),
    profile: [`longest task, ${when}`, figure(cpu([task])), '', ...[rest, ...parts].map(figure)],
  };
}

async function framesASecond(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  // A step in every sixth frame is ten a second, with the motion of each in between.
  const rate = await page.evaluate(async () => {
    const frame = () => new Promise(requestAnimationFrame);
    const began = await frame();
    for (let i = 0; i < 300; i++) {
      if (i % 6 === 0)
        document.querySelector(`[aria-label="Step ${i % 120 < 60 ? 'forward' : 'back'}"]`).click();
      await frame();
    }
    return 301_000 / ((await frame()) - began);
  });
  await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  return rate;
}

export async function benchBrowser() {
  const browser = await chromium.launch({ executablePath: findBrowser() });
  const newPage = () => browser.newPage({ viewport: { width: 1280, height: 720 } });
  const [seeks, steps, tasks, profiles] = [[], [], [], []];
  try {
    for (const board of [perfectMaze(1024), scattered(1024)]) {
      for (const solvers of [['bfs'], ['bfs', 'astar']]) {
        const page = await newPage();
        await page.goto(address('playground.html'));
        await openBoard(page, gridOf(board), solvers);
        await recorded(page);
        const task = await longestTask(page);
        await page.getByRole('button', { name: 'Present' }).click();
        const [seek, step] = [await moves(page, 'seek'), await moves(page, 'step')];
        const counter = await moves(page, 'counter');
        await page.close();
        seeks.push(seek.p95);
        steps.push(step.median);
        tasks.push(task.ms);
        const name = `${board.name}, ${solvers.join(' and ')}`;
        profiles.push(
          [name, 'seek', ...seek.profile],
          [name, 'step', ...step.profile],
          [name, 'the counter alone', ...counter.profile],
          [name, ...task.profile],
        );
      }
    }
    const lesson = await newPage();
    await lesson.goto(address('bfs-vs-dfs.html'));
    await lesson.locator('.player').first().scrollIntoViewIfNeeded();
    const frames = await framesASecond(lesson);
    for (const [move, name] of [
      ['step', 'step'],
      ['counter', 'the counter alone'],
    ])
      profiles.push(['a lesson, bfs and dfs', name, ...(await moves(lesson, move)).profile]);
    printTable(
      ['In ms', 'Move', 'median', 'p95', 'script and the rest', ...Object.keys(PARTS)],
      profiles,
    );
    const [first, ...later] = addedScripts().map(({ bytes }) => bytes / 1000);
    return [
      against('Seek and repaint, 95th percentile', '16 ms', seeks, ' ms', (ms) => ms <= 16),
      against('One step and repaint, median', '2 ms', steps, ' ms', (ms) => ms <= 2),
      against('Longest task while recording', '50 ms', tasks, ' ms', (ms) => ms <= 50),
      against('Script of the first lesson, gzipped', '170 kB', [first], ' kB', (kB) => kB < 170),
      against('Script that a later lesson adds', '15 kB', later, ' kB', (kB) => kB < 15),
      against(
        'Stepping a lesson, CPU slowed 4x',
        '60 frames a second',
        [frames],
        '',
        (rate) => Math.round(rate) >= 60,
      ),
    ];
  } finally {
    await browser.close();
  }
}
