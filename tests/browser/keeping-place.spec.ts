import { expect, onDisk, open, player, test } from './harness.ts';

const SMALL_PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true };

test('a link gives its player the keys, Back closes Present, and the step outlasts the page', async ({
  page,
}) => {
  await open(page, `${onDisk('bfs-vs-dfs.html')}#detour/start`);
  const { button, slider, root } = player(page, 'detour');
  await expect(root).toBeInViewport();
  await page.keyboard.press('PageDown');
  await expect(slider).toHaveValue('1');

  await button('Present').click();
  await page.keyboard.press('PageDown');
  await page.goBack();
  await expect(button('Present')).toBeVisible();
  await page.reload();
  await expect(slider).toHaveValue('2');

  await slider.fill('5');
  await page.getByRole('link', { name: 'Playground', exact: true }).first().click();
  await page.waitForURL(/playground/);
  await page.goBack();
  await expect(slider).toHaveValue('5');
});

test('closing Present keeps the address that the playground has reached, and leaves no entry', async ({
  page,
}) => {
  await open(page, onDisk('bfs.html'));
  await player(page, 'small').choose('Edit');
  await page.waitForURL(/playground/);
  const { button, slider } = player(page);
  await expect(page.getByRole('button', { name: 'Make it mine' })).toBeVisible();
  const first = page.url();
  await button('Present').click();
  await page.keyboard.press('PageDown');
  await expect.poll(() => page.url()).not.toBe(first);
  const second = page.url();
  await page.goBack();
  await expect(button('Present')).toBeVisible();
  await expect(page).toHaveURL(second);
  await expect(slider).toHaveValue('1');

  await button('Present').click();
  await page.keyboard.press('Escape');
  await page.waitForFunction(() => navigation.canGoForward);
  await page.goBack();
  await expect(page).toHaveURL(/bfs\.html/);
});

test('the counter names its unit only while a phrase has changed it', async ({ page }) => {
  await open(page, onDisk('strong-components.html'));
  const unit = page.locator('.count small');
  await expect(unit).toHaveCount(0);
  await page.getByRole('link', { name: 'every edge is reversed' }).click();
  await expect(unit).toHaveText('line');
});

test('a challenge is presented with its verdict and its buttons', async ({ page }) => {
  await open(page, `${onDisk('bfs-vs-dfs.html')}#player-double`);
  const shown = page.locator('#player-double .player');
  await expect(shown).toBeFocused();
  await shown.getByRole('button', { name: 'Present' }).click();
  await expect(shown.getByRole('button', { name: 'More', exact: true })).toHaveCount(0);
  await shown.locator('.board').first().click();
  for (const part of ['h2', '.verdict', '.help', '.board'])
    await expect(shown.locator(part).first()).toBeInViewport({ ratio: 1 });
});

test.describe('on a phone', () => {
  test.use(SMALL_PHONE);

  test("a challenge's hint and verdict come into view", async ({ page }) => {
    await open(page, onDisk('bfs.html'));
    const challenge = page.locator('#player-last');
    const hint = challenge.getByRole('button', { name: 'Hint' });
    await hint.evaluate((button) => button.scrollIntoView({ block: 'end' }));
    await hint.tap();
    await expect(challenge.locator('.help p')).toBeInViewport({ ratio: 1 });
    await expect(challenge.locator('.verdict')).toBeInViewport({ ratio: 1 });
  });

  test('Edit shows the board and the controls, and so does a tool', async ({ page }) => {
    await open(page, onDisk('graphs.html'));
    await player(page, 'rail').choose('Edit');
    await page.waitForURL(/playground/);
    await expect(page.getByRole('button', { name: 'Make it mine' })).toBeVisible();
    await expect(page.getByRole('button', { name: 'Back to my board' })).toHaveCount(0);
    const { root, button, more } = player(page);
    const board = root.locator('.picture').first();
    await expect(board).toBeInViewport({ ratio: 1 });
    await expect(more).toBeInViewport({ ratio: 1 });
    await button('Tree').tap();
    await expect(board).toBeHidden();
    await page.getByRole('button', { name: 'Edge', exact: true }).tap();
    await expect(board).toBeVisible();
  });
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('a lesson shows no control, and a phrase looks like text', async ({ page }) => {
    await page.goto(onDisk('bfs.html'));
    await expect(page.locator('.control:visible, input:visible')).toHaveCount(0);
    await expect(page.locator('.phrase').first()).toHaveCSS('text-decoration-line', 'none');
  });
});
