import axe from 'axe-core';
import { paint } from '../support/spellings.ts';
import { chooseFile, downloaded, playground } from './hands.ts';
import { expect, onDisk, open, test } from './harness.ts';

const MINE = 'S.#/..G';
let board;
test.beforeEach(async ({ page }) => {
  await open(page, onDisk('playground.html'));
  board = playground(page);
  await board.setText(MINE);
});

const bring = (page, type, text) =>
  page.evaluate(
    ([kind, content]) => {
      const data = new DataTransfer();
      if (kind === 'drop') data.items.add(new File([content], 'dropped.txt'));
      else data.setData('text/plain', content);
      const Kind = kind === 'drop' ? DragEvent : ClipboardEvent;
      document.body.dispatchEvent(
        new Kind(kind, { dataTransfer: data, clipboardData: data, bubbles: true }),
      );
    },
    [type, text],
  );

test('a pasted range is previewed with its notes, and Undo brings the old board back', async ({
  page,
}) => {
  await bring(page, 'paste', '0\t1\t0\r\n0\t0\t0\r\n');
  await expect(page.getByRole('list', { name: 'What was assumed' })).toContainText(
    'the first open cell, A1',
  );
  await board.button('Use this board').click();
  expect(await board.text()).toBe('S#./..G');
  await board.button('Undo').click();
  expect(await board.text()).toBe(MINE);
});

test('the legend gives a meaning to any symbol, and can swap wall and floor', async ({ page }) => {
  await bring(page, 'drop', '0 0 1\n? 1 1\n1 ! &');
  await expect(page.getByRole('dialog')).toContainText(
    'Line 2: "?" in cell 1 is not a maze symbol',
  );
  await expect(board.button('Use this board')).toBeDisabled();
  for (const [symbol, role] of [
    ['?', 'start'],
    ['&', 'goal'],
    ['0', 'wall'],
    ['!', 'costs 7'],
  ])
    await page.getByRole('group', { name: 'Legend' }).getByLabel(symbol).selectOption(role);
  await board.button('Use this board').click();
  expect(await board.text()).toBe('##./S../.7G');
});

test('a picture opens from the file dialog', async ({ page }) => {
  await chooseFile(page, board.button('Open'), paint(['#####', '#S.G#', '#####'], 7));
  await board.button('Use this board').click();
  expect(await board.text()).toBe('#####/#S.G#/#####');
});

test('a broken file names its line, and the board stays', async ({ page }) => {
  await chooseFile(page, board.button('Open'), '9 17\n###\n#.#');
  await expect(page.getByRole('dialog')).toContainText(
    'Line 1: the header gives a size of 9 by 17',
  );
  await board.button('Close').click();
  expect(await board.text()).toBe(MINE);
});

test("a graph's names stay text", async ({ page }) => {
  await bring(page, 'drop', 'from;to;km\n<img src=x>;Bern;2,5');
  await expect(page.getByRole('dialog').locator('.name')).toHaveText(['<img src=x>', 'Bern']);
  await board.button('Use this board').click();
  await expect(page.getByRole('group', { name: 'Path', exact: true })).toContainText(
    'cost 2.5 <img src=x> → Bern',
  );
});

test('a maze is saved for other programs, with word of what is left out', async ({ page }) => {
  await board.button('Boards').click();
  expect(String(await downloaded(page, board.button('0/1 matrix')))).toBe('0 0 1\n0 0 0\n');
  expect(String(await downloaded(page, board.button('Moving AI')))).toContain('map\n..@\n...\n');
  await expect(page.getByRole('dialog')).toContainText('It cannot mark the start, A1');
});

const NUMBERED = '1 2\n2 3\n3 4\n0 4\n4 1';

test('a question is answered from the keyboard, and the answer can be changed', async ({
  page,
}) => {
  await bring(page, 'paste', NUMBERED);
  const [oneWay, bothWays] = [/^One way/, /^Both ways/].map((name) =>
    page
      .getByRole('radiogroup', { name: 'Which way do the edges run?' })
      .getByRole('radio', { name }),
  );
  await expect(oneWay).toBeFocused();
  await expect(page.getByRole('radio', { checked: true })).toHaveCount(0);
  await expect(board.button('Use this board')).toBeDisabled();
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run('dialog', { preload: false }));
  expect(violations).toEqual([]);

  await page.keyboard.press('ArrowDown');
  await expect(bothWays).toBeChecked();
  await board.button('One way').click();
  await expect(oneWay).toBeChecked();
  await board.button('Use this board').click();
  expect(await board.text()).toContain('1 -> 2/');
});

test('"Edit as text" asks, keeps the text, and applies the answer', async ({ page }) => {
  await board.setText(NUMBERED);
  await expect(board.button('Apply')).toBeDisabled();
  await expect(page.getByRole('dialog').getByRole('textbox')).toHaveValue(NUMBERED);
  await page.getByRole('radio', { name: 'both ways' }).check();
  await board.button('Apply').click();
  expect(await board.text()).toContain('1 - 2/');
});
