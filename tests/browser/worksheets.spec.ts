import axe from 'axe-core';
import { readScenario } from '../../src/storage/fence.ts';
import { writeHash } from '../../src/storage/link.ts';
import { START } from '../../src/storage/scenario.ts';
import { expect, onDisk, open, player, test } from './harness.ts';

const MAZE = 'S.3#...\n.#5#.#.\n.#.99#.\n...#..G';
const linkTo = (text) =>
  onDisk('playground.html') + writeHash({ ...readScenario(text), grain: 'cell', place: START });

async function pagesOn(page, format) {
  return (await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g).length;
}

async function worksheets(page, text) {
  await open(page, linkTo(text));
  await page.getByRole('button', { name: 'Worksheet', exact: true }).click();
  return page.getByRole('dialog', { name: 'Worksheets' });
}

for (const text of [
  { maze: MAZE, solver: 'astar,dijkstra,iddfs,bidirectional' },
  {
    graph: 'start S\ngoal G\nS - A 2\nS - B 5\nA - B 1\nA - C 6\nB - C 3\nC - G 4',
    solver: 'dijkstra',
  },
  { puzzle: '4 1 3\n7 2 5\n_ 8 6', solver: 'astar' },
])
  test(`each sheet for ${text.solver} is one page, and the keys have their own`, async ({
    page,
  }) => {
    const dialog = await worksheets(page, text);
    await dialog.getByLabel('QR code of the solution').selectOption('both');
    await dialog.getByLabel('Different sheets').fill('2');
    await page.keyboard.press('Tab');
    await expect(dialog).toContainText('Sheet 1 of 2');
    expect([await pagesOn(page, 'A4'), await pagesOn(page, 'Letter')]).toEqual([3, 3]);
    await dialog.getByLabel('Pages').selectOption('keys');
    expect(await pagesOn(page, 'Letter')).toBe(1);

    await dialog.getByLabel('Pages').selectOption('sheets');
    await page.emulateMedia({ media: 'print' });
    await expect(page.locator('.player')).toBeHidden();
    const spills = await page
      .locator('.printout .sheet')
      .evaluateAll((sheets) => sheets.map((sheet) => sheet.scrollHeight > sheet.clientHeight + 1));
    expect(spills).toEqual([false, false]);
  });

test('the dialog warns of a local address and a tiny board, and refuses a large one', async ({
  page,
}) => {
  const dialog = await worksheets(page, { maze: 'SG' });
  await expect(dialog).toContainText('works only on this computer');
  await dialog.getByLabel('Address of the site').fill('example.org/maze');
  await dialog.getByLabel('Different sheets').fill('40');
  await page.keyboard.press('Tab');
  await expect(dialog).toContainText('Only 2 different sheets');
  await expect(dialog).not.toContainText('works only on this computer');
  await page.evaluate(axe.source);
  expect(
    (await page.evaluate(() => window.axe.run('dialog', { preload: false }))).violations,
  ).toEqual([]);
  await page.keyboard.press('Escape');
  await expect(page.locator('.printout')).toHaveCount(0);

  await worksheets(page, { maze: `S${'.'.repeat(60)}G` });
  await expect(dialog).toContainText('too large to read on paper');
});

test('a puzzle opens from a link with no tools, and leaves your own board alone', async ({
  page,
}) => {
  await open(page, linkTo({ puzzle: '4 1 3\n7 2 5\n_ 8 6', solver: 'astar' }));
  await expect(page.getByRole('group', { name: 'Tool' })).toHaveCount(0);
  await page.getByRole('checkbox', { name: 'IDA*' }).check();
  await page.getByRole('button', { name: 'Share' }).click();
  await expect(page.getByLabel('For a Markdown lesson')).toHaveValue(
    '```puzzle solver=astar,ida-star\n4 1 3\n7 2 5\n_ 8 6\n```\n',
  );
  await page.keyboard.press('Escape');
  await page.getByRole('link', { name: 'Playground' }).click();
  await expect(page.getByRole('button', { name: 'Maze', exact: true })).toHaveAttribute(
    'aria-pressed',
    'true',
  );
  const stored = await page.evaluate(() => Object.values(localStorage).map((t) => JSON.parse(t)));
  expect(stored).toMatchObject([{ kind: 'puzzle', listOnly: true }]);
});

test('a lesson prints its players as stills', async ({ page }) => {
  await open(page, onDisk('bfs-vs-dfs.html'));
  const { root, sentences } = player(page);
  await page.emulateMedia({ media: 'print' });
  await expect(root.locator('.control:visible, input:visible')).toHaveCount(0);
  for (const part of [root.locator('.board'), root.locator('.strip'), sentences])
    await expect(part.first()).toBeVisible();
});

test('only the sheet and its key print from a presentation', async ({ page }) => {
  await open(page, onDisk('bfs-vs-dfs.html'));
  const { root, button, choose } = player(page);
  await button('Present').click();
  await choose('Worksheet');
  await expect(page.getByRole('dialog')).toContainText('Sheet 1 of 1');
  expect(await pagesOn(page, 'A4')).toBe(2);
  await page.emulateMedia({ media: 'print' });
  await expect(root).toBeHidden();
  await expect(page.locator('.printout .sheet')).toBeVisible();
});

test('the dialog keeps its number of sheets and its seed, and the key gives the seed', async ({
  page,
}) => {
  const dialog = await worksheets(page, { maze: MAZE });
  await dialog.getByLabel('Different sheets').fill('2');
  await dialog.getByLabel('Seed').fill('77');
  for (const key of ['Tab', 'Escape']) await page.keyboard.press(key);
  await page.getByRole('button', { name: 'Worksheet', exact: true }).click();
  await expect(dialog).toContainText('Sheet 1 of 2');
  await expect(dialog.getByRole('heading', { name: 'Answer key' })).toContainText('(seed 77)');
});

test("the browser's Print command prints a number of sheets that was only typed", async ({
  page,
}) => {
  const dialog = await worksheets(page, { maze: MAZE });
  await dialog.getByLabel('Pages').selectOption('sheets');
  await dialog.getByLabel('Different sheets').fill('4');
  expect(await pagesOn(page, 'A4')).toBe(4);
});
