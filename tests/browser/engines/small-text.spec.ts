import { test } from './harness.ts';

/** The texts that have a width on the screen, so are drawn. */
const drawnTexts = (within) =>
  [...document.querySelectorAll(`${within} text`)]
    .filter((text) => text.getBoundingClientRect().width > 0)
    .map((text) => text.textContent)
    .join(' ');

test('text that is drawn in units of a cell can be seen', async ({ user, addressOf }) => {
  await user.goto(addressOf('cat.html'));
  await user.poll(drawnTexts, 'main').toBe('A B C D E F G H I 1 2 3 4 5 6 7 8 9');
  await user.goto(addressOf('playground.html'));
  await user.button('Worksheet');
  await user
    .poll(drawnTexts, 'dialog .figure')
    .toContain('G S A B C D E F G H I J K L 1 2 3 4 5 6 7 8 9 10 11 12');
});
