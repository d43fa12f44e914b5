import { readFileSync } from 'node:fs';
import { builtInCatalogue } from '../../src/site/languages/built-in.ts';
import { programHash } from '../../src/storage/program-link.ts';
import { expectAccessible } from './accessible.ts';
import { answerCheck, press, scoreAt, showPrediction } from './handing-in.ts';
import { expect, onDisk, open, PHONE, player, test } from './harness.ts';

const [RU, ZH] = ['ru', 'zh'].map((tag) => builtInCatalogue(tag));
const sliderOf = (root) => root.locator('.step-controls input[type=range]');
/** Bookmarks and rounds of Predict. A page drops those that it does not take for its own. */
const workIn = (page) =>
  page.evaluate(() =>
    Object.entries({ ...localStorage, ...sessionStorage })
      .filter(([key]) => /bookmark|round/.test(key))
      .sort(),
  );

async function switchTo(page, name, tag) {
  await page.locator('.languages summary').click();
  await page.locator('.languages').getByRole('link', { name }).click();
  await expect(page.locator('html')).toHaveAttribute('lang', tag);
  await page.waitForLoadState();
}

test('the menu keeps the page, the track, the steps and the work, and any language marks it', async ({
  page,
}) => {
  await open(page, `${process.env.SERVED_COURSE}bfs.html?track=one-class`);
  const players = ['small', 'code'].map((id) => page.locator(`#player-${id}`));
  await answerCheck(page, 'check-04174a', 2);
  for (const [i, root] of players.entries()) await sliderOf(root).fill(String(5 + i));
  await showPrediction(page, 'guess');
  await sliderOf(players[1]).press('b');
  await expect.poll(() => workIn(page)).toHaveLength(2);
  const work = await workIn(page);
  await switchTo(page, 'Русский', 'ru');
  await expect(page).toHaveURL(`${process.env.SERVED_COURSE}ru/bfs.html?track=one-class`);
  for (const [i, root] of players.entries())
    await expect(sliderOf(root)).toHaveValue(String(5 + i));
  await expect(scoreAt(page, 'check-04174a')).toHaveText('1 из 1');
  expect(await workIn(page)).toEqual(work);
  // The second press of B takes the English page's bookmark away.
  await sliderOf(players[1]).press('b');
  await expect.poll(async () => JSON.parse((await workIn(page))[0][1]).added).toEqual([]);

  await press(page, RU['handIn.open']);
  await page.locator('dialog input').first().fill('Ада');
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    press(page, RU['handInDialog.save']),
  ]);
  await open(page, `${process.env.SERVED_COURSE}zh/marks.html`);
  const buffer = readFileSync(await file.path());
  await page
    .locator('input[type=file][multiple]')
    .setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer });
  const cells = page.getByRole('row').filter({ hasText: 'Ада' }).first().getByRole('cell');
  // The total, then the prediction, the check, the challenge and the exercise.
  await expect(cells).toHaveText(['1', '0', '1', '0', '0']);

  // Marks are never stored, so the menu asks before it takes them away.
  await page.locator('.languages summary').click();
  await page.locator('.languages').getByRole('link', { name: 'Русский' }).click();
  await expect(page.getByRole('dialog')).toContainText(ZH['marksPage.languageLoses']);
  await expect(page.locator('tbody')).toContainText('Ада');
  await press(page, ZH['marksPage.discard']);
  await expect(page).toHaveURL(`${process.env.SERVED_COURSE}ru/marks.html`);
});

test('the menu keeps the section that was read before scrolling up to it', async ({ page }) => {
  await open(page, onDisk('bfs.html'));
  const heading = page.locator('#where-it-is-used');
  await heading.evaluate(async (element) => {
    element.scrollIntoView({ block: 'center' });
    for (const top of [scrollY + 50, scrollY / 2, 0]) {
      scrollTo({ top });
      await new Promise((resolve) => addEventListener('scroll', resolve, { once: true }));
    }
  });
  await switchTo(page, 'Русский', 'ru');
  await expect(heading).toBeInViewport();
});

test('the playground keeps its controls in sight, with two solvers on a graph', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1200, height: 720 });
  await open(page, onDisk('ru/playground.html'));
  await page.locator('.side .joined button').last().click();
  await page.getByRole('checkbox', { name: 'Поиск в ширину' }).check();
  await expect(page.locator('.step-controls')).toBeInViewport({ ratio: 1 });
  expect(await page.locator('.side').evaluate((side) => side.scrollWidth - side.clientWidth)).toBe(
    0,
  );
});

test('the menu keeps a round of Predict in the playground, and an edit ends it', async ({
  page,
}) => {
  await open(page, onDisk('playground.html'));
  const { root, choose } = player(page);
  await choose('Predict');
  await press(root, 'Show me');
  await expect(root).toContainText('Question 2 of 5');
  await switchTo(page, 'Русский', 'ru');
  await switchTo(page, 'English', 'en');
  await expect(root).toContainText('Question 2 of 5');
  await press(page, 'Clear');
  await expect.poll(() => workIn(page)).toEqual([]);
});

test('the menu keeps the step of the reader’s own run, and never runs a link', async ({ page }) => {
  const source = 'let sum = 0;\nfor (let i = 0; i < 9; i++)\n  sum += i;\n';
  const expectEditor = async (catalogue) => {
    await expect(page.locator('.cm-editor')).toBeVisible();
    for (const id of ['yourCode.stop', 'yourCode.steps'])
      await expect(page.getByRole('button', { name: catalogue[id], exact: true })).toBeDisabled();
  };
  await open(page, onDisk('code.html') + programHash({ language: 'javascript', source }));
  await switchTo(page, '中文', 'zh');
  await expectEditor(ZH);
  await page.locator('.run').click();
  await sliderOf(page).fill('7');
  await switchTo(page, 'Русский', 'ru');
  await expect(sliderOf(page)).toHaveValue('7');
  await page.reload();
  await expectEditor(RU);
});

test.describe('in a Russian browser on a phone', () => {
  test.use({ ...PHONE, locale: 'ru-RU' });

  test('Russian is offered once, and the offer keeps the board', async ({ page }) => {
    await open(page, onDisk('cat.html'));
    await expect(page).toHaveURL(/#./);
    const { hash } = new URL(page.url());
    await expectAccessible(page);
    await page.getByRole('link', { name: RU['languageOffer.read'] }).click();
    await expect(page).toHaveURL(onDisk('ru/cat.html') + hash);
    await switchTo(page, '中文', 'zh');
    await expect(page.locator('.language-offer:visible')).toHaveCount(0);
    await expect(page.getByRole('link', { name: ZH['siteHeader.playground'] })).toBeVisible();
  });

  test('the offer can be dismissed, and the header is one row', async ({ page }) => {
    await open(page, onDisk('zh/glossary.html'));
    await page.getByRole('button', { name: RU['languageOffer.dismiss'] }).click();
    await expect(page.locator('.language-offer:visible')).toHaveCount(0);
    await open(page, onDisk('ru/glossary.html'));
    for (const width of [360, 390, 448, 640, 736, 960, 1088, 1216]) {
      await page.setViewportSize({ width, height: 720 });
      expect((await page.locator('header nav').boundingBox()).height, `${width}`).toBeLessThan(40);
    }
  });
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('the menu leads to the same page', async ({ page }) => {
    await page.goto(onDisk('zh/glossary.html'));
    await switchTo(page, 'Русский', 'ru');
    await expect(page).toHaveURL(onDisk('ru/glossary.html'));
  });
});
