import { playground } from './hands.ts';
import { expect, onDisk, open, test } from './harness.ts';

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

/** Holds back every request to a worker, as a very large file would, until `release()` is called in the page. */
const holdWorkers = (page) =>
  page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    const held = new Promise((resolve) => (window.release = resolve));
    Worker.prototype.postMessage = function (...given) {
      void held.then(() => postMessage.apply(this, given));
    };
  });

test('a slow reading says so, and gives way to Cancel and to a later paste', async ({ page }) => {
  await open(page, onDisk('playground.html'));
  await holdWorkers(page);
  const reading = page.getByRole('dialog', { name: 'Reading…' });
  await paste(page, 'S.G');
  await reading.getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await paste(page, 'S..G');
  await expect(reading).toContainText('Pasted text');
  await paste(page, 'S...G');
  await page.evaluate('release()');
  await expect(page.getByRole('dialog')).toHaveText([/is 5 cells wide/]);
});

test("the worker's refusal is in the page's language", async ({ page }) => {
  await open(page, onDisk('ru/playground.html'));
  await paste(page, 'A - B 1, 5');
  await expect(page.getByRole('dialog').getByRole('alert')).toHaveText(
    /^Строка 1: «1, 5» может быть одним числом/,
  );
});

test('a large graph waits for a worker to lay it out, and a small one does not @full', async ({
  page,
}) => {
  await open(page, onDisk('playground.html'));
  const board = playground(page);
  const ring = (size) => Array.from({ length: size }, (_, n) => `n${n} - n${(n + 1) % size}`);
  await paste(page, ring(300).join('\n'));
  await expect(board.button('Use this board')).toBeEnabled();
  await holdWorkers(page);
  await board.button('Use this board').click();
  await expect(page.getByText('Laying out the graph…')).toBeVisible();
  await page.evaluate('release()');
  await expect(page.getByRole('application', { name: /300 nodes/ })).toBeAttached();

  await board.setText(ring(12).join('/'));
  await holdWorkers(page);
  await board.button('Lay out').click();
  await expect(page.getByRole('application', { name: /12 nodes/ })).toBeAttached();
});
