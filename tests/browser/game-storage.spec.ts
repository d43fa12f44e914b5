import { readFileSync } from 'node:fs';
import { winningLine } from '../../src/games/cat/hint.ts';
import { readCatLink } from '../../src/storage/cat-record.ts';
import { chooseFile, downloaded } from './hands.ts';
import { expect, onDisk, open, PHONE, test } from './harness.ts';

const [CAT, PUZZLE, MOUSE] = ['cat', 'fifteen', 'mouse'].map((name) => onDisk(`${name}.html`));
const fixture = (name) => readFileSync(`tests/storage/fixtures/${name}`, 'utf8').trim();
const button = (page, name) => page.getByRole('button', { name, exact: true });
const figures = (page) => page.locator('.figures');
const cell = (page, name) => page.locator(`.place [data-cell=${name}]`);
const tile = (page, number) => page.locator(`.place [data-tile="${number}"]`);
const original = (page) => page.getByRole('img', { name: 'The original' });
const matrix = async (page) => String(await downloaded(page, button(page, 'Export matrix')));

async function newTab(context, address) {
  const tab = await context.newPage();
  await open(tab, address);
  return tab;
}

async function openRecent(page, name, list = 'Recent games') {
  await button(page, list).click();
  await page.getByRole('button', { name: new RegExp(`^Open ${name}`) }).click();
}

/** Puts in local storage what an earlier release left there. */
async function openWithStored(page, address, items) {
  await open(page, address);
  await page.evaluate((all) => Object.assign(localStorage, all), items);
  await page.goto('about:blank');
  await open(page, address);
}

async function choosePicture(page, colour) {
  const before = await original(page).getAttribute('src');
  const address = await page.evaluate((fillStyle) => {
    const canvas = document.createElement('canvas');
    Object.assign(canvas.getContext('2d'), { fillStyle }).fillRect(0, 0, 300, 150);
    return canvas.toDataURL();
  }, colour);
  const bytes = Buffer.from(address.split(',')[1], 'base64');
  await chooseFile(page, button(page, 'Choose a picture'), bytes);
  await expect(original(page)).not.toHaveAttribute('src', before);
  return original(page).getAttribute('src');
}

test.describe('replaced work comes back after a reload', () => {
  test('a hand-edited maze after Size, and a game under way after New maze', async ({ page }) => {
    await open(page, MOUSE);
    for (const key of ['c', 's', 's', 'Enter', 'c']) await page.keyboard.press(key);
    const edited = await matrix(page);
    await page.getByLabel('Size').selectOption('5');
    await button(page, 'Move right').click();
    await button(page, 'Move down').click();
    const underWay = await matrix(page);
    await button(page, 'New maze').click();
    await page.reload();
    await openRecent(page, '15 × 15');
    expect(await matrix(page)).toBe(edited);
    await openRecent(page, '5 × 5');
    expect(await matrix(page)).toBe(underWay);
  });

  test('a cat game, which Undo does not swap in', async ({ page }) => {
    await open(page, `${CAT}#barriers=0&seed=1`);
    await cell(page, 'A1').click();
    await page.getByLabel('Size').selectOption('7');
    await button(page, 'Undo').click();
    await expect(figures(page)).toContainText('0 moves');
    await page.reload();
    await openRecent(page, '9 × 9, seed 1: 1 move');
    await expect(cell(page, 'A1').locator('.blocked')).toBeVisible();
    expect(page.url()).toContain('size=9&barriers=0&seed=1');
  });

  test('a puzzle inside a lesson, which Undo does not swap in', async ({ page }) => {
    await open(page, onDisk('sliding-puzzle.html'));
    await page.getByRole('application', { name: 'The puzzle.' }).press('ArrowLeft');
    await button(page, 'Reshuffle').click();
    await button(page, 'Undo').click();
    await expect(figures(page)).toContainText('0 moves');
    await page.reload();
    await openRecent(page, '4 × 4, seed 15: 1 move');
    await expect(figures(page)).toContainText('1 move');
  });

  test("a picture, which an older tab's Hide numbers leaves alone", async ({ page, context }) => {
    await open(page, PUZZLE);
    const red = await choosePicture(page, 'red');
    const blue = await choosePicture(await newTab(context, PUZZLE), 'blue');
    await button(page, 'Hide numbers').click();
    const later = await newTab(context, PUZZLE);
    await expect(original(later)).toHaveAttribute('src', blue);
    await expect(button(later, 'Show numbers')).toBeVisible();

    await button(later, 'Use our picture').click();
    await later.reload();
    await expect(original(later)).toHaveAttribute('src', 'puzzle.svg');
    await button(later, 'Recent pictures').click();
    const pictures = later.getByRole('dialog').locator('img');
    expect(await pictures.evaluateAll((all) => all.map(({ src }) => src))).toEqual([blue, red]);
    await later.getByRole('button', { name: /^Open/ }).last().click();
    await expect(original(later)).toHaveAttribute('src', red);
  });
});

