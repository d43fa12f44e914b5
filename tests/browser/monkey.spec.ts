// Seeded random clicks, keys and edits must raise no error and leave nothing behind.
import { Random } from '../../src/core/random.ts';
import { randomMaze } from '../../src/index.ts';
import { isFull } from '../support/full.ts';
import { megabytesIn, openBoard } from '../support/large.ts';
import { expect, onDisk, open, test } from './harness.ts';
import { watchForLeaks } from './leaks.ts';
import { makeRepeatable } from './repeatable.ts';

const PAGES = ['playground', 'mouse', 'cat', 'fifteen'];
const SEED = Number(process.env.MONKEY_SEED ?? 2026);
const ACTIONS = isFull ? 2000 : 100;
const MS_BETWEEN_ACTIONS = 100;
const KEYS = [
  'ArrowUp',
  'ArrowDown',
  'ArrowLeft',
  'ArrowRight',
  'Enter',
  ' ',
  'Escape',
  'Home',
  'End',
  'PageDown',
  'Control+z',
  'Control+y',
  ...'bsgh?]+-',
];
const TEXTS = [
  '',
  '0',
  '3',
  '7',
  '12',
  '31',
  '-1',
  '1e9',
  'S.\n.G',
  'start A\ngoal B\nA - B 2',
  '<b>"',
];

/** Runs in the page. It changes a field itself, and otherwise gives a point on a control or a board. */
function pick([roll, share, text]) {
  const scope =
    document.querySelector('dialog[open]') ??
    (roll % 5 > 0 ? document.querySelector('.menu:popover-open') : null) ??
    document.querySelector('.player.presenting') ??
    document.querySelector('main');
  const all = [...scope.querySelectorAll('button, input, select, textarea, .board')].filter(
    (element) =>
      element.checkVisibility({ visibilityProperty: true }) &&
      !element.disabled &&
      !element.readOnly,
  );
  const boards = all.filter((element) => element.matches('.board'));
  // Most of a player's controls are behind this one button, so it is pressed more often.
  const menus = all.filter((element) => element.matches('.player [aria-expanded=false]'));
  const favoured = roll % 3 === 0 ? boards : roll % 7 === 0 ? menus : [];
  const among = favoured.length > 0 ? favoured : all;
  const element = among[(roll >> 2) % among.length];

  if (element.matches('select, textarea, input:not([type=checkbox], [type=radio], [type=range])')) {
    const typed = element.type === 'number' && Number.isNaN(Number(text)) ? '' : text;
    element.value = element.options?.[roll % element.options.length].value ?? typed;
    for (const type of ['input', 'change'])
      element.dispatchEvent(new Event(type, { bubbles: true }));
    return undefined;
  }
  element.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = element.getBoundingClientRect();
  const at = (across, down) => [x + width * across, y + height * down];
  const points = [at(share[0], share[1]), at(share[1], share[2])];
  return points.slice(0, element.matches('.board') && roll % 2 ? 2 : 1);
}

/** Runs in the page, which may scroll a link under a point that is already picked. */
function stayOnPage() {
  addEventListener(
    'click',
    (event) => {
      if (event.target.closest('a:not([download])')) event.preventDefault();
      // This button leaves for Your code.
      if (event.target.closest('button')?.textContent.includes('Edit this code'))
        event.stopPropagation();
    },
    { capture: true },
  );
}

/** Opens a page, and gives a function that does so many random actions and lists the text after each. */
async function start(page, name) {
  // A handle would keep its element, and all around that, in memory.
  page.on('filechooser', (chooser) => chooser.element().dispose());
  page.on('download', (download) => download.cancel());
  await page.addInitScript(makeRepeatable, SEED);
  await open(page, onDisk(`${name}.html`));
  await page.evaluate(stayOnPage);
  await wait(page);
  const random = new Random(SEED);

  async function act() {
    if (random.below(3) === 0) {
      const key = random.pick(KEYS);
      return page.keyboard.press(key === '+' ? 'Shift+=' : key);
    }
    const shares = [0, 1, 2].map(() => (5 + random.below(90)) / 100);
    const [from, to] =
      (await page.evaluate(pick, [random.below(1e6), shares, random.pick(TEXTS)])) ?? [];
    if (!to) return from && page.mouse.click(...from);
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(...to);
    await page.mouse.up();
  }

  return async (count) => {
    const texts = [];
    for (let i = 0; i < count; i++) {
      await act();
      texts.push(await wait(page));
    }
    return texts;
  };
}

function wait(page) {
  return page.evaluate(async (ms) => {
    await window.passTime(ms);
    return location.hash + document.querySelector('main').textContent;
  }, MS_BETWEEN_ACTIONS);
}

/** What is on show holds its runs, which is no leak. So this closes it, or shows a new, small board. */
async function putAway(page, name) {
  for (let i = 0; i < 2; i++) await page.keyboard.press('Escape');
  await page.evaluate(() =>
    [...document.querySelectorAll('button')]
      .find((button) => /Back to the/.test(button.textContent))
      ?.click(),
  );
  if (name === 'playground') {
    await openBoard(page, randomMaze(1, { width: 5, height: 4 }), ['bfs']);
    // A worker reads the file, and its answer arrives only as time passes.
    const opened = page.locator('[aria-label*="5 columns by 4 rows"]');
    await expect.poll(() => wait(page).then(() => opened.count()), { intervals: [0] }).toBe(1);
  }
  await wait(page);
}

for (const name of PAGES) {
  const tag = name === 'playground' ? [] : '@full';
  test(`the ${name} survives ${ACTIONS} random actions`, { tag }, async ({ page }) => {
    test.setTimeout(600_000);
    const act = await start(page, name);

    // The first quarter loads the page's code, and fills its caches.
    await act(ACTIONS / 4);
    const leaks = await watchForLeaks(page);
    await act(ACTIONS / 4);
    await leaks.stop();
    await putAway(page, name);
    const early = await megabytesIn(page);
    await act(ACTIONS / 2);
    await putAway(page, name);

    const { arrays, elements } = await leaks.held();
    expect(elements).toEqual([]);
    // A module makes each of its tables once, and keeps it. A leak comes from the same place again.
    expect(arrays.filter((place, i) => arrays.indexOf(place) < i)).toEqual([]);
    // Growth of any other kind shows only over many actions.
    if (isFull) expect((await megabytesIn(page)) - early).toBeLessThan(3);
  });
}

for (const name of isFull ? PAGES : ['cat']) {
  test(`random actions in the ${name} repeat exactly`, async ({ browser }) => {
    test.setTimeout(600_000);
    const [first, second] = await Promise.all(
      [1, 2].map(async () => {
        const page = await browser.newPage();
        const act = await start(page, name);
        return act(ACTIONS / 4).finally(() => page.close());
      }),
    );
    expect(new Set(first).size).toBeGreaterThan(5);
    expect(second).toEqual(first);
  });
}
