import { readdirSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { test as base, expect } from '@playwright/test';

export { expect };
export const PAGES = readdirSync('dist/site').filter((name) => name.endsWith('.html'));
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true };
export const onDisk = (name) => pathToFileURL(`dist/site/${name}`).href;

/** Any test fails if its page logs an error or asks anything of another host. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on(
      'console',
      (message) => ['error', 'warning'].includes(message.type()) && faults.push(message.text()),
    );
    await page.route(/^https?:\/\/(?!127\.0\.0\.1:)/, (route) => {
      faults.push(`asked for ${route.request().url()}`);
      return route.abort();
    });
    await use(page);
    expect(faults).toEqual([]);
  },
});

export async function open(page, address) {
  await page.goto(address);
  await page.evaluate(async () => {
    await document.fonts.ready;
    // Players out of view would stay as they were prerendered. Any use of one hydrates it.
    for (const place of document.querySelectorAll('[data-prerendered]'))
      place.dispatchEvent(new Event('input'));
  });
}

/** A player's parts, found as a user of a screen reader would find them. `named` translates an English name. */
export function player(page, id?, named = (name) => name) {
  const root = id ? page.locator(`#player-${id}`) : page.locator('.player').first();
  const more = root.getByRole('button', { name: named('More'), exact: true });
  const menu = root.getByRole('group', { name: named('More'), exact: true });
  async function openMenu() {
    if ((await more.getAttribute('aria-expanded')) !== 'true') await more.click();
    await menu.waitFor();
  }
  /** Does something in the menu, and leaves it closed with the keys going to the player. */
  async function inMenu(act) {
    await openMenu();
    await act(menu);
    if (await menu.isVisible()) await more.click();
  }
  /** Presses a button of the menu, or ticks one of its boxes: Predict, Code, Edit, Key steps... */
  const choose = (name) =>
    inMenu(() => {
      const withRole = (role) => menu.getByRole(role, { name: named(name), exact: true });
      return withRole('button').or(withRole('checkbox')).click();
    });
  async function openOptions() {
    await openMenu();
    const button = menu.getByRole('button', { name: named('Options') });
    if ((await button.getAttribute('aria-expanded')) !== 'true') await button.click();
  }
  return {
    root,
    more,
    menu,
    openMenu,
    inMenu,
    choose,
    stepBy: choose,
    toStart: () => choose('First step'),
    toEnd: () => choose('Last step'),
    setSpeed: (speed) => inMenu(() => menu.getByLabel(named('Speed')).selectOption(String(speed))),
    /** Leaves the menu open. */
    openOptions,
    setOption: (name, value) =>
      inMenu(async () => {
        await openOptions();
        await menu.getByRole('combobox', { name: named(name) }).selectOption(value);
      }),
    /** What a screen reader hears after a step. */
    announced: root.locator('.announcer'),
    slider: root.getByRole('slider', { name: named('Step') }),
    sentences: root.getByRole('status'),
    button: (name) => root.getByRole('button', { name: named(name), exact: true }),
    chips: (name) => root.getByRole('list', { name: named(name) }).getByRole('listitem'),
    liveLine: root.locator('[aria-current=step]'),
    /** The middle of a cell on a board of so many columns, as a position on the page. */
    async cell(name, columns, lane = 0) {
      const board = root.locator('.board').nth(lane);
      await board.scrollIntoViewIfNeeded();
      const { x, y, width } = await board.boundingBox();
      const size = width / columns;
      return [x + (name.charCodeAt(0) - 64.5) * size, y + (Number(name.slice(1)) - 0.5) * size];
    },
  };
}
