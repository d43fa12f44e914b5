import { downloaded, playground, swipe } from './hands.ts';
import { expect, onDisk, open, PHONE, player, test } from './harness.ts';

/** Pairs of labels on one board that overlap each other or a node, at any step. */
const overlapsIn = (root) =>
  root.evaluate(async (element) => {
    const slider = element.querySelector('input[type=range]');
    const context = new OffscreenCanvas(1, 1).getContext('2d');
    // The box of an SVG text is its font's, which is taller than any of its letters.
    const inkOf = (text) => {
      const { left, right } = text.getBoundingClientRect();
      const { fontWeight, fontSize, fontFamily } = getComputedStyle(text);
      context.font = `${fontWeight} ${fontSize} ${fontFamily}`;
      const ink = context.measureText(text.textContent);
      const base = text.ownerSVGElement.getBoundingClientRect().top + text.y.baseVal[0].value;
      const [top, bottom] = [
        base - ink.actualBoundingBoxAscent,
        base + ink.actualBoundingBoxDescent,
      ];
      return { left, right, top, bottom, name: text.textContent };
    };
    const found = new Set();
    for (let stop = 0; stop <= Number(slider.max); stop++) {
      slider.value = stop;
      slider.dispatchEvent(new Event('input', { bubbles: true }));
      await Promise.resolve();
      const labels = [...element.querySelectorAll('.label')]
        .filter((each) => each.textContent.trim() && each.checkVisibility())
        .map(inkOf);
      const nodes = [...element.querySelectorAll('.node circle')].map((each) =>
        each.getBoundingClientRect(),
      );
      labels.forEach((a, i) => {
        for (const b of [...labels.slice(i + 1), ...nodes])
          if (a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom)
            found.add(`${a.name} and ${b.name ?? 'a node'}`);
      });
    }
    return [...found];
  });

test(
  'Romania steps through as A* beside Dijkstra with every label, and none overlapping',
  { tag: '@full' },
  async ({ page }) => {
    await open(page, onDisk('a-star.html'));
    const map = player(page, 'romania');
    // Beside the text each search has a tab, and Present shows both.
    for (const tab of ['A*', 'Dijkstra', undefined]) {
      await (tab ? map.root.getByRole('tab', { name: tab }) : map.button('Present')).click();
      await map.stepBy('Line');
      const lanes = tab ? 1 : 2;
      await expect(map.root.locator('.label.name:visible')).toHaveCount(lanes * 20);
      await expect(map.root.locator('.label.edge:visible')).toHaveCount(lanes * 23);
      expect(await overlapsIn(map.root)).toEqual([]);
      await expect(map.sentences).toHaveText(Array(lanes).fill(/costs 418/));
    }
  },
);

test('the frontier shows g, h and f in order, and marks a cheaper path', async ({ page }) => {
  await open(page, onDisk('a-star.html'));
  const { root, chips, slider, button } = player(page, 'high');
  await slider.fill('2');
  await expect(chips('Frontier')).toHaveText(['G 11+0=11', 'C 4+9=13', 'B 5+8=13']);
  await expect(root.locator('.chip.improved')).toHaveText('B 5+8=13');
  await expect(root.getByRole('note')).toContainText('not admissible: at B');
  await button('Step back').click();
  await expect(root.locator('.improved.chip, .improved.ring')).toHaveCount(0);
});

test('the tree and the table follow the timeline, and the table is copied', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await open(page, `${process.env.SERVED_COURSE}costs.html`);
  const { root, slider, button, choose, stepBy } = player(page, 'roads');
  await stepBy('Node');
  await choose('Tree');
  await slider.fill('2');
  await expect(root.locator('figure text')).toHaveText([
    'S: 0',
    'A: 2',
    'B: 6',
    'C: 4',
    'B: 5',
    'G: 11',
  ]);
  await button('Step back').click();
  await expect(root.locator('figure text')).toHaveText(['S: 0', 'A: 2', 'B: 6', 'C: 4']);
  await choose('Table');
  await button('Copy as CSV').click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    'Step,Node taken,Frontier (g)\r\n0,,S (0)\r\n1,S,"A (2), C (4), B (6)"\r\n',
  );
});

test('the pseudocode and the line of conventions follow the options', async ({ page }) => {
  await open(page, onDisk('bfs.html'));
  const { root, choose, setOption } = player(page, 'code');
  await choose('Rules');
  await setOption('Convention', 'cs188');
  await expect(root.locator('.rules')).toContainText(
    'CS188 · neighbours up, down, right, left · marked when taken',
  );
  await expect(root).toContainText('if marked: drop it');
  await setOption('Test for the goal', 'add');
  await expect(root).toContainText('if it is G: return the path');
  await expect(root).not.toContainText('if cell is G');
});

