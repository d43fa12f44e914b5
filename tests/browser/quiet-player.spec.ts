import { mkdirSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { openCodePage } from './code-page.ts';
import { expect, onDisk, open, player, test } from './harness.ts';

const MOST_CONTROLS = 10;
const PHONE = { width: 390, height: 720 };

/** All that Tab can reach, and every button or tab that is shown. */
const controlsOf = ({ root }) =>
  root
    .locator('button, input, select, a, [tabindex="0"]')
    .filter({ visible: true })
    .evaluateAll((all) => all.map((each) => each.ariaLabel ?? each.textContent.trim()));

async function expectQuiet(parts) {
  const controls = await controlsOf(parts);
  expect(controls).toEqual(expect.arrayContaining(['Play', 'Step', 'More']));
  expect(controls.length, controls.join(', ')).toBeLessThanOrEqual(MOST_CONTROLS);
}

test('a player has at most 10 controls, on the page and in Present', async ({ page }) => {
  for (const [address, id] of [
    [onDisk('bfs.html'), 'large'],
    [process.env.ODD_PAGE, 'four'],
  ]) {
    await open(page, address);
    const parts = player(page, id);
    await parts.slider.fill('9');
    await expectQuiet(parts);
    await parts.button('Present').click();
    await expectQuiet(parts);
  }
});

test("a program's player has at most 10 controls", async ({ page }) => {
  const source = `const graph = { A: ['B', 'C'], B: ['D'], C: [], D: [] };
const todo = ['A'];
while (todo.length > 0) {
  const node = todo.shift();
  console.log(node);
  todo.push(...graph[node]);
}`;
  const { run, steps } = await openCodePage(page, { language: 'javascript', source });
  await run();
  await steps.slider.fill('2');
  await expectQuiet(steps);
});

test('the menu works by keyboard, and a screen reader hears the step and each search', async ({
  page,
}) => {
  await open(page, onDisk('bfs-vs-dfs.html'));
  const { more, menu, button, announced, root, setOption, choose } = player(page, 'detour');
  await more.press('Enter');
  await expect(menu).toBeFocused();
  await page.keyboard.press('Tab');
  await expect(button('Predict')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(more).toBeFocused();
  await expect(menu).toHaveCount(0);

  await page.keyboard.press('ArrowRight');
  await expect(announced).toHaveText(/^Step 1 of \d+\.\s*BFS: Take .*DFS: /);

  await choose('Predict');
  await expect(announced).toHaveText(/^Step \d+ of \d+\.\s*BFS: .*next\?.*DFS: .*next\?/);
  await button('Stop').click();

  await expect(root).not.toContainText('marked when');
  await setOption(/^Mark/, 'take');
  await expect(root).toContainText('Options changed: BFS (marked when taken)');
});

test('on a phone, the menu is on screen, and a tap on the board only closes it', async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  await open(page, onDisk('bfs.html'));
  const parts = player(page, 'small');
  await parts.root.evaluate((root) => root.scrollIntoView());
  await expectQuiet(parts);
  await parts.openMenu();
  await expect(parts.menu).toBeInViewport({ ratio: 1 });
  await expect(parts.menu.getByRole('list', { name: 'Legend' })).toBeAttached();

  await page.mouse.click(...(await parts.cell('B1', 5)));
  await expect(parts.menu).toHaveCount(0);
  await expect(parts.slider).toHaveValue('0');
  await page.mouse.click(...(await parts.cell('A2', 5)));
  await expect(parts.slider).not.toHaveValue('0');
});

test("an embed's menu gets out of a box that is clipped and transformed", async ({ page }) => {
  mkdirSync(test.info().outputPath(''), { recursive: true });
  const host = test.info().outputPath('host.html');
  writeFileSync(
    host,
    `<!doctype html><script src="${onDisk('mazewalk.js')}"></script>
    <div style="width: 700px; overflow: hidden; transform: translate(90px, 30px) scale(0.8)">
    <mazewalk-player solver="bfs">S....G</mazewalk-player></div>`,
  );
  await open(page, pathToFileURL(host).href);
  const parts = player(page);
  await expectQuiet(parts);
  await parts.openOptions();
  await expect(parts.menu).toBeInViewport({ ratio: 1 });
  await parts.choose('Key steps');
  await expect(parts.button('goal seen')).toBeVisible();
});
