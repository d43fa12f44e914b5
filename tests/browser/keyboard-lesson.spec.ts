import { bfs, parseMaze } from '../../src/index.ts';
import { MAZE_BFS } from './exercise-answers.ts';
import { expect, onDisk, open, player, test } from './harness.ts';

test(
  'a lesson can be finished by keyboard alone, and is remembered',
  { tag: '@full' },
  async ({ page }) => {
    await open(page, onDisk('bfs.html'));
    const { keyboard } = page;

    async function tabTo(target) {
      for (let presses = 0; presses < 200; presses++) {
        if (await target.evaluate((element) => element === document.activeElement)) return;
        await keyboard.press('Tab');
      }
      throw new Error('Tab never reaches it');
    }

    async function moveAndEnter(from, to) {
      const [across, down] = [to.charCodeAt(0) - from.charCodeAt(0), to[1] - from[1]];
      for (let i = 0; i < Math.abs(across); i++)
        await keyboard.press(across > 0 ? 'ArrowRight' : 'ArrowLeft');
      for (let i = 0; i < Math.abs(down); i++)
        await keyboard.press(down > 0 ? 'ArrowDown' : 'ArrowUp');
      await keyboard.press('Enter');
    }

    const guess = player(page, 'guess');
    const maze = parseMaze('..#..\n.S..G\n.#.#.\n.....');
    const taken = [...bfs(maze)]
      .filter(({ event }) => event === 'take')
      .map(({ node }) => maze.name(node));
    await tabTo(guess.root.getByRole('application'));
    for (let i = 1; i <= 5; i++) {
      await moveAndEnter(taken[i - 1], taken[i]);
      await expect(guess.sentences).toContainText('Right.');
      await expect(guess.slider).toHaveValue(String(i + 1));
    }
    await expect(guess.sentences).toContainText('You got 5 of 5 right on the first try');

    await tabTo(page.getByRole('button', { name: 'Every cell nearer to the start' }));
    await keyboard.press('Space');

    const challenge = player(page, 'last');
    await tabTo(challenge.root.getByRole('application'));
    await moveAndEnter('D3', 'D5');
    await expect(challenge.sentences.first()).toContainText('Solved.');

    const exercise = page.locator('#exercise-bfs-maze');
    await exercise.scrollIntoViewIfNeeded();
    await exercise.getByRole('textbox').waitFor();
    await tabTo(exercise.getByRole('textbox'));
    await keyboard.press('ControlOrMeta+a');
    await keyboard.insertText(MAZE_BFS.python);
    await keyboard.press('Control+Enter');
    await expect(exercise.getByRole('status')).toContainText('Passed.', { timeout: 90_000 });

    const finished = page.getByRole('region', { name: 'Your progress' }).getByText('Finished');
    await expect(finished).toBeVisible();
    await page.reload();
    await expect(finished).toBeVisible();
  },
);