test.describe('the playground', () => {
  let board;
  const centreOf = async (page, name) => {
    const { x, y, width, height } = await page
      .locator(`[data-node="${name}"]`)
      .first()
      .boundingBox();
    return [x + width / 2, y + height / 2];
  };
  async function drag(page, from, to) {
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(...to, { steps: 3 });
    await page.mouse.up();
  }
  const edges = async () => (await board.text()).split('//').find((part) => / ->? /.test(part));
  const tool = (page, name) =>
    page.getByRole('group', { name: 'Tool' }).getByRole('button', { name }).click();

  test.beforeEach(async ({ page }) => {
    await open(page, onDisk('playground.html'));
    board = playground(page);
  });

  test('adds a lane to a graph whose nodes are in one row, with no error', async ({ page }) => {
    await board.button('Graph').click();
    await board.button('Clear').click();
    await board.slider.press('Home');
    await player(page).button('Step forward').click();
    const lanes = await page.locator('.board').count();
    await board.solver('Bidirectional').check();
    await expect(page.locator('[data-node="S"]')).toHaveCount(lanes + 1);
  });

  test('opens an example, and says why an edit stops its solver', async ({ page }) => {
    await board.button('Graph').click();
    await page.getByLabel('Open an example').selectOption('dag');
    await expect(board.solver('Kahn')).toBeChecked();
    await page.getByLabel('Selected node or edge').selectOption('link 0');
    await page.getByRole('checkbox', { name: 'One way', exact: true }).click();
    await expect(page.locator('.status-line')).toContainText('one-way');
    await page.getByLabel('Why is a solver missing?').selectOption('kahn');
    await expect(page.getByText('Make every edge one-way')).toBeVisible();
    await board.button('Undo').click();
    await expect(board.solver('Kahn')).toBeChecked();
    await expect(page.locator('.status-line')).not.toContainText('one-way');
  });

  test('paints costs, and allows diagonals', async ({ page }) => {
    await board.setText('S...G/.....');
    await board.solver('Dijkstra').check();
    await board.button('Cost').click();
    await board.drag('B1', 'D1');
    expect(await board.text()).toBe('S555G/.....');
    await expect(board.sentences.last()).toContainText('costs 6,');
    await page.getByRole('checkbox', { name: /diagonal/i }).check();
    await expect(board.sentences.last()).toContainText('costs 4.83,');
  });

  test('names stack search as the course does', async ({ page }) => {
    await board.solver('Depth-first').check();
    await board.setOption('Convention', 'cs50');
    await expect(board.solver('DFS (stack search)')).toBeVisible();
    await expect(page.getByRole('note')).toContainText('What CS50 calls DFS');
  });

  test('adds, connects, renames, moves and deletes nodes, and keeps the graph', async ({
    page,
  }) => {
    await board.button('Graph').click();
    await board.button('Clear').click();
    const [[left, y], [right]] = [await centreOf(page, 'S'), await centreOf(page, 'G')];
    const middle = [(left + right) / 2, y - 80];
    await tool(page, 'Node');
    await page.mouse.click(...middle);
    await page.getByLabel('Name').fill('<b>Inn');
    await page.keyboard.press('Enter');
    await tool(page, 'Edge');
    await drag(page, [left, y], middle);
    await page.mouse.click(...middle);
    await page.mouse.click(right, y);
    await page.getByRole('textbox', { name: 'Cost' }).fill('-4');
    await page.keyboard.press('Enter');
    await expect(page.locator('.status-line')).toContainText(/Dijkstra has stopped.*negative/);
    await page.getByRole('textbox', { name: 'Cost' }).fill('4');
    await page.keyboard.press('Enter');
    await expect(board.sentences).toContainText('costs 5,');
    await tool(page, 'Move');
    await drag(page, middle, [middle[0], y + 80]);
    expect((await centreOf(page, '<b>Inn'))[1]).toBeCloseTo(y + 80, -1);

    await page.reload();
    expect(await edges()).toBe('S - "<b>Inn" 1/"<b>Inn" - G 4');
    await board.button('Share').click();
    expect(String(await downloaded(page, page.getByRole('button', { name: /SVG/ })))).toContain(
      '&#60;b&#62;Inn',
    );
    await board.button('Close').click();
    await tool(page, 'Erase');
    await page.mouse.click(...(await centreOf(page, '<b>Inn')));
    await expect(board.sentences).toContainText('no path');
    await board.button('Undo').click();
    await expect(board.sentences).toContainText('costs 5,');
  });

  test('draws an edge by keyboard', async ({ page }) => {
    await board.button('Graph').click();
    await board.button('Clear').click();
    await tool(page, 'Edge');
    await page.getByLabel(/graph, 2 nodes/).focus();
    for (const key of ['ArrowLeft', 'Enter', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
    expect(await edges()).toBe('S - G');
  });

  test('keeps the maze while a graph is open, and undoes across the two', async ({ page }) => {
    await board.setText('S.#/..G');
    await board.button('Graph').click();
    await board.button('Undo').click();
    expect(await board.text()).toBe('S.#/..G');
    await board.button('Graph').click();
    await page.reload();
    await board.button('Maze').click();
    expect(await board.text()).toBe('S.#/..G');
  });

  test(
    'lays out a map that has no positions with every label clear',
    { tag: '@full' },
    async ({ page }) => {
      await open(page, onDisk('a-star.html'));
      await player(page).choose('Edit');
      await expect(board.solver('Dijkstra')).toBeChecked();
      await board.solver('Dijkstra').uncheck();
      await board.button('Lay out').click();
      await expect(page.locator('.label.name')).toHaveCount(20);
      await expect(page.locator('.label.edge')).toHaveCount(23);
      expect(await overlapsIn(board.root)).toEqual([]);
    },
  );

  test.describe('on a phone', () => {
    test.use(PHONE);

    test('draws an edge with a finger', async ({ page }) => {
      await board.button('Graph').tap();
      await board.button('Clear').tap();
      await tool(page, 'Edge');
      await swipe(page, await centreOf(page, 'S'), [200, 300], await centreOf(page, 'G'));
      await expect(board.sentences).toContainText('costs 1,');
    });
  });
});
