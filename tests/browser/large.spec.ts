import { randomMaze, record } from '../../src/index.ts';
import { SOLVERS } from '../../src/solvers/find-solver.ts';
import { sampled } from '../support/full.ts';
import { openBoard, recorded } from '../support/large.ts';
import { expect, onDisk, open, player, test } from './harness.ts';
import { watchForLeaks } from './leaks.ts';
import { makeRepeatable } from './repeatable.ts';

const HUGE = randomMaze(1, { width: 1024, height: 1024, density: 0 });
const MAZE = randomMaze(3, { width: 61, height: 61, carver: 'backtracker' });

test.beforeEach(({ page }) => open(page, onDisk('playground.html')));

test('a run plays while it records, survives Cancel, and is dropped by an edit', async ({
  page,
}) => {
  // Time passes only on request, so that no machine finishes the run before Cancel is pressed.
  await page.addInitScript(makeRepeatable, 1);
  await open(page, onDisk('playground.html'));
  const passTimeUntil = (isSo) =>
    expect
      .poll(() => page.evaluate(() => window.passTime(100)).then(isSo), {
        intervals: [0],
        timeout: 60_000,
      })
      .toBe(true);
  const { button, sentences, root, slider } = player(page);
  const says = (text) => async () => (await sentences.first().textContent()).includes(text);

  await openBoard(page, HUGE, ['bfs', 'dijkstra']);
  await passTimeUntil(() => button('Cancel').isVisible());
  await button('Cancel').click();
  await expect(root).toContainText(/Unfinished:\s+[\d,]+ visits/);
  await passTimeUntil(says('Take'));
  await expect(root.getByRole('table', { name: 'Results' })).toBeHidden();
  // Any sooner, this would be the second half of a double click.
  await page.evaluate(() => window.passTime(500));
  await button('Resume').click();
  await slider.press('Home');
  await button('Step forward').click();
  await passTimeUntil(says('Take A1'));
  await button('Cancel').click();

  await root.getByRole('application').first().focus();
  for (const key of ['ArrowRight', 'g']) await page.keyboard.press(key);
  await passTimeUntil(() => root.getByRole('group', { name: 'Recording' }).isHidden());
  await slider.press('End');
  await expect(root.getByRole('group', { name: 'Path', exact: true }).first()).toContainText(
    '1 move A1 B1',
  );
});

for (const [view, solvers] of sampled([
  [undefined, ['bfs']],
  ['Options', ['bfs', 'dijkstra']],
  ['Tree', ['bfs', 'dfs']],
  ['Table', ['bfs', 'bidirectional']],
  ['Predict', ['bfs']],
  ['Code', ['lee', 'all-paths']],
])) {
  test(`${view ?? 'the board'} and the lanes of ${solvers} let go of the runs that they first showed`, async ({
    page,
  }) => {
    const { button, slider, choose, openOptions } = player(page);
    const leaks = await watchForLeaks(page);
    await openBoard(page, MAZE, solvers);
    await recorded(page);
    await slider.press('Home');
    await button('Step forward').click();
    if (view === 'Options') await openOptions();
    else if (view) await choose(view);
    await leaks.stop();
    expect((await leaks.held()).arrays).not.toEqual([]);
    // A click elsewhere would close the options.
    await page.getByRole('button', { name: 'Undo' }).dispatchEvent('click');
    await expect.poll(async () => (await leaks.held()).arrays).toEqual([]);
  });
}

for (const id of sampled(['astar', 'dfs', 'bidirectional', 'iddfs', 'all-paths', 'tremaux'])) {
  test(`the pixels of ${id} are its states, after any seeks`, async ({ page }) => {
    const { slider, stepBy, root } = player(page);
    const trace = record(SOLVERS.find((solver) => solver.id === id).search(MAZE, {}), {
      maxSteps: 200_000,
    });
    await openBoard(page, MAZE, [id]);
    await recorded(page);
    await stepBy('Line');
    for (const share of [0.6, 0.61, 0.1, 0.9, 0.3, 0]) {
      const step = Math.floor(share * trace.length);
      await slider.fill(String(step));
      // A stack's timeline has a stop before its first step.
      const state = trace.at(trace.at(0).kind === 'stack' ? Math.max(0, step - 1) : step);
      const isReady = step === 0 && state.kind === 'stack';
      const expected = Array.from({ length: MAZE.size }, (_, node) =>
        MAZE.terrain(node) === 0
          ? '#'
          : isReady
            ? '.'
            : { unseen: '.', visited: 'v', waiting: 'w', active: 'w' }[state.status(node)],
      );
      const painted = () =>
        root
          .locator('canvas')
          .first()
          .evaluate((canvas) => {
            const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
            copy.drawImage(canvas, 0, 0);
            const pixels = new Uint32Array(
              copy.getImageData(0, 0, canvas.width, canvas.height).data.buffer,
            );
            const symbols = { 0xff40312b: '#', 0xffffffff: '.', 0xff8ad9ff: 'w' };
            return Array.from(pixels, (pixel) => symbols[pixel] ?? 'v').join('');
          });
      await expect.poll(painted).toBe(expected.join(''));
    }
  });
}

test('compared boards zoom and pan together, follow, and are edited at any zoom', async ({
  page,
}) => {
  const { button, root, slider } = player(page);
  const board = randomMaze(1, { width: 64, height: 64, density: 0 });
  await openBoard(page, board, ['bfs', 'astar']);
  await recorded(page);
  const columns = (lane) => root.locator('.board').nth(lane).locator('.column-name');
  const surface = root.locator('.surface').first();
  const { x, y, width } = await surface.boundingBox();

  await page.mouse.move(x + 1, y + 1);
  await page.keyboard.down('Control');
  await page.mouse.wheel(0, -1000);
  await page.keyboard.up('Control');
  await expect(columns(1)).toHaveText([...'ABCD']);
  await page.keyboard.down('Shift');
  await page.mouse.move(x + width * 0.75, y + 20);
  await page.mouse.down();
  await page.mouse.move(x + width * 0.25, y + 20);
  await page.mouse.up();
  await page.keyboard.up('Shift');
  await expect(columns(1)).toHaveText([...'CDEF']);

  await page.mouse.click(x + width * 0.08, y + width * 0.04, { button: 'right' });
  await expect(root.getByRole('group', { name: 'Path', exact: true }).first()).toContainText(
    '2 moves A1 B1 C1',
  );
  await button('Follow the current cell').first().click();
  await slider.fill('1');
  await expect(columns(0).first()).toHaveText('A');
  await page.keyboard.press('0');
  await expect(root.locator('canvas').first()).toHaveAttribute('width', '64');
});

test('a large map plays fast, and its chart chooses the map', async ({ page }) => {
  await open(page, onDisk('big-maps.html'));
  const { root, sentences, openMenu } = player(page);
  await page.getByRole('button', { name: '300 × 300' }).click();
  await expect(sentences.first()).toContainText('201 moves');
  await expect(root.getByRole('table', { name: 'Results' })).toContainText('25,276');
  await openMenu();
  await expect(root.getByLabel('Speed')).toHaveValue('256');
});
