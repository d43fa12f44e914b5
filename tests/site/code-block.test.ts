import { expect, test } from 'vitest';
import { compileLesson } from '../../src/site/lessons/compile.ts';

const markupOf = async (opening, text = '') =>
  (await compileLesson({ body: `\`\`\`${opening}\n${text}\n\`\`\`\n`, aims: [] }, [])).code;

test('code is coloured, and stays text', async () => {
  expect(await markupOf('python', 'if a < 1:\n\n    b = {}')).toContain(
    '<pre tabindex="0" translate="no"><code><span class="tok-keyword">if</span> a &#60; <span class="tok-literal">1</span>:\n\n    b = &#123;&#125;</code></pre>',
  );
});

test("a fence can show a solver's Python, folded, without the comments that light its lines", async () => {
  const markup = await markupOf('python solver=bfs folded="Show <BFS>"');
  expect(markup).toContain('<details class="listing"><summary>Show &#60;BFS></summary><pre');
  expect(markup).toContain('node = queue.popleft()\n');
  expect(markup).not.toContain('#:');
});

test.each([
  ['python solver=wave', '', 'there is no Python for "wave". Use '],
  ['python solver=bfs', 'x = 1', 'leave it empty'],
  ['js fold="Show it"', 'x = 1', 'no option "fold"'],
  ['js folded', 'x = 1', 'write "folded" as name=value'],
])('%s is refused', async (opening, text, message) => {
  await expect(markupOf(opening, text)).rejects.toThrow(message);
});
