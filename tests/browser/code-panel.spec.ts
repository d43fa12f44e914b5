import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, onDisk, open, player, test } from './harness.ts';

test('the TypeScript tab follows the run inside the room that the pseudocode had', async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await open(page, onDisk('bfs.html'));
  const { root, button, slider, choose } = player(page, 'code');
  // A compact player shows its view in place of the board.
  await button('Code').click();
  const { height } = await root.boundingBox();

  await root.getByRole('tab', { name: 'Pseudocode', selected: true }).press('ArrowRight');
  await expect(root.getByRole('tab', { name: 'TypeScript', selected: true })).toBeFocused();
  await expect(slider).toHaveValue('0');
  const source = root.getByRole('group', { name: /in TypeScript$/ });
  const lit = source.locator('[aria-current=step]');
  await expect(source).toContainText('export function* bfs');
  await expect(lit).toHaveText("yield run.step('start', problem.start);");

  const scrolled = await page.evaluate(() => scrollY);
  await page.keyboard.press('PageDown');
  await expect(lit).toHaveText("yield run.step('take', node);");
  await expect(lit).toBeInViewport();
  expect(await page.evaluate(() => scrollY)).toBe(scrolled);
  expect((await root.boundingBox()).height).toBe(height);

  await choose('Predict');
  await expect(button('Show me')).toBeVisible();
  await expect(lit).toHaveCount(0);
});

test('the Python tab lights its line, shows the calls of DFS, and is kept for other players', async ({
  page,
}) => {
  await open(page, onDisk('bfs.html'));
  const { root, toEnd } = player(page, 'code');
  const lit = root.getByRole('group', { name: /in Python$/ }).locator('[aria-current=step]');
  await root.getByRole('tab', { name: 'Pseudocode' }).press('ArrowLeft');
  await expect(lit).toHaveText('queue = deque([start])');
  await toEnd();
  await expect(lit).toHaveText('return path_to(node, parent)');
  await player(page, 'large').choose('Code');
  await expect(player(page, 'large').root.getByRole('tab', { selected: true })).toHaveText(
    'Python',
  );

  await open(page, `${onDisk('dfs.html')}#small/3`);
  const dfs = player(page, 'small');
  await dfs.choose('Code');
  // Beside the text, there is room for only two calls.
  await dfs.button('Present').click();
  await expect(
    dfs.root.getByRole('group', { name: /in Python$/ }).locator('[aria-current=step]'),
  ).toHaveText('visited.add(node)');
  const calls = dfs.root.getByRole('list', { name: 'Call stack' }).getByRole('listitem');
  await expect(calls).toHaveText(['dfs(A1)', 'dfs(B1)', 'dfs(C1)']);

  await dfs.button('Edit this code').click();
  await page.waitForURL(/code\.html/);
  await expect(page.getByRole('textbox').first()).toContainText('def dfs(graph, node, goal');
});

test('an embedded player offers Edit this code only with a site, and opens it in a new tab', async ({
  page,
}) => {
  const host = test.info().outputPath('host.html');
  const element = (more) =>
    `<mazewalk-player solver="bfs" show="code" ${more}>S.G</mazewalk-player>`;
  const elements = element('') + element(`site="${onDisk('')}"`);
  writeFileSync(host, `<!doctype html><script src="${onDisk('mazewalk.js')}"></script>${elements}`);
  await open(page, pathToFileURL(host).href);
  await page.getByRole('tab', { name: 'Python' }).first().click();
  await expect(page.getByRole('group', { name: /in Python$/ })).toHaveCount(2);

  const edit = page.getByRole('button', { name: 'Edit this code' });
  await expect(edit).toHaveCount(1);
  const [opened] = await Promise.all([page.context().waitForEvent('page'), edit.click()]);
  await expect(opened.getByRole('textbox').first()).toContainText('def bfs(graph, start, goal)');
});
