import { bfs, parseMaze, record } from '../../src/index.ts';
import { chooseFile, downloaded, swipe } from './hands.ts';
import { expect, onDisk, open, PHONE, player, test } from './harness.ts';

const SMALL = JSON.stringify({
  format: 'mazewalk-mouse',
  version: 1,
  maze: 'S..\n.#.\n..G',
  mouse: 'A1',
  heading: 'right',
  moves: 0,
  limitMs: 60_000,
  elapsedMs: 0,
  assisted: false,
});
const button = (page, name) => page.getByRole('button', { name, exact: true });
const news = (page) => page.getByRole('status');
const timer = (page) => page.getByRole('timer');
const matrix = async (page) => String(await downloaded(page, button(page, 'Export matrix')));

async function loadSmall(page) {
  await chooseFile(page, button(page, 'Load record'), SMALL);
  await expect(page.getByRole('img', { name: '3 by 3' })).toBeVisible();
}

test.beforeEach(async ({ page }) => {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
  await open(page, onDisk('mouse.html'));
});

test('the mouse wins by the keys, and the time and moves are set against the shortest path', async ({
  page,
}) => {
  const maze = parseMaze(JSON.parse(await downloaded(page, button(page, 'Save record'))).maze);
  const { path, moves } = record(bfs(maze)).outcome;
  const keyFor = { [-maze.width]: 'w', [-1]: 'ArrowLeft', [maze.width]: 's', [1]: 'ArrowRight' };
  await page.clock.runFor(5000);
  await page.keyboard.press('ArrowUp');
  await expect(timer(page)).toHaveText('60.0 seconds left');

  for (let i = 1; i <= moves; i++) {
    await page.keyboard.press(keyFor[path[i] - path[i - 1]]);
    if (i === 1) await page.clock.runFor(12_300);
  }
  await expect(news(page)).toHaveText(
    `You reached the granary! It took 12.3 seconds and ${moves} moves. The shortest path has ${moves} moves.`,
  );
  await expect(page.getByText('with help')).toHaveCount(0);
});

test('the mouse loses when the time runs out, and then cannot move', async ({ page }) => {
  await loadSmall(page);
  await page.getByLabel('Seconds').fill('5');
  await page.keyboard.press('Enter');
  await button(page, 'Move right').click();
  await page.clock.runFor(5100);
  await button(page, 'Move right').click();
  await expect(news(page)).toHaveText(
    'Time is up. You had 5.0 seconds and made 1 move. The shortest path has 4 moves.',
  );
});

test('leaving saves the game, and coming back resumes it with its time left', async ({ page }) => {
  await loadSmall(page);
  await page.keyboard.press('d');
  await page.clock.runFor(20_000);
  await page.getByRole('link', { name: 'Playground' }).click();
  await page.clock.runFor(90_000);
  await page.getByText('Games', { exact: true }).click();
  await page.getByRole('link', { name: 'Mouse' }).click();
  await expect(news(page)).toContainText('Paused');
  await expect(timer(page)).toHaveText('40.0 seconds left');
  await page.keyboard.press('d');
  await page.clock.runFor(1000);
  await expect(timer(page)).toHaveText('39.0 seconds left');
  expect(await matrix(page)).toBe('0 0 6\n0 1 0\n0 0 0\n');
});

test('the clock stands while the tab is hidden', async ({ page }) => {
  const setHidden = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  await loadSmall(page);
  await page.keyboard.press('d');
  await setHidden(true);
  await page.clock.runFor(90_000);
  await setHidden(false);
  await page.clock.runFor(2000);
  await expect(timer(page)).toHaveText('58.0 seconds left');
});

test('C edits by pointer or by row and column, and marks the run as assisted', async ({ page }) => {
  await loadSmall(page);
  await page.keyboard.press('d');
  await page.keyboard.press('c');
  await page.getByRole('img', { name: '3 by 3' }).click();
  await page.getByLabel('Row').fill('3');
  await page.getByLabel('Column').fill('1');
  await page.keyboard.press('Enter');
  expect(await matrix(page)).toBe('0 6 0\n0 0 0\n1 0 0\n');
  await page.keyboard.press('c');
  await page.keyboard.press('s');
  await expect(news(page)).toContainText('The mouse is at B2');
  await expect(page.getByText('with help')).toBeVisible();
});

test('Shortest path and All paths start from where the mouse stands', async ({ page }) => {
  await loadSmall(page);
  await page.keyboard.press('d');
  await button(page, 'Shortest path').click();
  await expect(player(page).root.getByRole('group', { name: 'Path', exact: true })).toContainText(
    'B1 C1 C2 C3',
  );
  await button(page, 'Back to the game').click();
  await button(page, 'All paths').click();
  await expect(page.getByRole('option', { name: /moves/ })).toContainText([
    'B1 C1 C2 C3',
    'B1 A1 A2 A3 B3 C3',
  ]);
});

test("an idle tab does not wipe another tab's game", async ({ page, context }) => {
  const idle = await context.newPage();
  await open(idle, onDisk('mouse.html'));
  await loadSmall(page);
  await page.keyboard.press('d');
  await idle.keyboard.press('ArrowUp');
  const later = await context.newPage();
  await open(later, onDisk('mouse.html'));
  expect(await matrix(later)).toBe('0 6 0\n0 1 0\n0 0 0\n');
});

test('a path seen after the end makes a restart assisted', async ({ page }) => {
  await loadSmall(page);
  for (const key of 'ddss') await page.keyboard.press(key);
  await button(page, 'Shortest path').click();
  await page.keyboard.press('Escape');
  await expect(page.getByText('with help')).toHaveCount(0);
  await button(page, 'Restart').click();
  await expect(page.getByText('with help')).toBeVisible();
});

test('a wrong file leaves the game alone, and the largest size is 51', async ({ page }) => {
  await page.getByLabel('Size').selectOption('51 × 51');
  await chooseFile(page, button(page, 'Load record'), 'hello');
  await expect(page.getByRole('alert')).toContainText('not a Mazewalk mouse game record');
  await expect(page.getByRole('img', { name: '51 by 51' })).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('swipes and the pad steer', async ({ page }) => {
    await loadSmall(page);
    await button(page, 'Move down').tap();
    await expect(news(page)).toContainText('The mouse is at A2');
    const { x, y } = await page.getByRole('img', { name: '3 by 3' }).boundingBox();
    await swipe(page, [x + 50, y + 50], [x + 50, y + 90]);
    await expect(news(page)).toContainText('The mouse is at A3');
  });
});
