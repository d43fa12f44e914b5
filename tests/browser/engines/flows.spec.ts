import { writeFileSync } from 'node:fs';
import { town } from '../../../src/carvers/town.ts';
import { bfs, record } from '../../../src/index.ts';
import { paint } from '../../support/spellings.ts';
import { MAZE_BFS } from '../exercise-answers.ts';
import { expect, inBothOrigins, test } from './harness.ts';

/** The first lesson's largest board is also the playground's. */
const LARGE = '#player-large';
const SIZE = [11, 7];
const SAID = `${LARGE} [role=status]`;
const QUEUE = `${LARGE} li.chip`;
const RESULT = '.player [role=status]';
const TAKES_C6 =
  'Take C6, the cell that has waited longest. Its new neighbour C7 joins the back of the queue.';

inBothOrigins((inCi) => {
  test('a lesson steps by button, key and phrase', inCi, async ({ user, addressOf }) => {
    await user.goto(addressOf('bfs.html'));
    await user.button('Step forward', LARGE);
    await user.text(SAID).toBe(TAKES_C6);
    await user.text(QUEUE).toBe('A1|E5|C7');
    await user.press('ArrowLeft');
    await user.text(QUEUE).toBe('C6|A1|E5');
    await user.choose('Last step', LARGE);
    await user.text(SAID).toContain('The path has 12 moves');
    await user.button('dequeue');
    await user.text('#player-code [aria-current=step]').toContain('dequeue');
  });

  test('a translated lesson steps', async ({ user, addressOf }) => {
    await user.goto(addressOf('ru/bfs.html'));
    await user.button('Шаг вперёд', LARGE);
    await user.text(SAID).toContain('Извлекаем клетку C6: она ждёт дольше всех.');
    await user.text(QUEUE).toBe('A1|E5|C7');
  });

  test('a large map is searched', inCi, async ({ user, addressOf }) => {
    await user.goto(addressOf('big-maps.html'));
    await user.button('300 × 300');
    await user.text(RESULT).toContain(`${record(bfs(town(300, 1))).outcome.moves} moves`);
  });

  for (const [how, missing] of [
    ['', []],
    [', with no full screen as on an iPhone', ['requestFullscreen']],
  ])
    test(
      `Present fills the window, takes keys and exits${how}`,
      missing.length ? {} : inCi,
      async ({ user, addressOf }) => {
        await user.goto(addressOf('bfs.html'));
        await user.evaluate(
          (names) => names.forEach((name) => (HTMLElement.prototype[name] = undefined)),
          missing,
        );
        await user.button('Present', LARGE);
        await user
          .poll(() => {
            const box = document.querySelector('.presenting').getBoundingClientRect();
            return [box.left, box.top, innerWidth - box.right, innerHeight - box.bottom];
          })
          .toEqual([0, 0, 0, 0]);
        await user.press('ArrowRight');
        await user.text(SAID).toBe(TAKES_C6);
        await user.press('End');
        await user.text(SAID).toContain('The path has 12 moves');
        await user.button('Exit', LARGE);
        await user.count('.presenting, :fullscreen').toBe(0);
      },
    );

  test(
    'Predict explains a wrong answer and takes the right one',
    inCi,
    async ({ user, addressOf }) => {
      await user.goto(addressOf('bfs.html'));
      await user.choose('Predict', LARGE);
      await user.button('E5', LARGE);
      await user.text(SAID).toContain('a stack would pick it');
      await user.cell('C6', SIZE, LARGE);
      await user.text(SAID).toContain('Right.');
    },
  );

  test('a board is edited, and its link opens it', inCi, async ({ user, addressOf }) => {
    await user.goto(addressOf('bfs.html'));
    await user.choose('Last step', LARGE);
    await user.choose('Edit', LARGE);
    await user.text(`.editor ${RESULT}`).toContain('The path has 12 moves');
    await user.cell('C6', SIZE);
    await user.text(RESULT).toContain('The path has 20 moves');
    await user.button('Share');
    await user.count('dialog input').toBeGreaterThan(0);
    const link = await user.evaluate(() => document.querySelector('dialog input').value);
    expect(link).toContain(addressOf('playground.html#'));
    await user.goto(addressOf('cat.html'));
    await user.evaluate(() => localStorage.clear());
    await user.goto(link);
    await user.text(RESULT).toContain('The path has 20 moves');
  });

  test('the playground opens a picture and a graph, and keeps its board', async ({
    user,
    addressOf,
  }, info) => {
    async function openFile(name, content) {
      writeFileSync(info.outputPath(name), content);
      await user.upload('.editor input[type=file]', info.outputPath(name));
      await user.button('Use this board', 'dialog');
      await user.count('dialog').toBe(0);
      await user.choose('Last step');
    }
    await user.goto(addressOf('playground.html'));
    await openFile('maze.png', paint(['#######', '#S#..G#', '#...###', '#######'], 7));
    await user.text(RESULT).toContain('The path has 6 moves');
    await openFile('roads.dot', 'digraph { S -> A; A -> B; B -> C; A -> C; C -> G }');
    await user.text(RESULT).toContain('The path has 3 moves');
    await user.reload();
    await user.count('.player [data-node]').toBe(5);
  });

  test('a Python exercise names a mistake, and passes once it is fixed', async ({
    user,
    addressOf,
  }) => {
    const verdict = '.exercise [role=status]';
    await user.goto(addressOf('bfs.html#exercise-bfs-maze'));
    await user.click('.exercise .cm-line');
    await user.selectAll();
    // Typing would indent each line again.
    await user.paste(`${MAZE_BFS.python.replace('pop(0)', 'pop(END)')}END = -1`);
    await user.button('Check', '.exercise');
    await user.patiently().text(verdict).toContain('Not yet.');
    await user.text('.exercise').toMatch(/Likely mistake.*as a stack/);
    await user.click('.exercise .cm-line:last-child');
    await user.press('Backspace');
    await user.press('Backspace');
    await user.type('0');
    await user.button('Check', '.exercise');
    await user.patiently().text(verdict).toContain('Passed.');
  });

  test('Your code keeps a Python program, and runs it', inCi, async ({ user, addressOf }) => {
    await user.goto(addressOf('code.html'));
    await user.click('.cm-line');
    await user.selectAll();
    await user.type('print(6 * 7)');
    await user.reload();
    await user.text('.cm-line').toBe('print(6 * 7)');
    await user.button('Run');
    await user.patiently().choose('Last step');
    await user.text('.player samp').toBe('42');
  });

  test('a game gives a hint, and is won', async ({ user, addressOf }) => {
    const news = 'main [role=status]';
    await user.goto(addressOf('fifteen.html#tiles=1,2,3/4,_,6/7,5,8'));
    await user.button('Hint');
    await user.text(news).toContain('Slide 5 up. A shortest solution has 2 moves.');
    await user.click('[data-tile="5"]');
    await user.press('ArrowLeft');
    await user.text(news).toContain('You solved it in 2 moves');
  });
});

test('the errors of a page are noticed', async ({ user, addressOf }) => {
  await user.goto(addressOf('bfs.html'));
  await user.evaluate(() => {
    const text =
      'console.error("logged"); Promise.reject(Error("rejected")); throw Error("thrown")';
    document.head.append(Object.assign(document.createElement('script'), { text }));
  });
  await expect.poll(async () => (await user.faults()).length).toBe(3);
  (await user.faults()).length = 0;
});
