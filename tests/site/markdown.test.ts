import { expect, test } from 'vitest';
import { readScenario } from '../../src/storage/fence.ts';
import { writeFence } from '../../src/storage/write-fence.ts';
import { draftSite } from '../../src/site/draft.ts';
import { compileLesson } from '../../src/site/lessons/compile.ts';
import { folderOf, lesson } from './folder.ts';

/** The markup of a lesson, with `‹` for each `<` that is text. */
async function markupOf(body) {
  const { code } = await compileLesson({ body, aims: [] }, []);
  return code
    .replace(/^<script module>.*?<\/script>/, '')
    .replace(/&#60;|&lt;/g, '‹')
    .replaceAll('&gt;', '>')
    .replace(/>\n+</g, '><')
    .trim();
}

test.each([
  'Use a queue<int> here.',
  'Use a Queue<Node> here.',
  'A List<Player> and a Map<string, number>.',
  'A vector<pair<int,int>> or a List<List<T>>.',
  'Any Box<T extends Node> will do.',
  'The type <T> is free.',
  '<T> is the type of the items.',
  '<int> is a type.',
  'A Set<a>, an Option<i> and a List<link>.',
  'If a<b and c>d then stop.',
])('%s stays text', async (text) => {
  const shown = text.replaceAll('<', '‹');
  expect(await markupOf(text)).toBe(`<p>${shown}</p>`);
  expect(await markupOf(`- ${text}`)).toBe(`<ul><li>${shown}</li></ul>`);
  expect(await markupOf(`## ${text}`)).toContain(`>${shown}</h2>`);
  expect(await markupOf(`| x |\n| - |\n| ${text} |`)).toContain(`<td>${shown}</td>`);
});

test.each([
  ['H<sub>2</sub>O and one<br>two', '<p>H<sub>2</sub>O and one<br>two</p>'],
  ['A Set<b> of <b>bold *words*</b>', '<p>A Set‹b> of <b>bold <em>words</em></b></p>'],
  ['See <img src="https://example.org/a.png">', '<p>See <img src="https://example.org/a.png"></p>'],
  ['<summary>Why queue<int>?</summary>', '<summary>Why queue‹int>?</summary>'],
  ['<div>H<sub>2</sub>O</div>', '<div>H<sub>2</sub>O</div>'],
  ['<cite>A book</cite>, *page 3*', '<p><cite>A book</cite>, <em>page 3</em></p>'],
  ['- <kbd>B</kbd> is *one* key', '<ul><li><kbd>B</kbd> is <em>one</em> key</li></ul>'],
  ['See\n<cite>A book</cite>, *page 3*', '<p>See\n<cite>A book</cite>, <em>page 3</em></p>'],
  ['<b>Sets</b> are `{}`', '<p><b>Sets</b> are <code>&#123;&#125;</code></p>'],
  ['<b>Sum:</b> {1 + 2}', '<b>Sum:</b> {1 + 2}'],
  ['<span><div>*x*</div></span>', '<span><div>*x*</div></span>'],
  ['A claim.[^1]\n\n[^1]: Its *source*.', '<p>A claim.[^1]</p><p>[^1]: Its <em>source</em>.</p>'],
  ['1) one\n2) two', '<ol><li>one</li><li>two</li></ol>'],
  ['Steps:\n\n3) one\n4) two', '<p>Steps:</p><ol start="3"><li>one</li><li>two</li></ol>'],
  ['Steps:\n1) one\n2) two', '<p>Steps:</p><ol><li>one</li><li>two</li></ol>'],
  ['- one\n    - two', '<ul><li>one\n<ul><li>two</li></ul></li></ul>'],
  ['1. one\n\n    more\n2. two', '<ol><li><p>one</p><p>more</p></li><li><p>two</p></li></ol>'],
  [
    'Code:\n\n    while a<b:\n        *x* = y\n\n    end',
    '<p>Code:</p><pre tabindex="0" translate="no"><code>while a‹b:\n    *x* = y\n\nend</code></pre>',
  ],
  ['Code:\n\n\tx = 1', '<p>Code:</p><pre tabindex="0" translate="no"><code>x = 1</code></pre>'],
  ['> one\nlazy', '<blockquote><p>one\nlazy</p></blockquote>'],
])('%j is read as Markdown means it', async (text, markup) => {
  expect(await markupOf(text)).toBe(markup);
});

test('an indented tag is still a tag', async () => {
  const markup = await markupOf('<details>\n\n    <Player maze="SG" />\n\n</details>');
  expect(markup).toContain('<Player {...lessonSources} sourceLine={3} maze="SG" />');
});

test('the fence that Share writes opens in a lesson, whatever the nodes are called', async () => {
  const names = ['```', 'a```b', '~~~', '````x', '</script>', '{x}', "$'", '${y}'];
  const graph = `start S\nno goal\n${names.map((name) => `"${name}" - S`).join('\n')}`;
  const fence = writeFence(
    { ...readScenario({ graph, solver: 'bfs' }), grain: 'cell' },
    { at: 'end' },
  );
  const { lessons } = await draftSite(folderOf({ 'a.md': lesson(`${fence}\nAfter.`) }));
  const { body } = lessons[0].markup;
  for (const name of names) expect(body).toContain(`>${name.replace('<', '&lt;')}<`);
  expect(body).toContain('<p>After.</p>');
});
