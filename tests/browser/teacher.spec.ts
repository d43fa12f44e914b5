import { expect, onDisk, open, player, test } from './harness.ts';

const HOMES = {
  'file://': () => onDisk('index.html'),
  'a sub-path': () => process.env.SERVED_COURSE,
};

for (const [where, home] of Object.entries(HOMES)) {
  const tag = where === 'file://' ? '@full' : [];
  test(`a teacher presents BFS beside DFS from ${where}`, { tag }, async ({ page }) => {
    await open(page, home());
    const play = page.getByRole('figure').getByRole('button', { name: 'Play' });
    await expect(play).toBeInViewport({ ratio: 1 });
    await page.getByRole('heading', { name: 'BFS and DFS compared' }).click();
    await page.waitForLoadState();

    const race = player(page, 'detour');
    await race.button('Present').click();
    await expect(race.button('Exit')).toBeVisible();
    for (let i = 0; i < 19; i++) await page.keyboard.press('PageDown');
    await page.keyboard.press('PageUp');
    await expect(race.slider).toHaveValue('18');
    await expect(race.sentences).toHaveText([
      'Take E3, the cell that has waited longest. Its new neighbours E2 and D3 join the back of the queue.',
      'From I1, the first new neighbour is J1. Push it and go deeper.',
    ]);
    await expect(race.chips('Queue')).toHaveText(['E7', 'C2', 'E2', 'D3']);
    await expect(race.chips('Stack').last()).toHaveText('J1');
    await expect(race.root.getByText('visited 18')).toHaveCount(2);

    await race.choose('Key steps');
    await race.button('first difference').click();
    await expect(race.sentences).toContainText(['Take B5', 'neighbour is A3']);
    const results = race.root.getByRole('table');
    await expect(results).toBeHidden();

    await page.keyboard.press('End');
    await expect(results.getByRole('row')).toHaveText([
      /Path length/,
      /BFS\s*12 moves\s*39\s*5/,
      /DFS\s*32 moves\s*38\s*36/,
    ]);
    await expect(race.root.getByRole('group', { name: 'Path' }).first()).toContainText(
      'A5 B5 C5 C6 C7 D7 E7 F7 G7 G6 G5 H5 I5',
    );

    await page.keyboard.press('Escape');
    await expect(race.button('Present')).toBeVisible();
    await expect(race.slider).toHaveValue('39');
  });
}

test('going back to a step shows exactly what it showed before', async ({ page }) => {
  await open(page, process.env.ODD_PAGE);
  const four = player(page, 'four');
  await four.choose('Code');
  for (const grain of ['Line', 'Cell', 'Wave']) {
    await four.stepBy(grain);
    await four.slider.focus();
    await page.keyboard.press('Home');
    // Attributes are sorted, because their order differs between prerendered and new elements.
    const look = () =>
      four.root.locator('.lanes').evaluate((lanes) => {
        const describe = ({ tagName, attributes }) =>
          [
            tagName,
            ...[...attributes]
              .filter(({ value }) => value)
              .map(({ name, value }) => `${name}=${value}`)
              .sort(),
          ].join(' ');
        return [lanes.textContent, ...[...lanes.querySelectorAll('*')].map(describe)].join('\n');
      });
    const forward = [];
    for (let stop = 0; stop < 14; stop++) {
      forward.push(await look());
      await page.keyboard.press('ArrowRight');
    }
    expect(new Set(forward).size).toBe(14);
    await page.keyboard.press('End');
    await four.slider.fill('14');
    for (const before of forward.reverse()) {
      await page.keyboard.press('ArrowLeft');
      expect(await look()).toBe(before);
    }
  }
});

test(
  'play runs to the end, pauses on a step, and starts over from the end',
  { tag: '@full' },
  async ({ page }) => {
    await open(page, onDisk('bfs.html'));
    const small = player(page, 'small');
    await expect(small.slider).toHaveValue('0');
    await small.setSpeed(8);
    await small.button('Play').click();
    await expect(small.sentences).toContainText('The path has 5 moves');
    await small.setSpeed(0.5);
    await small.button('Play').click();
    await expect(small.sentences).not.toContainText('The path');
    await expect(small.button('Pause')).toBeVisible();
    await small.button('Step forward').click();
    await expect(small.button('Play')).toBeVisible();
  },
);

