import { expect, onDisk, open, test } from './harness.ts';

const [CAT, PUZZLE, MOUSE] = ['cat', 'fifteen', 'mouse'].map((name) => onDisk(`${name}.html`));
const button = (page, name) => page.getByRole('button', { name, exact: true });
const figures = (page) => page.locator('.figures');
const dialog = (page) => page.locator('dialog');
const typedBoard = (page) => page.getByLabel('type in a board');

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

async function escape(page) {
  await page.keyboard.press('Escape');
  await expect(dialog(page)).toHaveCount(0);
}

test.beforeEach(async ({ page }) => {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 720 }, hasTouch: true });

  /** The middle of a button may be over the gap between circles. */
  const pointOverCircle = (locator) =>
    locator.evaluate((button) => {
      const { left, right, top, bottom } = button.getBoundingClientRect();
      const within = (value, from, to) => Math.min(Math.max(value, from + 6), to - 6);
      const points = [...document.querySelectorAll('[data-cell]')].map((circle) => {
        const { x, y, width, height } = circle.getBoundingClientRect();
        const [across, down] = [x + width / 2, y + height / 2];
        const place = [within(across, left, right), within(down, top, bottom)];
        return { place, distance: Math.hypot(place[0] - across, place[1] - down) };
      });
      return points.sort((one, other) => one.distance - other.distance)[0].place;
    });

  async function doubleTap(page, locator, pointOf = middleOf) {
    const place = await pointOf(locator);
    await page.touchscreen.tap(...place);
    await expect(dialog(page)).toHaveCount(0);
    await page.clock.runFor(130);
    await page.touchscreen.tap(...place);
    await page.clock.runFor(1000);
    return place;
  }

  for (const name of ['Open', 'Close']) {
    test(`a double tap on ${name} blocks no circle, and a later tap does`, async ({ page }) => {
      await open(page, `${CAT}#barriers=0&seed=1`);
      await page.locator('[data-cell=A1]').tap();
      if (name === 'Open') await button(page, 'Restart').tap();
      await button(page, 'Recent games').tap();
      const place = await doubleTap(
        page,
        dialog(page).getByRole('button', { name }),
        pointOverCircle,
      );
      await expect(figures(page)).toHaveText('1 move');
      await page.touchscreen.tap(...place);
      await expect(figures(page)).toHaveText('2 moves');
    });
  }

  test('a double tap on Play this board slides no tile, and a later tap does', async ({ page }) => {
    await open(page, PUZZLE);
    await button(page, 'New game').tap();
    await typedBoard(page).fill('1 2 3\n_ 4 6\n7 5 8');
    const place = await doubleTap(page, button(page, 'Play this board'));
    await expect(figures(page)).toContainText('0 moves');
    await page.touchscreen.tap(...place);
    await expect(figures(page)).toContainText('1 move');
  });
});

/** Gives a function that lists the buttons whose click has got as far as its handler. */
async function watchClicks(page) {
  await page.evaluate(() => {
    window.clicked = [];
    document.addEventListener('click', ({ target }) => clicked.push(target.textContent.trim()));
  });
  return () => page.evaluate(() => window.clicked);
}

test('a hand-edited maze is listed as edited, and a double click on Open only opens it', async ({
  page,
}) => {
  await open(page, MOUSE);
  for (const key of ['c', 's', 's', 'Enter', 'c']) await page.keyboard.press(key);
  for (const name of ['Restart', 'New maze', 'Recent games']) await button(page, name).click();
  const clicks = await watchClicks(page);
  await button(page, 'Open 15 × 15, edited by you: 0 moves, with help').dblclick();
  await expect(dialog(page)).toHaveCount(0);
  expect(await clicks()).toEqual(['Open']);
});

test('a double click that opens a dialog presses nothing in it', async ({ page }) => {
  await open(page, PUZZLE);
  await button(page, 'About').click();
  const clicks = await watchClicks(page);
  await page.mouse.move(...(await middleOf(button(page, 'Close'))));
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  expect(await clicks()).toEqual([]);
  await button(page, 'Close').click();
  await expect(dialog(page)).toHaveCount(0);
});

test('a typed board is kept until it is played or discarded', async ({ page, context }) => {
  const reopen = async (tab = page) => {
    await escape(tab);
    await button(tab, 'New game').click();
  };
  await open(page, `${PUZZLE}#tiles=1,2,3/_,4,6/7,5,8`);
  await button(page, 'New game').click();
  await typedBoard(page).fill('1 2 3\n4 5');
  await escape(page);
  await page.locator('[data-tile="4"]').click();
  await button(page, 'New game').click();
  await expect(typedBoard(page)).toHaveValue('1 2 3\n4 5');
  await page.reload();
  await reopen();
  await expect(typedBoard(page)).toHaveValue('1 2 3\n4 5');
  await button(page, 'Discard changes').dblclick();
  await page.clock.runFor(1000);
  await button(page, 'Undo discard').click();
  await expect(typedBoard(page)).toHaveValue('1 2 3\n4 5');
  await page.clock.runFor(1000);
  await button(page, 'Discard changes').click();
  await reopen();
  await expect(typedBoard(page)).toHaveValue('1 2 3\n4 _ 6\n7 5 8');

  await typedBoard(page).fill('1,2,3/4,5,6/0,7,8');
  await page.close();
  const later = await context.newPage();
  await open(later, PUZZLE);
  await reopen(later);
  await button(later, 'Play this board').click();
  await reopen(later);
  await expect(typedBoard(later)).toHaveValue('1 2 3\n4 5 6\n_ 7 8');
});

for (const [game, address, keys, openers] of [
  [
    'puzzle',
    `${PUZZLE}#tiles=1,2,3/_,4,6/7,5,8`,
    ['ArrowLeft', 'ArrowRight'],
    ['About', 'New game', 'Recent games', 'Recent pictures', 'Choose a picture'],
  ],
  ['mouse', MOUSE, ['d', 's', 'a', 'w'], ['Recent games', 'Load record']],
]) {
  test(`the clock of the ${game} stands behind every dialog`, async ({ page }) => {
    await open(page, address);
    page.on('filechooser', () => {});
    for (const name of openers) {
      for (const key of keys) await page.keyboard.press(key);
      await expect(page.getByRole('status')).not.toContainText('Paused');
      await button(page, name).click();
      await expect(page.getByText('Paused.')).toBeAttached();
      const before = await figures(page).textContent();
      await page.clock.runFor(5000);
      expect(await figures(page).textContent()).toBe(before);
      await escape(page);
    }
  });
}
