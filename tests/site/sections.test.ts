import { expect, test } from 'vitest';
import { compileLesson } from '../../src/site/lessons/compile.ts';

const player = (id, options = '') => `\`\`\`maze id=${id} ${options}\nS..G\n\`\`\``;
const phrase = (id) => `See [this](step:${id}/1).`;
const LONG = 'Many words. '.repeat(50);
const CHECK = '```check\nWhich?\n- [x] One.\n  Yes.\n- [ ] Two.\n  No.\n```';
const EXERCISE = '```exercise name=bfs\n\n```';
const code = (length) => `\`\`\`python\nx = '${'x'.repeat(length - 6)}'\n\`\`\``;

const BRACKETS = { section: '[]', 'section-body pinned': '()' };

/** A lesson's blocks by name. A section is in square brackets, and the part that a phone pins in round ones. */
async function outline(...blocks) {
  const { code } = await compileLesson({ body: blocks.join('\n\n'), aims: [] }, []);
  const closers = [];
  const tags =
    /<div(?: class="([^"]*)")?>|<\/div>|<(p|h\d|pre|ul|Player|Check|Exercise)\b|\{[#/]if/g;
  const words = [...code.matchAll(tags)].map(([tag, kind, name]) => {
    if (tag === '</div>') return closers.pop();
    if (!tag.startsWith('<div')) return name ?? tag.slice(1);
    const [opener, closer] = BRACKETS[kind] ?? (kind ? '' : '<>');
    closers.push(closer);
    return opener;
  });
  return words
    .filter(Boolean)
    .join(' ')
    .replace(/(?<=[[(<]) | (?=[\])>])/g, '');
}

test('a section holds the heading, the lead-in, the player and the text after it', async () => {
  expect(
    await outline('Intro.', '## A', 'Lead.', player('a'), phrase('a'), 'More.', '## B', 'End.'),
  ).toBe('p [h2 p (Player p p) h2 p]');
});

test('a section ends at a heading once its text is as tall as a player', async () => {
  expect(await outline(player('a'), phrase('a'), LONG, LONG, '## B', 'End.')).toBe(
    '[(Player p p p)] h2 p',
  );
});

test('the next player takes its heading, or else the one paragraph before it', async () => {
  const [a, b] = ['a', 'b'].map((id) => `${player(id)}\n\n${phrase(id)}`);
  expect(await outline(a, '## B', '### C', 'One.', 'Two.', b)).toBe(
    '[(Player p)] [h2 h3 p p (Player p)]',
  );
  expect(await outline(a, 'One.', 'Two.', b)).toBe('[(Player p p)] [p (Player p)]');
  expect(await outline(a, b)).toBe('[(Player p)] [(Player p)]');
});

test('a phrase before its player is in the section of that player', async () => {
  expect(await outline(player('a'), phrase('a'), phrase('b'), 'Lead.', player('b'))).toBe(
    '[(Player p)] [p p Player]',
  );
  expect(await outline(phrase('a'), '## A', player('a'))).toBe('[p h2 Player]');
});

test('a player stays pinned up to its last phrase, past a heading, a check or a listing', async () => {
  expect(await outline(player('a'), '## A', CHECK, code(70), `- ${phrase('a')}`)).toBe(
    '[(Player h2 Check pre ul)]',
  );
});

test('after the last phrase, a check has the whole of a phone, and long code the whole width', async () => {
  expect(await outline(player('a'), phrase('a'), CHECK, code(50), '## B', 'Lead.', code(70))).toBe(
    '[(Player p) Check pre] h2 p pre',
  );
});

test('an exercise stands alone, under its heading', async () => {
  expect(await outline(player('a'), phrase('a'), '## B', 'Lead.', EXERCISE, phrase('a'))).toBe(
    '[(Player p)] h2 p Exercise p',
  );
});

test('a player with no phrase and little text takes the whole width', async () => {
  expect(await outline('Lead.', player('a'), 'End.')).toBe('p Player p');
  expect(await outline('Lead.', player('a'), LONG)).toBe('[p (Player p)]');
});

test('a prediction is not pinned on a phone', async () => {
  expect(await outline('Lead.', player('a', 'predict=1'), LONG)).toBe('[p Player p]');
});

test('a tag is grouped as a fence is, unless it is within a Svelte block', async () => {
  const tag = '<Player id="a" maze="S..G" />';
  expect(await outline(tag, phrase('a'))).toBe('[(Player p)]');
  expect(await outline(`<hr>\n{#if true}${tag}{/if}`, phrase('a'))).toBe('#if Player /if p');
});

test("an author's own element is kept whole", async () => {
  expect(await outline(player('a'), '<div>', phrase('a'), '</div>')).toBe('[(Player <p>)]');
  expect(await outline('<div>', player('a'), phrase('a'), '</div>')).toBe('<Player p>');
});
