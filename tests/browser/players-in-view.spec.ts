import { mkdirSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { buildSite } from '../../src/site/build.ts';
import { expect, onDisk, player, test } from './harness.ts';

const waiting = (page, id) => page.locator(`[data-prerendered] #player-${id}`);

async function openLesson(page, address = onDisk('bfs.html'), first = 'small') {
  await page.goto(address);
  await expect(waiting(page, first)).toHaveCount(0);
}

test('a player out of view waits, and answers the first key that it gets', async ({ page }) => {
  await openLesson(page);
  await expect(waiting(page, 'guess')).toHaveCount(0);
  await expect(waiting(page, 'large')).toHaveCount(1);
  const { root, slider } = player(page, 'large');
  // In one task, so that the player has had no time to notice that it is in view.
  await root.evaluate((element) => {
    element.focus();
    element.dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowRight', bubbles: true }));
  });
  await expect(slider).toHaveValue('10');
  await expect(root).toBeFocused();
});

test('a phrase keeps its mark while its player waits, and then moves it', async ({ page }) => {
  await openLesson(page);
  const [nine, ten] = [0, 1].map((i) => page.locator('a[href="#player-large"]').nth(i));
  await expect(nine).toHaveAttribute('aria-current', 'step');
  await expect(waiting(page, 'large')).toHaveCount(1);
  await ten.dispatchEvent('click');
  await expect(player(page, 'large').slider).toHaveValue('10');
  await expect(ten).toHaveAttribute('aria-current', 'step');
  await expect(nine).not.toHaveAttribute('aria-current');
});

test('a step is kept through reloads that never reach its player, and is printed', async ({
  page,
}) => {
  await openLesson(page);
  const { slider } = player(page, 'large');
  await slider.fill('12');
  await page.evaluate(() => (document.activeElement.blur(), scrollTo(0, 0)));
  for (let i = 0; i < 2; i++) {
    await page.reload();
    await expect(waiting(page, 'small')).toHaveCount(0);
    await expect(waiting(page, 'large')).toHaveCount(1);
  }
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  expect(await page.locator('[data-prerendered]').count()).toBe(0);
  expect(await slider.inputValue()).toBe('12');
});

test('a phrase wins over the stored round of a player that waits', async ({ page }) => {
  await openLesson(page);
  const { root, slider, choose } = player(page, 'large');
  await choose('Predict');
  await expect(root).toHaveClass(/predicting/);
  await page.evaluate(() => (document.activeElement.blur(), scrollTo(0, 0)));
  await page.reload();
  await expect(waiting(page, 'small')).toHaveCount(0);
  await expect(waiting(page, 'large')).toHaveCount(1);
  await page.locator('a[href="#player-large"]').nth(1).dispatchEvent('click');
  await page.waitForTimeout(200);
  await expect(root).not.toHaveClass(/predicting/);
  await expect(slider).toHaveValue('10');
});

const LESSON = `---
title: Far
---

<script>
  let changed = $state('S.G');
  const long = 'S' + '.'.repeat(200) + 'G';
  function* counted(maze) {
    for (let node = 0; node < maze.size; node++) {
      globalThis.stepsRecorded = (globalThis.stepsRecorded ?? 0) + 1;
      yield { node, frontier: [] };
    }
  }
</script>

<button onclick={() => (changed = 'S...G')}>Longer</button>

<Player id="near" maze="S.G" />

<div style="height: 400vh"></div>

<Player id="far" maze={long} solver={counted} at="7" />

<Player id="changed" maze={changed} at="end" />
`;

test('a player out of view has recorded nothing, and is right once reached @full', async ({
  page,
}, info) => {
  mkdirSync(info.outputPath('lessons'), { recursive: true });
  writeFileSync(info.outputPath('lessons/far.md'), LESSON);
  await buildSite(info.outputPath('lessons'), info.outputPath('site'));
  await openLesson(page, pathToFileURL(info.outputPath('site/far.html')).href, 'near');
  await page.getByRole('button', { name: 'Longer' }).click();
  await expect(player(page, 'changed').sentences).toContainText('4 moves');
  expect(await page.evaluate(() => globalThis.stepsRecorded)).toBeUndefined();

  const { root, slider, button } = player(page, 'far');
  await root.scrollIntoViewIfNeeded();
  await expect(waiting(page, 'far')).toHaveCount(0);
  expect(await page.evaluate(() => globalThis.stepsRecorded)).toBe(202);
  await button('Step forward').click();
  await expect(slider).toHaveValue('8');
});

/** Safari has none. */
const setAnchoring = (page, anchoring) =>
  page.addInitScript((anchoring) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`* { overflow-anchor: ${anchoring} }`);
    document.adoptedStyleSheets = [sheet];
  }, anchoring);

const topOf = (page, id) =>
  page.evaluate(async (id) => {
    await document.fonts.ready;
    return document.getElementById(id).getBoundingClientRect().top;
  }, id);

for (const anchoring of ['auto', 'none'])
  test(`the text stays still when a player above it grows, with scroll anchoring ${anchoring}`, async ({
    page,
  }) => {
    await page.setViewportSize({ width: 1280, height: 720 });
    await setAnchoring(page, anchoring);
    const [near, far] = ['guarantee-time-and-memory', 'in-python'];
    await openLesson(page, onDisk('graphs.html'), 'guess');
    const before = await topOf(page, near);
    await page.evaluate((id) => (location.hash = id), near);
    await expect(waiting(page, 'swap')).toHaveCount(0);
    expect(await page.evaluate(() => scrollY)).toBeGreaterThan(before + 20);
    expect(Math.abs(await topOf(page, near))).toBeLessThan(2);

    await page.evaluate((id) => document.getElementById(id).scrollIntoView(), far);
    const left = await topOf(page, far);
    await page.reload();
    await expect(waiting(page, 'guess')).toHaveCount(0);
    await expect(waiting(page, 'swap')).toHaveCount(1);
    expect(Math.abs((await topOf(page, far)) - left)).toBeLessThan(2);
  });

test('on a phone, a challenge keeps the height that it was prerendered with', async ({
  page,
  browser,
}) => {
  const viewport = { width: 390, height: 720 };
  const plain = await browser.newPage({ viewport, javaScriptEnabled: false });
  await plain.goto(onDisk('bfs.html'));
  await page.setViewportSize(viewport);
  await openLesson(page);
  await expect(page.locator('#player-last [data-prerendered]')).toHaveCount(0);
  // Without script, the controls are left out.
  const heightIn = (each) =>
    each.locator('#player-last .picture').evaluate((picture) => picture.offsetHeight);
  await expect.poll(async () => (await heightIn(page)) - (await heightIn(plain))).toBe(0);
  await plain.close();
});
