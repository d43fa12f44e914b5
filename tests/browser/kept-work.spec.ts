import { chooseFile, downloaded, playground } from './hands.ts';
import { expect, onDisk, open, player, test } from './harness.ts';

const MINE = 'S#./..G';
const OTHER = 'S../.#./..G';

async function visit(page, address = onDisk('playground.html')) {
  await open(page, address);
  return playground(page);
}

async function reopen(page, label) {
  const board = playground(page);
  await board.button('Boards').click();
  await page
    .getByRole('list', { name: 'Recent boards' })
    .getByRole('button', { name: `Open ${label}` })
    .click();
  return board.text();
}

test('a maze is still there after an edge list is opened, and the reverse', async ({ page }) => {
  const board = await visit(page);
  await board.setText(MINE);
  await chooseFile(page, board.button('Open'), 'X - Y 3\nY - Z 4');
  await board.button('Use this board').click();
  await page.reload();
  await board.button('Maze').click();
  expect(await board.text()).toBe(MINE);
  await board.button('Graph').click();
  await board.setText(OTHER);
  await board.button('Graph').click();
  expect(await board.text()).toContain('X - Y 3');
});

test("a tab that presses Graph leaves a closed tab's maze alone", async ({ page, context }) => {
  const first = await context.newPage();
  const [one, other] = [await visit(first), await visit(page)];
  await one.setText(MINE);
  await one.button('Graph').click();
  await first.goto('about:blank');
  await other.button('Graph').click();
  await page.reload();
  await other.button('Maze').click();
  expect(await other.text()).toBe(MINE);
});

test('a drawing comes back from the recent boards after Carve and a reload', async ({ page }) => {
  const board = await visit(page);
  await board.setText(MINE);
  await board.drag('C1');
  await board.button('Carve').click();
  await page.reload();
  expect(await reopen(page, 'Maze, 3 by 2')).toBe('S##/..G');
});

test('saving goes on after a damaged board', async ({ page, context }) => {
  const board = await visit(page);
  await page.evaluate(() =>
    localStorage.setItem('mazewalk.playground', '{"format":"mazewalk-board'),
  );
  await page.reload();
  await expect(board.alert).toContainText('not a Mazewalk board');
  await board.setText(MINE);
  await page.goto('about:blank');
  const next = await visit(await context.newPage());
  expect(await next.text()).toBe(MINE);
  await expect(next.alert).toHaveCount(0);
});

test('Undo after opening a board file brings back the solvers too', async ({ page }) => {
  const board = await visit(page);
  await board.button('Boards').click();
  const file = await downloaded(page, board.button('Save to a file'));
  await board.button('Close').click();
  await board.setText(MINE);
  await board.solver('Depth-first').check();
  await chooseFile(page, board.button('Open'), file);
  await expect(board.solver('Depth-first')).not.toBeChecked();
  await board.button('Undo').click();
  await expect(board.solver('Depth-first')).toBeChecked();
});

test('text that is not applied survives a reload, and a change of board', async ({ page }) => {
  const board = await visit(page);
  const field = page.getByRole('dialog').getByRole('textbox');
  await board.button('Edit as text').click();
  await field.fill('S.#\n#half');
  await page.reload();
  expect(await board.text()).toBe('S.#/#half');
  await board.button('Clear').click();
  await board.button('Edit as text').click();
  await expect(field).not.toHaveValue(/half/);
  await page.getByRole('dialog').getByRole('button', { name: /^Open/ }).click();
  await expect(field).toHaveValue('S.#\n#half');
  await board.button('Discard changes').click();
  await page.reload();
  expect(await board.text()).not.toContain('half');

  await board.button('Edit as text').click();
  await field.fill('S.#\n#more');
  await board.button('Discard changes').dblclick();
  await expect(field).not.toHaveValue(/more/);
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([/#more/, /#half/]);
});

test('a click on a presented board edits nothing', async ({ page }) => {
  const board = await visit(page);
  for (const [text, tool] of [
    [OTHER, 'Wall'],
    ['A - B 1/B - C 1', 'Erase'],
  ]) {
    await board.setText(text);
    await board.button(tool).click();
    const before = await board.text();
    const target = board.root.locator(tool === 'Wall' ? '.board' : '[data-node=B]').first();
    await board.button('Present').click();
    await target.click({ force: true });
    await board.button('Exit').click();
    expect(await board.text()).toBe(before);
    await target.click({ force: true });
    expect(await board.text()).not.toBe(before);
  }
});

test("a lesson's bookmarks are there on the next visit", async ({ page }) => {
  await open(page, onDisk('bfs.html'));
  const { button, slider, choose, openMenu, menu } = player(page);
  await slider.fill('3');
  await button('Present').click();
  await choose('Bookmark this step');
  await page.reload();
  await slider.fill('3');
  await button('Present').click();
  await openMenu();
  await expect(menu.getByRole('checkbox', { name: 'Bookmark this step' })).toBeChecked();
});
