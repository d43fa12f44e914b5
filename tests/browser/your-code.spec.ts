import { readFileSync } from 'node:fs';
import { programHash } from '../../src/storage/program-link.ts';
import { openCodePage } from './code-page.ts';
import { expect, test } from './harness.ts';

const example = (name) => readFileSync(`src/ui/code/examples/${name}`, 'utf8');
const PYTHON = /```python\n([^]*?)```/.exec(readFileSync('docs/your-code.md', 'utf8'))[1];
const JAVASCRIPT = { language: 'javascript', source: example('bfs-graph.js') };

function runtimesFetchedBy(page) {
  const fetched = [];
  page.on(
    'request',
    (request) => request.url().includes('/runtimes/') && fetched.push(request.url()),
  );
  return fetched;
}

test('Python loads at Run, can be stopped meanwhile, steps, and shows its errors', async ({
  page,
}) => {
  const fetched = runtimesFetchedBy(page);
  const { editor, button, steps, status, text, paste, run } = await openCodePage(page);
  await paste(PYTHON);
  expect(fetched).toEqual([]);
  const held = new Promise((resolve) => page.route('**/runtimes/python.js', resolve, { times: 1 }));
  await editor.press('Control+Enter');
  await expect(page.getByRole('progressbar')).toBeVisible();
  await button('Stop').click();
  await expect(status).toHaveText('Stopped before the program began.');
  await text().toBe(PYTHON);
  await (await held).continue();

  await run();
  await expect(steps.root).toContainText('behaves as breadth-first search');
  await page.keyboard.press('End');
  await expect(steps.root).toContainText(/A\s+B\s+C\s+D/);

  await button('Editor').click();
  await paste(PYTHON.replace(', "D": []', ''));
  await run();
  await button('Editor').click();
  await expect(status).toHaveText(/^KeyError on line 10: 'D'\. The program asked a dict/);
  await expect(page.locator('.cm-errorLine')).toHaveText('for other in graph[node]:');

  await paste('x = 1\nif x\n    print(x)\n');
  await expect(page.locator('.cm-errorLine')).toHaveCount(0);
  await button('Run').click();
  await expect(status).toContainText('SyntaxError on line 2');
  await expect(page.locator('.cm-errorLine')).toHaveText('if x');
});

test('pasted JavaScript runs, and its steps are shown only for that very text', async ({
  page,
}) => {
  const { editor, button, steps, language, notice, status, paste, run } = await openCodePage(page);
  await paste(JAVASCRIPT.source);
  await expect(status).toContainText('This looks like JavaScript');
  await expect(notice).toBeEmpty();
  await expect(language).toHaveValue('javascript');
  await run();
  await steps.slider.fill('2');
  await expect(steps.chips('queue').first()).toBeVisible();

  await button('Editor').click();
  await expect(status).not.toContainText('This looks like');
  await page.keyboard.type(' ');
  await expect(button('Steps')).toBeDisabled();
  await editor.press('ControlOrMeta+z');
  await button('Steps').click();
  await expect(steps.slider).toHaveValue('2');
});

test('a program that is run in the wrong language says so', async ({ page }) => {
  const { button, language, status } = await openCodePage(page);
  await language.selectOption('javascript');
  await button('Run').click();
  await expect(status).toContainText(
    'This looks like Python, but the language is set to JavaScript.',
  );
});

test('Stop ends a program that never would, and an edit meanwhile hides its run', async ({
  page,
}) => {
  const source = "const text = 'a'.repeat(40) + '!';\n/^(a+)+$/.test(text);";
  const { editor, button, steps, status, text, paste } = await openCodePage(page);
  await paste(source);
  await button('Run').dblclick();
  await expect(status).toHaveText('Running…');
  await editor.press('ControlOrMeta+End');
  await page.keyboard.type(';');
  await button('Stop').click();
  await expect(status).toContainText('You changed the program while it was running.');
  await expect(steps.root).toHaveCount(0);
  await text().toBe(`${source};`);
});

test('a link shows the code, never runs by itself, and opens at its step', async ({ page }) => {
  const { editor, button, steps, text, paste, run } = await openCodePage(page);
  await paste(JAVASCRIPT.source);
  await run();
  await steps.slider.fill('3');
  const sentence = await steps.sentences.first().textContent();
  await button('Share').click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await page.keyboard.press('Escape');
  await button('Editor').click();
  await paste('console.log("my own work");');
  await run();

  async function expectOnlyShown() {
    await expect(page.getByText('Run will open it at the shared step.')).toBeVisible();
    await text().toBe(JAVASCRIPT.source);
    for (const name of ['Stop', 'Steps']) await expect(button(name)).toBeDisabled();
  }
  await page.goto(link);
  await expectOnlyShown();
  await run();
  await expect(steps.slider).toHaveValue('3');
  await expect(steps.sentences.first()).toHaveText(sentence);
  const fetched = runtimesFetchedBy(page);
  await page.reload();
  await expectOnlyShown();

  await page.getByRole('button', { name: 'Back to my program' }).click();
  await text().toBe('console.log("my own work");');
  await page.goBack();
  await expectOnlyShown();
  await editor.press('ControlOrMeta+End');
  await page.keyboard.type('1');
  await page.reload();
  await text().toBe(`${JAVASCRIPT.source}1`);
  expect(fetched).toEqual([]);
});

