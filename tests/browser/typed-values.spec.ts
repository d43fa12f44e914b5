import { playground } from './hands.ts';
import { expect, onDisk, open, test } from './harness.ts';

const GRAPH = 'start S/goal G/S at=0,0/A at=200,0/G at=200,200/S - A 2/A - G 3';

async function visit(page, text) {
  await open(page, onDisk('playground.html'));
  const board = playground(page);
  await board.setText(text);
  const field = (name) => page.getByLabel(name, { exact: true });
  /** Clicks on a node, or midway between two. */
  async function clickAmong(...nodes) {
    const boxes = await Promise.all(
      nodes.map((name) => board.root.locator(`[data-node=${name}]`).boundingBox()),
    );
    const mean = (of) => boxes.reduce((sum, box) => sum + of(box), 0) / boxes.length;
    await page.mouse.click(
      mean(({ x, width }) => x + width / 2),
      mean(({ y, height }) => y + height / 2),
    );
  }
  return { ...board, field, clickAmong };
}

test('a typed cost, name or heuristic goes to what it was typed for', async ({ page }) => {
  const { field, clickAmong, text } = await visit(page, GRAPH);
  await clickAmong('S', 'A');
  await field('Cost').fill('9');
  await clickAmong('A', 'G');
  await expect(field('Cost')).toHaveValue('3');
  await clickAmong('A');
  await field('Name').fill('Arad');
  await clickAmong('G');
  await field('Heuristic').fill('7');
  await clickAmong('S', 'G');
  const written = await text();
  for (const line of [/start S/, /S - Arad 9/, /Arad - G 3/, /\/G estimate=7/])
    expect(written).toMatch(line);
  expect(written).not.toContain('undefined');
});

test('a refused cost cancels the click, and leaves its edge selected', async ({ page }) => {
  const { field, clickAmong, alert } = await visit(page, GRAPH);
  await clickAmong('S', 'A');
  await field('Cost').fill('nine');
  await clickAmong('A', 'G');
  await expect(alert).toContainText('nine');
  await expect(field('Cost')).toHaveValue('2');
});

test("a maze's fields take effect before a click on the board, Undo or Carve", async ({ page }) => {
  const board = await visit(page, 'S../.../..G');
  const middle = await board.at('B2');
  await board.field('Height').fill('4');
  await page.mouse.click(...middle);
  expect(await board.text()).toMatch(/^([S.G]{3}\/?){4}$/);
  await board.field('Width').fill('8');
  await board.button('Undo').click();
  await expect(board.field('Width')).toHaveValue('3');
  await expect(board.field('Height')).toHaveValue('4');

  const before = await board.text();
  await board.field('Seed').fill('-1');
  await board.button('Carve').click();
  await expect(board.alert).toContainText('Seed');
  expect(await board.text()).toBe(before);
  await board.field('Width').fill('7');
  await page.reload();
  await expect(board.field('Width')).toHaveValue('7');
});

test('a press that applies a new size does not edit the board, and the next one does', async ({
  page,
}) => {
  const board = await visit(page, 'S../.../..G');
  const middle = await board.at('B2');
  await board.field('Width').fill('6');
  await page.mouse.dblclick(...middle);
  expect(await board.text()).not.toContain('#');
  await board.field('Seed').fill('7');
  await board.drag('B2');
  expect(await board.text()).toContain('/.#..../');
});

test("Ctrl+Z in a field is the board's Undo, unless typed text waits", async ({ page }) => {
  const { field, text, setText, clickAmong } = await visit(page, 'S#./.../..G');
  async function enter(name, value) {
    await field(name).selectText();
    await page.keyboard.type(value);
    await page.keyboard.press('Enter');
  }
  await enter('Width', '2');
  await page.keyboard.press('Control+z');
  await expect(field('Width')).toHaveValue('3');
  await page.keyboard.type('1');
  await page.keyboard.press('Control+z');
  expect(await text()).toBe('S#./.../..G');

  await setText(GRAPH);
  await clickAmong('S', 'A');
  await enter('Cost', '9');
  await page.keyboard.press('Control+z');
  await page.keyboard.press('Control+y');
  expect(await text()).toContain('S - A 9');
  await page.keyboard.press('Control+z');
  expect(await text()).toContain('S - A 2');
});

test('a refused name cancels both clicks of a double click', async ({ page }) => {
  const { field, clickAmong, button, alert, text } = await visit(page, GRAPH);
  await clickAmong('A');
  await field('Name').fill('G');
  await button('Delete node').dblclick();
  await expect(alert).toContainText('already a node');
  expect(await text()).toContain('S - A 2');
  await button('Delete node').click();
  expect(await text()).not.toContain('S - A 2');
});

test('a typed value applies before printing', async ({ page }) => {
  const { field, root } = await visit(page, 'S../.../..G');
  await field('Width').fill('7');
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  await expect(root.getByLabel(/7 columns by 3 rows/).first()).toBeAttached();
});

test('a button that the typed value moves still gets its click', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 1800 });
  const board = await visit(page, 'S......../........G');
  await board.field('Height').fill('9');
  await board.button('Carve').click();
  const rows = (await board.text()).split('/');
  expect([rows.length, rows[1][1]]).toEqual([9, '#']);
});

test('a double click that closes a dialog does not draw on the board behind it', async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 720 });
  const empty = `S${'.'.repeat(11)}/${`${'.'.repeat(12)}/`.repeat(10)}${'.'.repeat(11)}G`;
  const board = await visit(page, empty);
  await board.button('Graph').click();
  await board.button('Boards').click();
  await board.button('Open Maze, 12 by 12').dblclick();
  expect(await board.text()).toBe(empty);
});

test('on a phone, a cost is typed just above the board, and goes to its own edge', async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 720 });
  const { clickAmong, text, root } = await visit(page, GRAPH);
  await root.locator('.board').scrollIntoViewIfNeeded();
  const cost = page.locator('.selection').getByLabel('Cost');
  await clickAmong('S', 'A');
  await expect(cost).toBeInViewport();
  await cost.fill('9');
  await clickAmong('A', 'G');
  await expect(cost).toHaveValue('3');

  // A negative cost brings a warning, which takes room from the board. So the press only applies it.
  const height = async () => (await root.locator('.board').boundingBox()).height;
  const before = await height();
  await cost.fill('-9');
  await clickAmong('S', 'A');
  expect(await height()).toBeLessThan(before);
  expect(await text()).toMatch(/S - A 9\/A - G -9/);
});
