// Run by .ci/check-package, on a starter that has been installed, finished and built in $STARTER.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';

const inStarter = (path) => join(process.env.STARTER, path);

test("the built lesson steps the student's own generator from file://", async ({ page }) => {
  await page.goto(pathToFileURL(inStarter('site/my-search.html')).href);
  const player = page.getByRole('region', { name: 'My BFS vs BFS' });
  for (let i = 0; i < 2; i++) await player.getByRole('button', { name: 'Step forward' }).click();
  await expect(player.getByRole('status')).toHaveText([/Take B1. Add C1/, /Take B1, the cell/]);
  for (const name of ['More', 'Last step'])
    await player.getByRole('button', { name, exact: true }).click();
  await expect(player.getByRole('status').first()).toContainText('a path of 6 moves');
});

test('the installed element works twice on one plain page', async ({ page }) => {
  writeFileSync(
    inStarter('plain.html'),
    `<!doctype html><script src="node_modules/mazewalk/dist/embed/mazewalk.js"></script>
    <mazewalk-player solver="bfs">S.G</mazewalk-player>
    <mazewalk-player solver="dfs">G..S</mazewalk-player>`,
  );
  await page.goto(pathToFileURL(inStarter('plain.html')).href);
  await page.getByRole('button', { name: 'Step forward' }).first().click();
  for (const name of ['More', 'Last step'])
    await page.getByRole('button', { name, exact: true }).last().click();
  await expect(page.getByRole('status')).toHaveText([/Take A1/, /3 moves/]);
});

test('a site that the installed package built runs Python from file://', async ({ page }) => {
  await page.goto(pathToFileURL(inStarter('site/code.html')).href);
  await page.getByRole('textbox').fill('print(1)\nraise KeyError(6 * 7)');
  await page.getByRole('button', { name: 'Run', exact: true }).click();
  await expect(page.getByText('KeyError on line 2: 42').first()).toBeVisible({ timeout: 60_000 });
});
