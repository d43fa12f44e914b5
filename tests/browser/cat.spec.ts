import { expect, onDisk, open, PHONE, player, test } from './harness.ts';
import { reopenAsNewPlayer } from './new-player.ts';

function cat(page) {
  const game = page.getByRole('region', { name: 'Trap the cat' });
  return {
    game,
    news: game.getByRole('status'),
    figures: game.locator('.figures'),
    cell: (name) => game.locator(`[data-cell=${name}]`),
    barriers: () =>
      game
        .locator('[data-cell]:has(.blocked)')
        .evaluateAll((all) => all.map((each) => each.dataset.cell)),
    button: (name) => page.getByRole('button', { name, exact: true }),
  };
}

/** Follows hints to the end, and gives the cells that were blocked. */
async function winByHints({ news, cell, button }) {
  const line = [];
  while (!(await button('Play again').isVisible())) {
    await button('Hint').click();
    await expect(news).toContainText(/Block \w+\./);
    line.push(/Block (\w+)/.exec(await news.textContent())[1]);
    await cell(line.at(-1)).click();
  }
  return line;
}

test(
  'hints win a game, and the same moves made alone set a best score',
  { tag: '@full' },
  async ({ page }) => {
    await open(page, onDisk('cat.html'));
    const game = cat(page);
    const line = await winByHints(game);
    await expect(game.news).toHaveText(`You trapped the cat in ${line.length} moves!`);
    await game.button('Restart').click();
    await expect(game.figures).toHaveText('0 moves with help');

    await reopenAsNewPlayer(page);
    for (const name of line) await game.cell(name).click();
    await game.button('Play again').click();
    await page.reload();
    await expect(game.figures).toHaveText(`0 moves best: ${line.length} moves`);
  },
);

test('a lost game takes no more clicks, and can be replayed and undone', async ({ page }) => {
  await open(page, `${onDisk('cat.html')}#size=9&barriers=0&seed=1`);
  const { news, cell, barriers, button, figures } = cat(page);
  for (const name of ['E5', 'I1', 'I1', 'D5', 'I2', 'I3', 'I4', 'I5']) await cell(name).click();
  await expect(news).toHaveText('The cat escaped at A5, after 4 moves.');
  expect(await barriers()).toEqual(['I1', 'I2', 'I3', 'I4']);

  await button('Beginning').click();
  await button('Next move').click();
  await expect(news).toHaveText('You blocked I1, and the cat stepped to D5.');
  expect(await barriers()).toEqual(['I1']);
  await page.keyboard.press('Control+z');
  await expect(figures).toContainText('3 moves');
});

test("the cat's search of that turn can be stepped through", async ({ page }) => {
  await open(page, `${onDisk('cat.html')}#barriers=0&seed=1`);
  const { cell, button, news } = cat(page);
  await cell('D5').click();
  await button('Show the cat’s search').click();
  await page.keyboard.press('ArrowRight');
  await expect(player(page).chips('Queue')).toHaveText(['D4', 'E4', 'F5', 'E6', 'D6']);
  await page.keyboard.press('End');
  await expect(page.getByRole('group', { name: 'Path', exact: true })).toContainText('E5 D4');
  await page.keyboard.press('Escape');
  await expect(news).toContainText('the cat stepped to D4');
});

test('the keyboard alone plays it', async ({ page }) => {
  await open(page, `${onDisk('cat.html')}#barriers=0&seed=1`);
  for (const key of ['ArrowUp', 'ArrowUp', 'ArrowLeft', 'Enter']) await page.keyboard.press(key);
  expect(await cat(page).barriers()).toEqual(['D4']);
});

test('a game survives a reload, a link to another and a broken link', async ({ page }) => {
  await open(page, onDisk('cat.html'));
  const { cell, barriers, figures } = cat(page);
  await page.getByLabel('Size').selectOption('7');
  await page.getByLabel('Barriers').selectOption('0');
  const seed = await page.getByLabel('Seed').inputValue();
  await cell('A1').click();
  await page.reload();
  expect([await barriers(), page.url().split('#')[1]]).toEqual([
    ['A1'],
    `v=1&size=7&barriers=0&seed=${seed}`,
  ]);
  await page.evaluate(() => (location.hash = '#seed=2026'));
  await expect(figures).toContainText('0 moves');
  await page.evaluate(() => (location.hash = '#seed=x'));
  await expect(page.getByRole('alert')).toContainText('The seed must be');
  expect(await barriers()).toEqual(['A1']);
});

test('with no line to be found, the hint does not call it impossible', async ({ page }) => {
  await open(page, `${onDisk('cat.html')}#size=5&barriers=0&seed=1`);
  const { button, news } = cat(page);
  await button('Hint').click();
  await expect(news).toContainText('No way to win was found. There may still be one.');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the lesson holds the game, hints and all', { tag: '@full' }, async ({ page }) => {
    await open(page, onDisk('trap-the-cat.html'));
    const game = cat(page);
    await game.cell('C5').tap();
    await winByHints(game);
    await expect(game.news).toContainText('You trapped the cat');
    expect(page.url()).not.toContain('#');
  });
});
