import { chooseFile, swipe } from './hands.ts';
import { expect, onDisk, open, PHONE, player, test } from './harness.ts';
import { reopenAsNewPlayer } from './new-player.ts';

const NEAR = `${onDisk('fifteen.html')}#tiles=1,2,3/_,4,6/7,5,8`;

function puzzle(page) {
  const game = page.getByRole('region', { name: 'The fifteen puzzle' });
  return {
    news: game.getByRole('status'),
    figures: game.locator('.figures'),
    tray: game.getByRole('img', { name: /^Tiles/ }),
    original: game.getByRole('img', { name: 'The original' }),
    tile: (number) => game.locator(`[data-tile="${number}"]`),
    button: (name) => page.getByRole('button', { name, exact: true }),
  };
}

/** A JPEG of four stripes from left to right, whose camera data says to turn it clockwise. */
async function sidewaysPhoto(page) {
  const address = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 200, height: 100 });
    const context = canvas.getContext('2d');
    ['#000', '#f00', '#00f', '#000'].forEach((colour, i) => {
      context.fillStyle = colour;
      context.fillRect(50 * i, 0, 50, 100);
    });
    return canvas.toDataURL('image/jpeg');
  });
  const plain = Buffer.from(address.split(',')[1], 'base64');
  const turned = Buffer.from(
    'ffe100224578696600004d4d002a00000008000101120003000000010006000000000000',
    'hex',
  );
  return Buffer.concat([plain.subarray(0, 2), turned, plain.subarray(2)]);
}

/** Whether the corners of a picture are red or blue, in reading order. */
const cornersOf = (image) =>
  image.evaluate(async (element) => {
    await element.decode();
    const context = new OffscreenCanvas(10, 10).getContext('2d', { willReadFrequently: true });
    context.drawImage(element, 0, 0, 10, 10);
    return [
      [1, 1],
      [8, 1],
      [1, 8],
      [8, 8],
    ].map(([x, y]) => {
      const [red, , blue] = context.getImageData(x, y, 1, 1).data;
      return red > 200 ? 'red' : blue > 200 ? 'blue' : 'neither';
    });
  });

test('a photo is turned and cropped, survives a reload, and its puzzle is finished', async ({
  page,
}) => {
  await open(page, NEAR);
  const { button, original, tile, tray, news } = puzzle(page);
  await chooseFile(page, button('Choose a picture'), await sidewaysPhoto(page));
  await expect(original).toHaveAttribute('src', /^data:/);
  for (const number of [6, 3, 4]) await tile(number).click();
  await page.reload();
  await expect(tray).toHaveAccessibleName('Tiles 1,2,3/4,_,6/7,5,8');
  await expect(tile(1).locator('img')).toHaveAttribute('src', /^data:/);
  expect(await cornersOf(original)).toEqual(['red', 'red', 'blue', 'blue']);

  for (const key of ['ArrowUp', 'ArrowUp', 'ArrowLeft', 'ArrowRight'])
    await page.keyboard.press(key);
  await expect(news).toContainText('You solved it in 3 moves');
  await tile(8).click();
  await expect(tray).toHaveAccessibleName('Tiles 1,2,3/4,5,6/7,8,_');
});

for (const type of ['drop', 'paste']) {
  test(`a picture arrives by ${type}`, async ({ page }) => {
    await open(page, NEAR);
    await page.evaluate(
      ([kind, bytes]) => {
        const data = new DataTransfer();
        data.items.add(new File([new Uint8Array(bytes)], 'photo.jpg', { type: 'image/jpeg' }));
        const Kind = kind === 'drop' ? DragEvent : ClipboardEvent;
        document.body.dispatchEvent(
          new Kind(kind, { dataTransfer: data, clipboardData: data, bubbles: true }),
        );
      },
      [type, [...(await sidewaysPhoto(page))]],
    );
    await expect(puzzle(page).original).toHaveAttribute('src', /^data:/);
  });
}

test('a broken picture, or none, changes nothing', async ({ page }) => {
  await open(page, NEAR);
  const { button, original, tile, tray } = puzzle(page);
  await tile(4).click();
  for (const content of ['no picture', (await sidewaysPhoto(page)).subarray(0, -200)]) {
    await chooseFile(page, button('Choose a picture'), content);
    await expect(page.getByRole('alert')).toContainText('it is damaged');
    await button('OK').click();
  }
  await page.locator('input[type=file]').setInputFiles([]);
  await expect(original).toHaveAttribute('src', 'puzzle.svg');
  await expect(tray).toHaveAccessibleName('Tiles 1,2,3/4,_,6/7,5,8');
});

test('Shift+W plays a shortest solution, and the win that follows sets no score', async ({
  page,
}) => {
  await open(page, `${onDisk('fifteen.html')}#tiles=8,6,7/2,5,4/3,_,1`);
  const { button, news, figures } = puzzle(page);
  await page.keyboard.press('Shift+W');
  await expect(player(page).sentences).toContainText(/Slide \d \w+\. \d+ moves are left/);
  await player(page).slider.press('End');
  await expect(player(page).sentences).toHaveText(
    'The puzzle is solved. A shortest solution has 31 moves.',
  );
  await button('Keep these moves').click();
  await expect(news).toContainText(/31 moves.* some help/);
  await button('Play again').click();
  await expect(figures).toHaveText(/^0 moves\s*0:00\s*$/);
});