test('stepping by line lights each line of the code, and a change of grain keeps the place', async ({
  page,
}) => {
  await open(page, onDisk('bfs.html'));
  const large = player(page, 'large');
  await large.choose('Code');
  await large.stepBy('Line');
  await expect(large.chips('Queue')).toHaveText(['C6', 'A1', 'E5']);
  for (const line of ['dequeue from the front', 'skip it', 'enqueue it at the back']) {
    await large.button('Step forward').click();
    await expect(large.liveLine).toContainText(line);
  }
  await large.stepBy('Cell');
  await expect(large.slider).toHaveValue('10');
});

test('pointing at a cell lights its chip and path, and choosing it jumps to its visit', async ({
  page,
}) => {
  await open(page, onDisk('bfs.html'));
  const large = player(page, 'large');
  await page.mouse.move(...(await large.cell('C6', 11)));
  await expect(large.root.locator('.chip.lit')).toHaveText('C6');
  await expect(large.root.locator('.pointed-route')).toHaveAttribute(
    'd',
    'M0.5 4.5L2.5 4.5L2.5 5.5',
  );
  await expect(large.root.getByText('C6: waiting, 3 moves from S')).toBeVisible();

  await page.mouse.click(...(await large.cell('E3', 11)));
  await expect(large.slider).toHaveValue('18');
  await page.mouse.click(...(await large.cell('K1', 11)));
  await expect(large.root.getByText('K1: never seen in this run')).toBeVisible();
  await page.keyboard.press('ArrowRight');
  await expect(large.slider).toHaveValue('19');
});

test('a phrase moves its own player, with the options that the lesson set', async ({ page }) => {
  await open(page, onDisk('bfs-vs-dfs.html'));
  const lucky = player(page, 'lucky');
  await lucky.setOption('Neighbour order', 'down, left, right, up');
  await lucky.slider.press('End');
  await expect(lucky.root.getByRole('row', { name: /DFS/ })).toContainText('49');

  await page.getByRole('link', { name: 'reaches the goal after 11 visits' }).click();
  await expect(lucky.sentences.last()).toContainText('K1 is the goal');
  await expect(lucky.root).toBeInViewport({ ratio: 0.95 });
  await expect(player(page, 'detour').slider).toHaveValue('0');
});

test('the theme and the cell names are remembered, and the prose follows the names', async ({
  page,
}) => {
  await open(page, `${process.env.SERVED_COURSE}bfs.html`);
  await player(page).setOption('Cell names', '(row, column) from 0');
  await page.getByRole('button', { name: 'Switch to dark' }).click();

  await open(page, `${process.env.SERVED_COURSE}wall-follower.html`);
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(18, 21, 28)');
  await expect(player(page).sentences).toContainText('the start, (2,0)');
  await expect(page.getByText('The walker starts at (2,0)')).toBeVisible();
});

test('a large board draws on a canvas, the same by any way to a step', async ({ page }) => {
  await open(page, process.env.ODD_PAGE);
  const large = player(page, 'large');
  const pictures = () =>
    large.root.locator('canvas').evaluateAll((all) => all.map((canvas) => canvas.toDataURL()));
  const pixel = (x, y) =>
    large.root
      .locator('canvas')
      .first()
      .evaluate(
        (canvas, at) => {
          const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
          copy.drawImage(canvas, 0, 0);
          return [...copy.getImageData(...at, 1, 1).data];
        },
        [x, y],
      );

  await large.slider.fill('1');
  expect([await pixel(0, 0), await pixel(1, 0), await pixel(2, 0)]).toEqual([
    [190, 224, 237, 255], // The palest shade, 35% of the way from the near colour to the far one.
    [255, 217, 138, 255],
    [255, 255, 255, 255],
  ]);
  await large.slider.fill('300');
  const byStepping = await pictures();
  await large.slider.press('End');
  expect(await pictures()).not.toEqual(byStepping);
  await large.slider.fill('300');
  expect(await pictures()).toEqual(byStepping);
});

test('a long path shows both of its ends, and the rest on request', async ({ page }) => {
  await open(page, onDisk('wall-follower.html'));
  const hands = player(page, 'hands');
  await hands.slider.press('End');
  const path = hands.root.getByRole('group', { name: 'Path' }).last();
  await expect(path).toHaveText(/A10 B10 .* more I2 J2 K2\s*$/);
  expect(await path.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
  await path.getByRole('button').click();
  expect((await path.textContent()).match(/[A-K]\d+/g)).toHaveLength(55);
});

test('a start that is the goal is a path of 0 moves', async ({ page }) => {
  await open(page, process.env.ODD_PAGE);
  const there = player(page, 'there');
  await there.slider.press('End');
  await expect(there.sentences).toContainText(['0 moves', '0 moves', '0 moves']);
});
