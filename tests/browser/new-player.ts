import { onDisk, open } from './harness.ts';

/** Opens the same address with empty storage. It leaves first, since a game saves as it closes. */
export async function reopenAsNewPlayer(page) {
  const address = page.url();
  await page.goto(onDisk('index.html'));
  await page.evaluate(() => [localStorage, sessionStorage].forEach((store) => store.clear()));
  await open(page, address);
}
