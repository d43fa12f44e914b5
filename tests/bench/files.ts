// The longest task of the main thread while the playground reads a file, until its preview is on the screen.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { encode } from 'fast-png';
import { attempt } from '../../src/core/input-error.ts';
import { importBoard } from '../../src/importers/index.ts';
import { findBrowser } from '../browser/find-browser.ts';
import { GRAPH_SHAPES } from '../support/graph-shapes.ts';
import { perfectMaze } from './boards.ts';
import { longestTask } from './long-tasks.ts';
import { against, figure, printTable } from './measure.ts';

const SIDE = 2048;
const MOST_MS = 50;
const TIME_TO_DRAW_MS = 500;

/** Each has its content, and what the dialog says of it. */
function largeFiles() {
  const { rows } = perfectMaze(SIDE);
  const lines = (cell, between = '') => rows.map((row) => row.map(cell).join(between));
  const across = (cell, end) => `${end}${cell.repeat(SIDE)}`;
  const thin = lines((wall) => (wall ? '  |' : '   ')).flatMap((row, y) => [
    across(y ? '  +' : '--+', '+'),
    `|${row.slice(0, -1)}|`,
  ]);
  const data = Uint16Array.from({ length: 3 * SIDE * SIDE }, (_, i) => {
    const cell = Math.floor(i / 3);
    return rows[Math.floor(cell / SIDE)][cell % SIDE] ? 0 : 0xffff;
  });
  const png = encode(
    { width: SIDE, height: SIDE, data, channels: 3, depth: 16 },
    { zlib: { level: 0 } },
  );
  const edges = GRAPH_SHAPES.dense(5000).links.map(({ from, to }) => `n${from},n${to},${from % 9}`);
  const csv = lines((wall) => `${wall}.0000`, ',');
  return {
    'maze.txt': [[...thin, across('--+', '+')].join('\n'), /2,?048 cells wide/],
    'maze.csv': [csv.join('\n'), /2,?048/],
    'maze.json': [
      `[${lines((wall) => `     ${wall}`, ',')
        .map((row) => `[${row}]`)
        .join(',\n')}]`,
      /2,?048/,
    ],
    'maze.png': [png, /2,?048 cells wide/],
    'graph.csv': [
      ['from,to,cost,note', ...edges.map((edge) => `${edge},${'x'.repeat(580)}`)].join('\n'),
      /5,?000 nodes/,
    ],
    'too-many-edges.txt': ['node1 - node2 3\n'.repeat(1_875_000), /cannot be opened/],
  };
}

/** The playground used to do this on the main thread. */
function inOnePiece(bytes) {
  const before = process.cpuUsage();
  attempt(() => importBoard(bytes));
  return process.cpuUsage(before).user / 1000;
}

/** Puts the text where `paste` can send it, so that making it is not measured. */
async function copy(page, path) {
  await page.evaluate(() =>
    document.body.insertAdjacentHTML('beforeend', '<input id=copied type=file>'),
  );
  await page.locator('#copied').setInputFiles(path);
  await page.evaluate(async () => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', await document.querySelector('#copied').files[0].text());
    window.paste = () =>
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  });
}

async function reading(browser, path, says, isPasted) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(pathToFileURL('dist/site/playground.html').href);
  const dialog = page.getByRole('dialog', { name: 'Open' });
  const input = page.locator('input[type=file]').first();
  if (isPasted) await copy(page, path);
  // Playwright's own script is put into the page the first time that it is needed.
  await input.isHidden();
  await page.waitForTimeout(TIME_TO_DRAW_MS);
  const ms = await longestTask(page, async () => {
    await (isPasted ? page.evaluate('paste()') : input.setInputFiles(path));
    await page.locator('dialog .halves').waitFor({ timeout: 120_000 });
    await page.waitForTimeout(TIME_TO_DRAW_MS);
  });
  const text = await dialog.innerText();
  if (!says.test(text)) throw new Error(`${path} was not read as expected: ${text}`);
  await page.close();
  return ms;
}

export async function benchFiles() {
  const folder = mkdtempSync(join(tmpdir(), 'mazewalk-bench-'));
  const browser = await chromium.launch({ executablePath: findBrowser() });
  const rows = [];
  try {
    for (const [name, [content, says]] of Object.entries(largeFiles())) {
      const [path, bytes] = [join(folder, name), Buffer.from(content)];
      writeFileSync(path, bytes);
      const whole = inOnePiece(bytes);
      for (const way of name === 'maze.txt' ? ['opened', 'pasted'] : ['opened']) {
        const ms = await reading(browser, path, says, way === 'pasted');
        rows.push({ name: `${name}, ${way}`, megabytes: bytes.length / 1e6, ms, whole });
      }
    }
  } finally {
    await browser.close();
    rmSync(folder, { recursive: true });
  }
  printTable(
    ['File', 'MB', 'Longest task, ms', 'Read in one piece, ms'],
    rows.map(({ name, megabytes, ms, whole }) => [name, ...[megabytes, ms, whole].map(figure)]),
  );
  const wholes = rows.map(({ whole }) => whole);
  const unit = ` ms (in one piece: ${figure(Math.min(...wholes))} to ${figure(Math.max(...wholes))} ms)`;
  const times = rows.map(({ ms }) => ms);
  return [
    against(
      'Longest task while a file of 25 to 30 MB is read',
      `${MOST_MS} ms`,
      times,
      unit,
      (ms) => ms <= MOST_MS,
    ),
  ];
}
