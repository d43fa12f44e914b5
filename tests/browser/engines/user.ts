// What a user does and reads, on top of any driver. Each action waits until it can be done.
import { expect } from '@playwright/test';
import type { Driver } from './driver.ts';

const PATIENCE = { timeout: 20_000, intervals: [50, 100, 250] };
/** A second press that comes sooner in the same place may count as part of a double click. */
const DOUBLE_CLICK_MS = 550;

/** Runs in the page. Gives a point on the element, once that is at rest and nothing covers it. */
async function pointOn(selector, name, [across, down]) {
  const element = [...document.querySelectorAll(selector)].find(
    (each) =>
      each.getClientRects().length > 0 &&
      !each.disabled &&
      (!name || (each.getAttribute('aria-label') ?? each.textContent).trim() === name),
  );
  if (!element) return 'missing';
  const place = () => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return [left + across * width, top + down * height];
  };
  const isOnTop = (point) => element.contains(document.elementFromPoint(...point));
  if (!isOnTop(place())) element.scrollIntoView({ block: 'center', behavior: 'instant' });
  const before = place();
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  if (String(place()) !== String(before)) return 'moving';
  return isOnTop(before) ? before : 'covered';
}

export function userOf(tab: Driver, patience = PATIENCE) {
  /** A page that is being replaced cannot answer, so that is tried again too. */
  const poll = (run, ...args) =>
    expect.poll(() => tab.evaluate(run, ...args).catch(String), {
      ...patience,
      message: args.join(' '),
    });
  let last = { time: 0, point: [] };

  async function click(selector, name = '', where = [0.5, 0.5]) {
    let point;
    await expect
      .poll(
        async () => (point = await tab.evaluate(pointOn, selector, name, where).catch(String)),
        {
          ...patience,
          message: `click ${selector} ${name}`,
        },
      )
      .toEqual(expect.any(Array));
    if (Math.hypot(point[0] - last.point[0], point[1] - last.point[1]) < 40)
      await new Promise((done) => setTimeout(done, last.time + DOUBLE_CLICK_MS - Date.now()));
    await tab.click(...point);
    last = { time: Date.now(), point };
  }
  const button = (name, within = 'body') => click(`${within} :is(button, label, a, summary)`, name);

  return {
    ...tab,
    poll,
    /** Python can take this long to start on a busy machine, and a course to download. */
    patiently: () => userOf(tab, { ...patience, timeout: 90_000 }),
    click,
    button,
    /** Presses a button in a player's menu, or ticks a box there. */
    async choose(name, within = '.player') {
      await button('More', within);
      await button(name, `${within} .menu`);
    },
    /** Clicks a maze's cell, such as C6. */
    cell: (name, [columns, rows], within = '.player') =>
      click(`${within} .board`, '', [
        (name.charCodeAt(0) - 64.5) / columns,
        (Number(name.slice(1)) - 0.5) / rows,
      ]),
    paste: (text) =>
      tab.evaluate((pasted) => {
        const event = new ClipboardEvent('paste', {
          clipboardData: new DataTransfer(),
          bubbles: true,
        });
        // Firefox gives the event a copy, so this is set afterwards.
        event.clipboardData.setData('text/plain', pasted);
        document.activeElement.dispatchEvent(event);
      }, text),
    /** The text of each element that the selector finds, with | between them. */
    text: (selector) =>
      poll(
        (wanted) =>
          [...document.querySelectorAll(wanted)]
            .map((each) => each.textContent.replace(/\s+/g, ' ').trim())
            .join('|'),
        selector,
      ),
    count: (selector) => poll((wanted) => document.querySelectorAll(wanted).length, selector),
  };
}