test('the moves of a hint, made alone, set a best score', { tag: '@full' }, async ({ page }) => {
  await open(page, `${onDisk('fifteen.html')}#size=3&seed=1`);
  const { button, news, figures, tile } = puzzle(page);
  await button('Solve').click();
  await player(page).slider.press('End');
  const slides = (await page.getByRole('group', { name: 'Path', exact: true }).textContent())
    .split('moves')[1]
    .match(/\d/g);
  await button('Back to the game').click();
  await button('Hint').click();
  await expect(news).toContainText(`Slide ${slides[0]}`);
  await button('New game').click();
  await page.getByLabel('Seed').fill('1');
  await page.keyboard.press('Enter');
  await expect(figures).toContainText('with help');
  await reopenAsNewPlayer(page);
  for (const number of slides) await tile(number).click();
  await expect(figures).toContainText(`fewest moves: ${slides.length}`);
});

test(
  'a search on 4 by 4 shows progress, and can be cancelled and asked again',
  { tag: '@full' },
  async ({ page }) => {
    await open(page, `${onDisk('fifteen.html')}#tiles=1,2,3,4/5,6,7,8/9,10,_,11/13,14,15,12`);
    const { button, news, figures } = puzzle(page);
    await button('Hint').click();
    await button('Cancel').click();
    await expect(figures).not.toContainText('with help');
    await button('Hint').click();
    await expect(page.getByRole('progressbar')).toBeVisible();
    await expect(news).toHaveText('Slide 11 left. A shortest solution has 2 moves.', {
      timeout: 60_000,
    });
  },
);

for (const [name, deal] of [
  ['5 by 5', 'size=5&seed=1'],
  ['the hardest 4 by 4', 'tiles=_,12,9,13/15,11,10,14/3,7,2,5/4,8,6,1'],
]) {
  test(
    `${name} gets a solution that may not be the shortest`,
    { tag: '@full' },
    async ({ page }) => {
      await open(page, `${onDisk('fifteen.html')}#${deal}`);
      await puzzle(page).button('Hint').click();
      await expect(puzzle(page).news).toContainText('may not be the shortest', { timeout: 60_000 });
    },
  );
}

test('BFS, A* and IDA* step through the current board, each numbering boards from 1', async ({
  page,
}) => {
  await open(page, NEAR);
  const { button } = puzzle(page);
  await button('Watch a search').click();
  for (const [name, goal] of [
    ['A*', '#8'],
    ['BFS', '#16'],
    ['IDA*', '#7'],
  ]) {
    await button(name).click();
    await player(page).slider.press('End');
    await expect(page.getByRole('group', { name: 'Path', exact: true })).toContainText('4 5 8');
    await expect(player(page).sentences.locator('b')).toHaveText(goal);
  }
});

test('a typed board is played, unless its parity rules it out', async ({ page }) => {
  await open(page, NEAR);
  const { button, tray } = puzzle(page);
  await button('New game').click();
  await page.getByLabel('type in a board').fill('1 2 3 4\n5 6 7 8\n9 10 11 12\n13 15 14 0');
  await button('Play this board').click();
  await expect(page.getByRole('dialog')).toContainText(
    'cannot be solved. It has 1 pair of tiles out of order',
  );
  await page.getByLabel('type in a board').fill('1 2 3\n4 5 6\n0 7 8');
  await button('Play this board').click();
  await expect(tray).toHaveAccessibleName('Tiles 1,2,3/4,5,6/_,7,8');
});

test('the stopwatch runs from the first move, and Undo takes a move back', async ({ page }) => {
  await page.clock.install();
  await open(page, NEAR);
  await page.clock.pauseAt(Date.now() + 60_000);
  const { button, figures, tile, original } = puzzle(page);
  await tile(1).click();
  await page.clock.runFor(65_000);
  await button('Undo').click();
  await expect(figures).toHaveText(/^0 moves\s*1:05/);
  await button('Hide the original').click();
  await button('Hide numbers').click();
  await expect(original).toBeHidden();
  await expect(tile(1)).toHaveText('');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a swipe or a tap slides one tile', async ({ page }) => {
    await open(page, NEAR);
    const { tray, tile } = puzzle(page);
    const { x, y } = await tile(2).boundingBox();
    await swipe(page, [x + 90, y + 40], [x + 50, y + 42], [x + 10, y + 44]);
    await tile(5).tap();
    await expect(tray).toHaveAccessibleName('Tiles 1,2,3/4,5,6/7,_,8');
  });
});

test('inside the lesson, the arrows are the game’s only once it has the focus', async ({
  page,
}) => {
  await open(page, onDisk('sliding-puzzle.html'));
  const { figures, tray } = puzzle(page);
  for (const key of ['ArrowLeft', 'ArrowRight']) await page.keyboard.press(key);
  await expect(figures).toContainText('0 moves');
  await tray.locator('..').locator('..').focus();
  await page.keyboard.press('ArrowLeft');
  await expect(figures).toContainText('1 move');
});
