import { readFileSync } from 'node:fs';
import axe from 'axe-core';
import { MAZE_BFS } from './exercise-answers.ts';
import { expect, onDisk, open, player, test } from './harness.ts';

/** Python takes a while to start on a busy machine. */
const SLOW = { timeout: 90_000 };

async function openExercise(page) {
  await open(page, `${onDisk('bfs.html')}#exercise-bfs-maze`);
  const root = page.getByRole('group', { name: 'Write BFS for a maze.' });
  const editor = root.getByRole('textbox', { name: 'Your code' });
  await editor.waitFor();
  return {
    root,
    editor,
    status: root.getByRole('status').first(),
    failure: root.getByRole('region', { name: 'The call that failed' }),
    choose: (label) => root.getByRole('combobox', { name: 'Language' }).selectOption({ label }),
    // With no pointer, since two quick clicks in one place count as one.
    press: (name) => root.getByRole('button', { name, exact: true }).dispatchEvent('click'),
    async write(code) {
      await editor.press('ControlOrMeta+a');
      await page.keyboard.insertText(code);
    },
  };
}

const taskLink = (page) =>
  page.getByRole('region', { name: 'Your progress' }).getByRole('link', { name: 'Exercise' });

for (const [language, name, queue, stack] of [
  ['python', 'Python', 'pop(0)', 'pop()'],
  ['javascript', 'JavaScript', 'shift()', 'pop()'],
]) {
  test(`in ${name}, a mistake is shown in the player, and its fix finishes the task`, async ({
    page,
  }) => {
    const { root, status, failure, choose, write } = await openExercise(page);
    await choose(name);
    await write(MAZE_BFS[language].replace(queue, stack));
    await root.getByRole('button', { name: 'Check' }).dblclick();
    await expect(status).toContainText('Not yet.', SLOW);
    await expect(failure).toContainText(/Likely mistake.*stack/);
    await expect(failure.getByRole('definition').first()).toContainText('bfs(');
    await root.getByRole('button', { name: 'Show where' }).click();
    await expect(failure).toBeFocused();
    await expect(failure.locator('.board')).toBeInViewport();
    await expect(failure.getByRole('slider', { name: 'Step' })).not.toHaveValue('0');
    // The player names cells as the code does.
    await expect(failure.locator('.player').getByRole('status').first()).toContainText(/\(\d,\d\)/);
    await expect(taskLink(page)).toHaveAccessibleName('To do: Exercise 0 of 5');

    await page.setViewportSize({ width: 390, height: 720 });
    await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    await page.evaluate(axe.source);
    const scan = () =>
      window.axe.run('.exercise', { preload: false, runOnly: ['wcag2a', 'wcag2aa', 'wcag22aa'] });
    expect((await page.evaluate(scan)).violations).toEqual([]);

    await write(MAZE_BFS[language]);
    await expect(status).toContainText('The code has changed');
    await expect(failure).toContainText('in the last check');
    await page.keyboard.press('Control+Enter');
    await expect(status).toContainText('Passed.', SLOW);
    await expect(failure).toHaveCount(0);
    await expect(taskLink(page)).toHaveAccessibleName('Done: Exercise 5 of 5');

    await page.keyboard.type('x');
    await expect(status).toContainText('You passed this earlier. The code has changed');
  });
}

test('a result below the window comes into view, unless the reader has scrolled away', async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const { root, failure, choose, write } = await openExercise(page);
  await choose('JavaScript');
  await write(MAZE_BFS.javascript.replace('shift()', 'pop()'));
  const check = root.getByRole('button', { name: 'Check' });
  const mistake = failure.getByText('Likely mistake');
  await check.evaluate((button) => {
    button.click();
    scrollTo(0, 0);
  });
  await mistake.waitFor();
  expect(await page.evaluate(() => scrollY)).toBe(0);

  await check.evaluate((button) => {
    button.scrollIntoView({ block: 'end' });
    button.click();
  });
  await expect(mistake).toBeInViewport({ ratio: 1 });
  await expect(check).toBeInViewport();
});

test('a pass earns nothing once the author has changed the exercise', async ({ page }) => {
  const { status, choose, write, press } = await openExercise(page);
  await choose('JavaScript');
  await write(MAZE_BFS.javascript);
  await press('Check');
  await expect(status).toContainText('Passed.', SLOW);
  await page.evaluate(() => {
    const key = Object.keys(localStorage).find((each) => each.startsWith('mazewalk.progress'));
    localStorage[key] = localStorage[key].replace(/"base":"\w+"/, '"base":"earlier"');
  });
  await page.reload();
  await expect(status).toContainText('Check runs your function');
  await expect(status).not.toContainText('You passed this earlier');
  await expect(taskLink(page)).not.toHaveAccessibleName(/5 of 5/);
  await press('Check');
  await expect(taskLink(page)).toHaveAccessibleName('Done: Exercise 5 of 5', SLOW);
});

