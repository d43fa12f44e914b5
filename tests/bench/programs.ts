// Times students' programs in the built site, from file://. These are times on the clock, so run it on a quiet machine.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import sirv from 'sirv';
import { findBrowser } from '../browser/find-browser.ts';
import { scriptOf } from '../support/sandbox-page.ts';
import { perfectMaze, scattered } from './boards.ts';
import { against, figure, printTable, rank } from './measure.ts';
import { SOURCES } from './program-sources.ts';

const ROUNDS = 5;
const SITE = pathToFileURL('dist/site/code.html').href;
const median = (numbers) => rank(numbers, 0.5);

export async function benchPrograms() {
  const script = await scriptOf('tests/bench/program-parts.ts');
  const server = createServer(
    sirv('node_modules/pyodide', { onNoMatch: (_, response) => response.end('<p>') }),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const browser = await chromium.launch({ executablePath: findBrowser(), args: ['--disable-gpu'] });
  /** Each page has a profile of its own, so nothing is cached. `measure` gets a function that calls a part. */
  async function inNewPage(address, measure) {
    const page = await browser.newPage();
    await page.goto(address);
    await page.addScriptTag({ content: script });
    const result = await measure((...call) =>
      page.evaluate(([name, ...args]) => parts[name](...args), call),
    );
    await page.close();
    return result;
  }

  try {
    const [bare, rows] = [[], []];
    const rounds = { python: [], javascript: [] };
    for (let round = 0; round < ROUNDS; round++) {
      bare.push(
        await inNewPage(`http://127.0.0.1:${server.address().port}/none`, (call) =>
          call('bareReady'),
        ),
      );
      for (const language in rounds)
        rounds[language].push(await inNewPage(SITE, (call) => session(call, language)));
    }
    rows.push(['bare Pyodide', 'ready', figure(median(bare)), '']);
    const medians = Object.entries(rounds).flatMap(([language, sessions]) =>
      sessions[0].map((first, i) => ({
        ...first,
        language,
        ms: median(sessions.map((each) => each[i].ms)),
      })),
    );
    for (const { language, name, ms, bytes } of medians)
      rows.push([language, name, figure(ms), bytes ? figure(bytes / 1e6) : '']);
    printTable(['Program', 'Measure', 'Median ms', 'Trace as JSON, MB'], rows);

    const searches = medians.filter(({ bytes }) => bytes);
    const times = (measures) => measures.map(({ ms }) => ms);
    const ratio = medians[0].ms / median(bare);
    return [
      [
        "Python ready, against bare Pyodide's start",
        '1.3x',
        `${ratio.toFixed(2)}x`,
        ratio <= 1.3 ? 'yes' : 'no',
      ],
      against(
        'BFS on 30 by 30, from Run to recognised',
        '1 s',
        times(searches),
        ' ms',
        (ms) => ms <= 1000,
      ),
      against(
        'BFS on 30 by 30, the trace',
        '20 MB',
        searches.map(({ bytes }) => bytes / 1e6),
        ' MB',
        (size) => size <= 20,
      ),
      against(
        'Check',
        '2 s',
        times(medians.filter((each) => 'passed' in each)),
        ' ms',
        (ms) => ms <= 2000,
      ),
    ];
  } finally {
    await browser.close();
    server.close();
  }
}

/** What a student does after opening the page, with no warm-up. */
async function session(call, language) {
  const { maze, bfs } = SOURCES[language];
  const measures = [{ name: 'ready', ms: await call('ready', language) }];
  for (const board of [scattered(30, 0), perfectMaze(30)]) {
    const found = await call('search', { language, source: maze(board) });
    measures.push({ name: `BFS, ${board.name}, ${found.visits} visits`, ...found });
  }
  for (const [take, name] of [
    ['oldest', 'Check, a right BFS'],
    ['newest', 'Check, a stack for a queue'],
  ]) {
    const found = await call('check', 'bfs', { language, source: bfs(take) });
    if (found.passed !== (take === 'oldest')) throw new Error(`${name}: the verdict is wrong.`);
    measures.push({ name, ...found });
  }
  return measures;
}
