import { expect, onDisk, open, PHONE, player, test } from './harness.ts';

test.use(PHONE);

test('on a touch screen, no field has text so small that an iPhone zooms in', async ({ page }) => {
  await open(page, onDisk('playground.html'));
  await player(page).openOptions();
  const fields = page.locator(
    'select, textarea, input:not([type=checkbox], [type=range], [hidden])',
  );
  const sizes = await fields.evaluateAll((all) =>
    all.map((field) => parseFloat(getComputedStyle(field).fontSize)),
  );
  expect(sizes.length).toBeGreaterThan(5);
  expect(sizes.filter((size) => size < 16)).toEqual([]);
});