test('help and moves in a linked puzzle leave your own game open', async ({ page }) => {
  await open(page, PUZZLE);
  await page.keyboard.press('ArrowLeft');
  await page.goto('about:blank');
  await open(page, `${PUZZLE}#tiles=1,2,3/_,4,6/7,5,8`);
  await button(page, 'Watch a search').click();
  await button(page, 'Back to the game').click();
  for (const number of [4, 5]) await tile(page, number).click();
  await page.reload();
  await expect(figures(page)).toContainText(/2 moves.*with help/);
  await open(page, PUZZLE);
  await expect(figures(page)).toHaveText(/^1 move\s*0:0\d\s*$/);
});

test('the games and picture of the first release open whole', async ({ page }) => {
  await openWithStored(page, PUZZLE, {
    'mazewalk.cat': fixture('cat-1.json'),
    'mazewalk.mouse': fixture('mouse-1.json'),
    'mazewalk.fifteen': fixture('fifteen-1.json'),
    'mazewalk.fifteen.look': fixture('fifteen-look-1.json'),
  });
  await page.reload();
  await expect(page.getByRole('img', { name: 'Tiles 1,2,3/4,5,6/7,_,8' })).toBeVisible();
  await expect(figures(page)).toContainText(/0:01\s*with help/);
  await expect(original(page)).toHaveAttribute('src', 'data:image/jpeg;base64,/9j/2Q==');
  await expect(button(page, 'Show numbers')).toBeVisible();
  await open(page, CAT);
  await expect(figures(page)).toHaveText('1 move with help');
  await open(page, MOUSE);
  expect(JSON.parse(await downloaded(page, button(page, 'Save record')))).toEqual({
    ...JSON.parse(fixture('mouse-1.json')),
    version: 2,
    edited: false,
  });
  await button(page, 'New maze').click();
  await expect(page.getByText('The game that you left is under Recent games.')).toBeVisible();
});

test.describe('input goes where it was meant', () => {
  test.beforeEach(async ({ page }) => {
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(1000);
  });
  const SMALL = { maze: 'S..\n.#.\n..G', mouse: 'A1', moves: 0, elapsedMs: 0, assisted: false };
  const openSmall = (page) =>
    openWithStored(page, MOUSE, {
      'mazewalk.mouse': JSON.stringify({ ...JSON.parse(fixture('mouse-1.json')), ...SMALL }),
    });

  for (const [way, move] of [
    ['a key', (page) => page.keyboard.press('d')],
    ['the pad', (page) => button(page, 'Move right').click()],
  ]) {
    test(`a time limit typed just before a first move by ${way}`, async ({ page }) => {
      await openSmall(page);
      await page.getByLabel('Seconds').fill('0');
      await move(page);
      await expect(page.getByRole('alert')).toContainText('Seconds must be');
      await expect(figures(page)).toContainText('0 moves');
      await page.getByLabel('Seconds').fill('5');
      await move(page);
      await expect(figures(page)).toHaveText('5.0 seconds left 1 move');
    });
  }

  test('a time limit set for the next game outlasts a look at the path', async ({ page }) => {
    await openSmall(page);
    await page.keyboard.press('d');
    await page.getByLabel('Seconds').fill('5');
    for (const name of ['Shortest path', 'Back to the game', 'Restart'])
      await button(page, name).click();
    await expect(page.getByRole('timer')).toHaveText('5.0 seconds left');
  });

  test('a refused Row or Column changes no cell', async ({ page }) => {
    await openSmall(page);
    await page.keyboard.press('c');
    await page.getByLabel('Row').fill('9');
    await page.keyboard.press('Enter');
    expect(await matrix(page)).toBe('6 0 0\n0 1 0\n0 0 0\n');
    await page.getByLabel('Column').fill('9');
    await button(page, 'Change cell').click();
    expect(await matrix(page)).toBe('6 0 0\n0 1 0\n0 0 0\n');
  });

  test('a puzzle link opened while the clock runs', async ({ page }) => {
    await open(page, PUZZLE);
    await page.keyboard.press('ArrowLeft');
    await page.clock.runFor(150);
    await page.evaluate(() => (location.hash = '#tiles=1,2,3/_,4,6/7,5,8'));
    await expect(page.getByRole('img', { name: 'Tiles 1,2,3/_,4,6/7,5,8' })).toBeVisible();
    await page.goBack();
    await expect(figures(page)).toContainText('1 move');
  });

  for (const [press, options] of [
    ['click', {}],
    ['tap', PHONE],
  ]) {
    test.describe(() => {
      test.use(options);

      test(`a typed Seed is dealt by the next ${press}, which does no more`, async ({ page }) => {
        await open(page, `${CAT}#barriers=0&seed=1`);
        for (const [typed, target, seed] of [
          ['42', cell(page, 'A1'), '42'],
          ['-1', cell(page, 'A9'), '42'],
          ['43', button(page, 'New game'), '43'],
        ]) {
          await page.getByLabel('Seed').fill(typed);
          await target.scrollIntoViewIfNeeded();
          // Forced, since Playwright presses again when the new board replaces its target.
          await target[press]({ force: true });
          await expect(page.getByLabel('Seed')).toHaveValue(seed);
          await expect(figures(page)).toContainText('0 moves');
        }
        await page.getByLabel('Seed').fill('44');
        await page.keyboard.press('Enter');
        await cell(page, 'A9')[press]();
        await expect(figures(page)).toContainText('1 move');
      });
    });
  }
});

