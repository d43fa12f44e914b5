import { expect, onDisk, open, PHONE, player, test } from './harness.ts';

/** The five answers of the prediction in the BFS lesson. */
const ANSWERS = ['B1', 'C2', 'A2', 'A1', 'D2'];
const PERFECT = 'You got 5 of 5 right on the first try';

/** Time stands still, so that only `wait` comes between two presses. */
async function prediction(page) {
  await page.clock.install();
  await open(page, onDisk('bfs.html'));
  await page.clock.pauseAt(Date.now() + 60_000);
  return { ...player(page, 'guess'), wait: (ms = 1000) => page.clock.runFor(ms) };
}

test('a double click on a cell or a chip is one answer, and on a button one press', async ({
  page,
}) => {
  const { cell, button, sentences, root, wait } = await prediction(page);
  for (const name of ANSWERS) await page.mouse.dblclick(...(await cell(name, 5)));
  await expect(sentences).toContainText(PERFECT);

  await button('Try again').dblclick();
  await expect(root).toContainText('Question 1 of 5');
  for (const name of ANSWERS) {
    await wait();
    await button(name).dblclick();
  }
  await expect(sentences).toContainText(PERFECT);

  await button('Try again').click();
  for (let question = 1; question <= 5; question++) {
    await expect(root).toContainText(`Question ${question} of 5`);
    await wait();
    await button('Show me').dblclick();
  }
  await expect(sentences).toContainText('Every answer was shown');

  await button('Present').dblclick();
  await expect(button('Exit')).toBeVisible();
});

test('quick answers in different places all count, and so does a later one in the same place', async ({
  page,
}) => {
  const { cell, button, sentences, wait } = await prediction(page);
  for (const name of ANSWERS) await page.mouse.click(...(await cell(name, 5)));
  await expect(sentences).toContainText(PERFECT);

  await button('Try again').click();
  for (const name of ANSWERS) {
    await button(name).click();
    await wait(450);
  }
  await expect(sentences).toContainText(PERFECT);
});

test('a held or doubled key is one answer', async ({ page }) => {
  const { button, sentences, root, wait } = await prediction(page);
  for (const [i, name] of ANSWERS.entries()) {
    await button(name).focus();
    await page.keyboard.down('Enter');
    if (i % 2 === 0) await wait();
    else await page.keyboard.up('Enter');
    await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
    await wait();
  }
  await expect(sentences).toContainText(PERFECT);

  await button('Try again').click();
  for (let i = 0; i < 4; i++) await page.keyboard.down('PageDown');
  await page.keyboard.up('PageDown');
  await expect(root).toContainText('Question 2 of 5');

  await page.keyboard.press('Home');
  for (let i = 0; i < 6; i++) await page.keyboard.down('ArrowRight');
  await expect(root).toContainText('Question 2 of 5');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a double tap is one answer, or one change in a challenge', async ({ page }) => {
    const { cell, sentences } = await prediction(page);
    async function doubleTap([x, y]) {
      await page.touchscreen.tap(x, y);
      await page.touchscreen.tap(x + 6, y - 6);
    }
    for (const name of ANSWERS) await doubleTap(await cell(name, 5));
    await expect(sentences).toContainText(PERFECT);

    const challenge = player(page, 'last');
    await doubleTap(await challenge.cell('D5', 7));
    await page.clock.runFor(100);
    await expect(challenge.sentences.first()).toContainText('Solved.');
  });
});