test('Stop ends a check with no verdict, and a syntax error is marked at its line', async ({
  page,
}) => {
  const { root, editor, status, failure, choose, press, write } = await openExercise(page);
  await choose('JavaScript');
  await write('function bfs() {\n  /^(a+)+$/.test("a".repeat(60) + "b");\n}');
  await press('Check');
  await expect(status).toHaveText('Checking…');
  await press('Stop');
  await expect(status).toContainText('stopped');
  await expect(editor).toContainText('repeat(60)');

  await write('function bfs() {\n  return ];\n}');
  await press('Check');
  await expect(status).toContainText('SyntaxError on line 2');
  await expect(root.locator('.cm-errorLine')).toHaveText('return ];');
  await expect(failure).toHaveCount(0);
  await choose('Python');
  await expect(status).not.toContainText('SyntaxError');
});

test('code outlasts another tab, Start again, Reset progress and a reload', async ({
  page,
  context,
}) => {
  const one = await openExercise(page);
  const other = await openExercise(await context.newPage());
  await one.write('# mine');
  await expect(other.editor).toHaveText('# mine');
  await other.choose('JavaScript');
  await other.write(MAZE_BFS.javascript);
  await other.press('Check');
  await expect(other.status).toContainText('Passed.');

  await one.press('Start again');
  await expect(one.editor).toContainText('def bfs(maze, start, goal):');
  await page.getByRole('button', { name: 'Reset progress' }).click();
  await expect(other.status).not.toContainText(/passed/i);
  await page.reload();
  await one.root.scrollIntoViewIfNeeded();
  await one.press('Back to my code');
  await expect(one.editor).toHaveText('# mine');
  await one.choose('JavaScript');
  await expect(one.editor).toContainText('queue.shift()');
  await expect(taskLink(page)).toHaveAccessibleName('To do: Exercise');
});

test('the editor is fetched only near the screen, and no interpreter before Check', async ({
  page,
}) => {
  const fetched = [];
  page.on('request', (request) => request.url().endsWith('.js') && fetched.push(request.url()));
  const holds = (text) => fetched.some((url) => readFileSync(new URL(url), 'utf8').includes(text));
  await open(page, onDisk('bfs.html'));
  await player(page, 'small').button('Step forward').click();
  // This is in the last of the parts that a player fetches when it gets the focus.
  await expect.poll(() => holds('(`recording.')).toBe(true);
  expect(holds('cm-content')).toBe(false);

  const root = page.locator('#exercise-bfs-maze');
  const { height } = await root.boundingBox();
  await root.scrollIntoViewIfNeeded();
  await root.getByRole('textbox').click();
  expect(holds('cm-content')).toBe(true);
  expect(
    fetched.filter((url) => !/\/(part|page|runtime|tools|course|download)-[\w-]+\.js$/.test(url)),
  ).toEqual([]);
  expect(Math.abs((await root.boundingBox()).height - height)).toBeLessThan(8);

  await page.emulateMedia({ media: 'print' });
  await expect(root.locator('pre:visible')).toContainText('def bfs(maze, start, goal):');
  await expect(root.getByRole('button')).toHaveCount(0);
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('an exercise shows its task and its starter', async ({ page }) => {
    await page.goto(onDisk('bfs.html'));
    const root = page.locator('#exercise-bfs-maze');
    await expect(root.getByText('which finds a path with the fewest moves')).toBeVisible();
    await expect(root.getByText('def bfs(maze, start, goal):')).toBeVisible();
    await expect(root.getByRole('button')).toHaveCount(0);
  });
});

test('a crash before any search still shows the board of the call', async ({ page }) => {
  const { root, status, failure, choose, write } = await openExercise(page);
  await choose('JavaScript');
  await write(
    'function bfs(maze, start) {\n  const queue = [start];\n  return queue.popleft();\n}',
  );
  await root.getByRole('button', { name: 'Check' }).click();
  await expect(status).toContainText('Not yet.', SLOW);
  await expect(failure).toContainText('This is the board that your function was given.');
  await expect(failure.locator('.board-thumbnail')).toBeVisible();
});
