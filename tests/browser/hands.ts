import { expect, player } from './harness.ts';

/** The playground's controls, on top of its player's. */
export function playground(page) {
  const parts = player(page);
  const button = (name) => page.getByRole('button', { name, exact: true });
  const columns = async () => Number(await page.getByLabel('Width').inputValue());
  const at = async (name) => parts.cell(name, await columns());
  return {
    ...parts,
    button,
    at,
    alert: page.getByRole('alert').filter({ hasText: /./ }).first(),
    solver: (name) => page.getByRole('checkbox', { name }),
    async drag(...names) {
      await page.mouse.move(...(await at(names[0])));
      await page.mouse.down();
      for (const name of names.slice(1)) await page.mouse.move(...(await at(name)));
      await page.mouse.up();
    },
    async setText(maze) {
      await button('Edit as text').click();
      await page.getByRole('dialog').getByRole('textbox').fill(maze.replaceAll('/', '\n'));
      await button('Apply').click();
      // The importers may still be loading. Then the dialog closes, refuses or asks.
      const dialog = page.getByRole('dialog');
      const reply = dialog
        .getByRole('alert')
        .filter({ hasText: /\S/ })
        .or(dialog.getByRole('radio'));
      await expect
        .poll(async () => (await dialog.count()) === 0 || (await reply.count()) > 0)
        .toBe(true);
    },
    /** The board as text, with / between rows. */
    async text() {
      await button('Edit as text').click();
      const text = await page.getByRole('dialog').getByRole('textbox').inputValue();
      await button('Close').click();
      return text.replaceAll('\n', '/');
    },
    async link() {
      await button('Share').click();
      const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
      await button('Close').click();
      return link;
    },
    async save(name) {
      await button('Boards').click();
      await page.getByLabel('Name').fill(name);
      await button('Save').click();
    },
  };
}

export async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent('download'), button.click()]);
  return Buffer.concat(await (await download.createReadStream()).toArray());
}

export async function chooseFile(page, button, content) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button.click()]);
  await chooser.setFiles({
    name: 'chosen.json',
    mimeType: 'application/json',
    buffer: Buffer.from(content),
  });
}

/** Drags a real finger through these points. */
export async function swipe(page, ...points) {
  const client = await page.context().newCDPSession(page);
  for (const [i, [x, y]] of points.entries()) {
    await client.send('Input.dispatchTouchEvent', {
      type: i ? 'touchMove' : 'touchStart',
      touchPoints: [{ x, y }],
    });
  }
  await client.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}