test('an example, a damaged link and a second tab all leave the work', async ({
  page,
  context,
}) => {
  const { editor, button, notice, status, text, paste } = await openCodePage(page);
  await paste('def first(): pass');
  const other = await openCodePage(await context.newPage());
  await other.editor.press('End');
  await other.editor.pressSequentially(' # other tab');
  await editor.pressSequentially(' # this tab');
  await page.evaluate((hash) => (location.hash = hash), programHash(JAVASCRIPT).slice(0, -5));
  await expect(notice).toContainText('This link is cut off or damaged.');
  await page.reload();
  await text().toBe('def first(): pass # this tab');

  await button('Examples').click();
  await page.getByRole('button', { name: 'Recursive DFS on a graph' }).click();
  await text().toBe(example('dfs-graph.py'));
  await expect(status).toContainText('Your earlier program is under Recent.');
  await button('Recent').click();
  const listed = page.getByRole('button', { name: 'Open first · Python, 1 line' });
  await expect(listed).toHaveCount(2);
  await listed.last().click();
  await text().toBe('def first(): pass # other tab');
});

test('a file is opened or dropped, a bad one loses nothing, and Download gives the text', async ({
  page,
}) => {
  const { editor, button, language, notice, text } = await openCodePage(page);
  const choose = (name, buffer) =>
    page.locator('input[type=file]').setInputFiles({ name, buffer, mimeType: 'text/plain' });
  await choose('Lab.TS', Buffer.from('\ufefflet é = 1;\r\n\té++;', 'utf16le'));
  await text().toBe('let é = 1;\n\té++;');
  await expect(language).toHaveValue('typescript');
  await choose('big.py', Buffer.alloc(200_001, '#'));
  await expect(notice).toContainText('Could not open big.py: the program is larger than 200 kB');
  await choose('photo.py', Buffer.alloc(9));
  await expect(notice).toContainText('it is not a text file.');

  const [download] = await Promise.all([page.waitForEvent('download'), button('Download').click()]);
  expect(download.suggestedFilename()).toBe('Lab.TS');
  expect(readFileSync(await download.path(), 'utf8')).toBe('let é = 1;\n\té++;');

  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(['dropped = 1'], 'dropped.py'));
    return data;
  });
  await editor.dispatchEvent('drop', { dataTransfer });
  await text().toBe('dropped = 1');
  await expect(language).toHaveValue('python');
});

test('the editor leaves pasted code as it is, indents as it does, and lets the keyboard out', async ({
  page,
}) => {
  const { editor, text, paste } = await openCodePage(page);
  const source = 'def f():\n\tx = “a”\u0020\n\tif x:';
  await paste(source);
  await page.keyboard.type('\ny = (\n');
  await text().toContain(`${source}\n\t\ty = (\n`);
  await paste('if True:\n  x = 1\ny = 2');
  await editor.press('Tab');
  await text().toBe('if True:\n  x = 1\n  y = 2');
  for (const key of ['ControlOrMeta+a', 'Escape', 'Shift+Tab']) await page.keyboard.press(key);
  await expect(page.getByRole('button', { name: 'Recent' })).toBeFocused();
  await text().toBe('if True:\n  x = 1\n  y = 2');
});

test('a lesson called code keeps its address, and passes links to programs on', async ({
  page,
}) => {
  const address = new URL('code.html', process.env.ODD_PAGE).href;
  await page.goto(address);
  await expect(page.getByRole('heading', { name: 'Code style' })).toBeVisible();
  await page.getByRole('link', { name: 'Your code' }).click();
  await expect(page).toHaveURL(/\/your-code\.html$/);
  await page.goto(address + programHash(JAVASCRIPT));
  await expect(page.getByRole('textbox', { name: 'Your program' })).toContainText('queue.shift()');
});

test('a long run is recognised in a worker, and again only for other hints', async ({ page }) => {
  const source = `const graph = { A: ['B', 'C'], B: ['A', 'C'], C: ['A', 'B'] };
const queue = ['A'];
for (let count = 0; count < 3000; count++) {
  const node = queue.shift();
  for (const other of graph[node]) queue.push(other);
}`;
  const { button, steps, run } = await openCodePage(page, { language: 'javascript', source });
  const answers = await page.evaluateHandle(() => {
    const found = [];
    window.Worker = class extends Worker {
      constructor(...given: ConstructorParameters<typeof Worker>) {
        super(...given);
        this.addEventListener('message', ({ data }) => data.recognition && found.push(data));
      }
    };
    return found;
  });
  const answered = () => answers.evaluate(({ length }) => length);
  const reading = page.locator('.findings .reading');
  await run();
  await expect(reading).toHaveText('Your program behaves as breadth-first search.');
  await button('Editor').click();
  await button('Steps').click();
  await steps.slider.waitFor();
  expect(await answered()).toBe(1);

  await page.getByRole('button', { name: 'More', exact: true }).click();
  await page.getByRole('combobox', { name: /frontier/i }).selectOption('queue');
  await expect.poll(answered).toBe(2);
  await expect(reading).toHaveText('Your program behaves as breadth-first search.');
});