test.describe('what the games say is true', () => {
  test('help in one tab keeps a win in another from setting a score', async ({ page, context }) => {
    const link = '#size=9&seed=7';
    const [board] = readCatLink(link).boards;
    await open(page, CAT + link);
    const other = await newTab(context, CAT + link);
    await button(other, 'Hint').click();
    await expect(figures(other)).toContainText('with help');
    for (const each of winningLine(board)) await cell(page, board.name(each)).click();
    await expect(page.getByRole('status')).toContainText('You trapped the cat');
    await button(page, 'Play again').click();
    await expect(figures(page)).toHaveText('0 moves');
  });

  test('a link to a won game opens at its beginning, and a reload keeps the win', async ({
    page,
    context,
  }) => {
    const link = '#v=1&size=5&seed=505';
    const [board] = readCatLink(link).boards;
    await open(page, CAT + link);
    for (const each of winningLine(board)) await cell(page, board.name(each)).click();
    await expect(figures(await newTab(context, CAT + link))).toContainText('0 moves');
    await page.reload();
    await expect(page.getByRole('status')).toContainText('You trapped the cat');

    await open(page, onDisk('index.html'));
    await open(page, CAT + link);
    await expect(figures(page)).toContainText('0 moves');
    await openRecent(page, '5 × 5, seed 505');
    await expect(page.getByRole('status')).toContainText('You trapped the cat');
  });

  test('help is remembered when a link is opened again', async ({ page, context }) => {
    await open(page, `${PUZZLE}#size=3&seed=1`);
    await button(page, 'Solve').click();
    await button(page, 'Back to the game').click();
    await button(page, 'Reshuffle').click();
    await expect(figures(page)).not.toContainText('with help');
    await expect(figures(await newTab(context, `${PUZZLE}#size=3&seed=1`))).toContainText(
      'with help',
    );
  });

  test('the fewest moves and the best time are shown as two records', async ({ page }) => {
    await openWithStored(page, PUZZLE, { 'mazewalk.scores': fixture('scores-1.json') });
    await expect(figures(page)).toContainText(/fewest moves: 90\s*best time: 1:01/);
  });

  test('Size and New game deal a 5 by 5 board that Hint can win', async ({ page }) => {
    await open(page, CAT);
    for (const deal of [
      () => page.getByLabel('Size').selectOption('5'),
      () => button(page, 'New game').click(),
    ]) {
      await deal();
      await button(page, 'Hint').click();
      await expect(page.getByRole('status')).toContainText('you can trap the cat');
    }
    await page.getByLabel('Barriers').selectOption('0');
    await expect(page.getByText('may be impossible to win')).toBeVisible();
  });

  test('Size keeps a seed that was typed', async ({ page }) => {
    await open(page, CAT);
    await page.getByLabel('Seed').fill('42');
    await page.keyboard.press('Enter');
    await page.getByLabel('Size').selectOption('5');
    expect(page.url()).toContain('size=5&seed=42');
  });

  test('Copy link warns of an address that works only here', async ({ page }) => {
    for (const address of [CAT, PUZZLE]) {
      await open(page, address);
      await button(page, 'Copy link').click();
      await expect(page.getByRole('alert')).toContainText('works only on this computer');
    }
  });
});
