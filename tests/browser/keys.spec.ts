import { expect, onDisk, open, player, test } from './harness.ts';

const scrolled = (page) => page.evaluate(() => scrollY);
test.beforeEach(({ page }) => open(page, onDisk('bfs-vs-dfs.html')));

test('keys reach the focused player only, and PageDown goes forward on the slider too', async ({
  page,
}) => {
  const [first, second] = [player(page, 'detour'), player(page, 'lucky')];
  await second.slider.focus();
  const before = await scrolled(page);
  for (const [key, stop] of [
    ['PageDown', 1],
    ['ArrowRight', 2],
    ['PageUp', 1],
    ['End', 48],
    ['PageDown', 48],
    ['ArrowLeft', 47],
    ['Home', 0],
  ]) {
    await page.keyboard.press(key);
    await expect(second.slider).toHaveValue(String(stop));
  }
  await page.keyboard.press('Space');
  await expect(second.button('Pause')).toBeVisible();
  await expect(first.slider).toHaveValue('0');
  expect(await scrolled(page)).toBe(before);
});

test('a clicker steps while the speed menu has the focus, and leaves the speed alone', async ({
  page,
}) => {
  const race = player(page);
  await race.openMenu();
  await race.root.getByLabel('Speed').focus();
  await page.keyboard.press('PageDown');
  await expect(race.slider).toHaveValue('1');
  await expect(race.root.getByLabel('Speed')).toHaveValue('1');
});

for (const key of ['PageDown', 'Space', 'End']) {
  test(`${key} scrolls the page when no player has the focus`, async ({ page }) => {
    await page.keyboard.press(key);
    await expect.poll(() => scrolled(page)).toBeGreaterThan(100);
    await expect(player(page).slider).toHaveValue('0');
  });
}

test('a player that has been scrolled away gives the keys back', async ({ page }) => {
  await player(page).button('Step forward').click();
  await player(page, 'oldest').root.evaluate((root) => root.scrollIntoView());
  const before = await scrolled(page);
  await page.keyboard.press('PageDown');
  await expect.poll(() => scrolled(page)).toBeGreaterThan(before + 100);
  await expect(player(page).slider).toHaveValue('1');
});

test('the board can be explored by keyboard alone', async ({ page }) => {
  const race = player(page);
  await race.root.getByRole('application', { name: /Breadth-first board/ }).focus();
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowDown', 'Enter'])
    await page.keyboard.press(key);
  await expect(race.sentences.first()).toContainText('Take C6');
  await expect(
    race.root.locator('[aria-live=polite]', { hasText: 'C6: visited, 3 moves from S' }),
  ).toBeVisible();
});

test('while presenting, Tab and the clicker stay in the player', async ({ page }) => {
  const race = player(page);
  await race.button('Present').click();
  for (let i = 0; i < 30; i++) {
    await page.keyboard.press('Tab');
    expect(
      await page.evaluate(() => document.activeElement.matches('body, .presenting, .presenting *')),
    ).toBe(true);
  }
  await page.evaluate(() => document.activeElement.blur());
  await page.keyboard.press('PageDown');
  await expect(race.slider).toHaveValue('1');
});

test('Present by keyboard gives the focus back, and after a click Space plays', async ({
  page,
}) => {
  const race = player(page);
  await race.button('Present').press('Enter');
  await page.keyboard.press('Escape');
  await expect(race.button('Present')).toBeFocused();
  await race.choose('Code');
  await page.keyboard.press('Space');
  await expect(race.button('Pause')).toBeVisible();
  await race.openMenu();
  await expect(race.button('Code')).toHaveAttribute('aria-pressed', 'true');
});
