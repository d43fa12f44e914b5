import { playground } from './hands.ts';
import { expect, open, test } from './harness.ts';

const PARTS = '**/part-*.js';
const paste = (page, text) =>
  page.evaluate((content) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', content);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);

test('of two pastes made while the importers load, the later is shown', async ({ page }) => {
  await open(page, `${process.env.SERVED_COURSE}playground.html`);
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route(PARTS, (route) => held.then(() => route.continue()));
  await paste(page, 'S.G');
  await paste(page, 'S...G');
  release();
  await expect(page.getByRole('dialog')).toContainText('is 5 cells wide');
});

// The harness's page would fail the test for the request that is refused.
test('a failed load gets a message, keeps the text, and can be tried again', async ({
  context,
}) => {
  const page = await context.newPage();
  await open(page, `${process.env.SERVED_COURSE}playground.html`);
  const board = playground(page);
  await page.route(PARTS, (route) => route.abort());
  await paste(page, 'S.G');
  await expect(page.getByText('reads files could not be loaded')).toBeVisible();
  await board.setText('S..G');
  await expect(page.getByRole('dialog')).toContainText('reads files could not be loaded');
  await page.unroute(PARTS);
  await board.button('Apply').click();
  expect(await board.text()).toBe('S..G');
});
