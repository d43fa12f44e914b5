import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readMaze } from '../support/read.ts';
import { draftSite } from '../../src/site/draft.ts';
import { readCourse } from '../../src/site/lessons/read-course.ts';
import { folderOf, lesson } from './folder.ts';
import { sampled } from '../support/full.ts';

const draft = (text, files = {}) => draftSite(folderOf({ 'a.md': lesson(text), ...files }));
const article = ({ lessons }, index = 0) =>
  /<\/h1>([^]*)<\/article>/
    .exec(lessons[index].markup.body)[1]
    .replace(/<!--.*?-->/g, '')
    .trim();
const fence = (opening, text = '') => `\`\`\`${opening}\n${text}\`\`\`\n`;
const script = (code) => `<script>\n${code}\n</script>\n`;

describe('the course', () => {
  const slugsIn = (files) => readCourse(folderOf(files)).lessons.map(({ entry }) => entry.slug);

  test('course.yaml orders first, then front matter, then names', () => {
    const files = {
      'a.md': lesson(''),
      'b.md': '---\ntitle: B\norder: 1\n---\n',
      '01.md': lesson(''),
      'z.svx': lesson(''),
    };
    expect(slugsIn(files)).toEqual(['b', '01', 'a', 'z']);
    expect(slugsIn({ ...files, 'course.yaml': '# Nothing yet\n' })).toEqual(['b', '01', 'a', 'z']);
    const order = '\uFEFForder:\r\n  - z.svx\r\n  - 01\r\n';
    expect(slugsIn({ ...files, 'course.yaml': order })).toEqual(['z', '01', 'b', 'a']);
  });

  test('what else a project holds is no lesson', () => {
    const others = ['README.md', '.draft.md', 'a.test.md', 'node_modules/x.md', 'old.md/x.md'];
    const files = Object.fromEntries(others.map((name) => [name, '# Notes']));
    expect(slugsIn({ ...files, 'a.md': lesson('') })).toEqual(['a']);
    expect(slugsIn({ 'README.md': lesson('') })).toEqual(['README']);
    expect(() => slugsIn(files)).toThrow('holds no lessons');
  });

  test.each([
    ['title: T\ntitel: U', ':2: there is no setting "titel"'],
    ['order:\n  - a\n  - b', ':3: there is no lesson "b". Use a.md.'],
    ['order:\n  - a\n  - a.md', ':3: "a.md" is listed twice'],
    ['title: T\norder: a', ':2: "order" must be a list'],
    ['\ntitle:', ':2: "title" must be text'],
    ['title: T\ndescription: a: b', ':2: this is not valid YAML'],
    ['- a', ':1: write each setting'],
  ])('course.yaml of %j is refused', (yaml, message) => {
    expect(() => slugsIn({ 'a.md': lesson(''), 'course.yaml': yaml })).toThrow(
      `course.yaml${message}`,
    );
  });
});

test('the files that a lesson names go into the site, and no others', async () => {
  const named = [
    'p/one two.png',
    'p/b c.png',
    'd e.png',
    'f.pdf',
    'g.svg',
    'h.png',
    'i 2.png',
    'j.png',
  ];
  const site = await draft(
    [
      '![1](p/one%20two.png) ![2](<./p/b c.png>) ![3](d e.png) [4](f.pdf#page=2) ![5][five]',
      '[five]: g.svg',
      '<figure>\n<img alt="a > b" src=h.png srcset="i%202.png 2x, j.png 3x" />\n</figure>',
      '<!-- <img src="gone.png"> -->',
      '[Next](b.md#top), [away](https://example.org/x.png) and `<img src="code.png">`.',
    ].join('\n\n'),
    {
      ...Object.fromEntries([...named, 'secret.txt'].map((name) => [name, name])),
      'b.md': lesson(''),
    },
  );
  expect([...site.lessons[0].attached.keys()].sort()).toEqual(named.toSorted());
  for (const name of named) expect(String(site.files.get(name))).toBe(name);
  expect(site.files.has('secret.txt')).toBe(false);
  expect(article(site)).toContain('<img src="d%20e.png" alt="3">');
  expect(article(site)).toContain('href="b.html#top"');
});

test('a picture that a script imports has one address, in the markup and the script', async () => {
  const site = await draft(script("import big from './big.png';") + '\n<img src={big} alt="" />', {
    'big.png': 'x'.repeat(5000),
  });
  const files = await site.bundle(['a.html']);
  const [, address] = /src="(assets\/big-[\w-]+\.png)"/.exec(article(site));
  expect(Buffer.from(files.get(address))).toHaveLength(5000);
  expect(files.get([...files.keys()].find((name) => name.includes('page-')))).toContain(address);
});

test("an author's styles reach only the lessons that have them", async () => {
  const site = await draft('<style>:global(body) { color: #123456 }</style>\n\nText.', {
    'b.md': lesson(script("import './shared.css';")),
    'c.md': lesson(script("import './shared.css';")),
    'shared.css': 'h1 { color: #654321 }',
  });
  const files = await site.bundle(['a.html', 'b.html', 'c.html', 'cat.html']);
  const coloursOf = (page) =>
    [...files.get(page).matchAll(/"stylesheet" href="([^"]+)"/g)].flatMap(
      ([, name]) => files.get(name).match(/#123456|#654321/g) ?? [],
    );
  expect(['a.html', 'b.html', 'c.html', 'cat.html'].map(coloursOf)).toEqual([
    ['#123456'],
    ['#654321'],
    ['#654321'],
    [],
  ]);
});

test('a link out of the folder is not followed', async () => {
  const root = folderOf({ 'in/a.md': lesson('![x](x.png)'), 'x.png': '' });
  symlinkSync(join(root, 'x.png'), join(root, 'in/x.png'));
  await expect(draftSite(join(root, 'in'))).rejects.toThrow('a.md:5: x.png is outside the folder');
});

describe('maths', () => {
  const withFormulas = (html) =>
    html
      .replace(
        /<math([^>]*)>.*?<annotation[^>]*>(.*?)<\/annotation>.*?<\/math>/gs,
        (_, tag, tex) => (tag.includes('block') ? `[[${tex}]]` : `[${tex}]`),
      )
      .replace(/<[^>]*>/g, '');

  test('dollars hold TeX, and prices stay text', async () => {
    const cases = [
      ['So $a_1 * b_2 < c^{d*}$ and A$^*$.', 'So [a_1 * b_2 &lt; c^{d*}] and A[^*].'],
      ['$$ f = g + h $$', '[[ f = g + h ]]'],
      ['$$\nx\n+ y\n$$', '[[x\n+ y]]'],
      ['It costs $5 and $6, for $n$ of them.', 'It costs $5 and $6, for [n] of them.'],
      ['From $5-$6, or US$7.', 'From $5-$6, or US$7.'],
      ['Either 5$, or 6$.', 'Either 5$, or 6$.'],
      ['Pay $5 for `$x` and \\$y\\$.', 'Pay $5 for $x and $y$.'],
      ['> $$\n> z\n> $$', '[[z]]'],
    ];
    const html = article(await draft(cases.map(([text]) => text).join('\n\n---\n\n')));
    expect(html.split('<hr/>').map((part) => withFormulas(part).trim())).toEqual(
      cases.map(([, shown]) => shown),
    );
    expect(html).toContain('<msub><mi>a</mi><mn>1</mn></msub>');
  });
});

test('a board from a file plays as it does from a fence', async () => {
  const maze = 'S...\n....\nG...\n';
  const task = 'solver=bfs,dfs id=t title=Go challenge="dfs.moves = bfs.moves" answer=B1+B2';
  const wide = `S${'.'.repeat(199)}\n${`${'.'.repeat(200)}\n`.repeat(60)}G${'.'.repeat(199)}\n`;
  const boards = [
    ['maze', 'at=end goal=D3', maze],
    ['maze', task, maze],
    ['maze', 'at=9', wide],
    ['graph', 'start=A goal=C at=end', 'A -> B\nB -> C\n'],
    ['puzzle', 'at=end', '1 2 3\n4 5 6\n7 0 8\n'],
  ];
  const site = await draft(
    boards.map(([kind, options, text]) => fence(`${kind} ${options}`, text)).join('\n') +
      `\n<Player maze="S.G" at={1} solver="dfs" />`,
    {
      'b.md': lesson(
        boards
          .map(([kind, options], i) => fence(`${kind} ${options} file="my boards/${i}.txt"`))
          .join('\n') + `\n<Player at={1} file="line.txt" solver="dfs" />`,
      ),
      'line.txt': 'S.G',
      ...Object.fromEntries(boards.map(([, , text], i) => [`my boards/${i}.txt`, text])),
    },
  );
  expect(article(site, 1)).toContain('Step forward');
  expect(article(site, 1)).toBe(article(site, 0));
});

test('a PNG is read as a board, and stays out of the site', async () => {
  const png = readFileSync('tests/storage/fixtures/pictures/1-bit.png');
  const { grid } = readMaze(png);
  const [start, goal] = grid.neighbours(grid.node('B2')).map((node) => grid.name(node));
  const site = await draft(fence(`maze file=m.png start=${start} goal=${goal} at=end`), {
    'm.png': png,
  });
  expect(article(site)).toContain(`${start} B2 ${goal}`);
  expect(site.files.has('m.png')).toBe(false);
});

const GENERATOR = `import { bfs, type Maze } from 'mazewalk';
export function* mine(maze: Maze) {
  return yield* bfs(maze);
}`;

test("a lesson imports its author's code, which shares the player's library", async () => {
  const root = folderOf({
    'a.md': lesson(
      script(`import { mine } from './code/mine.ts';\nimport Note from './Note.svelte';`) +
        '\n<Note />\n\n<Player file="m.txt" solver={mine} at="end" />',
    ),
    'b.md': lesson('Another.'),
    'code/mine.ts': GENERATOR,
    'Note.svelte': '<p>First</p>',
    'm.txt': 'S.#\n..G',
  });
  const first = await draftSite(root);
  expect(article(first)).toContain('<p>First</p>');
  expect(article(first)).toContain('The path');
  expect(await draftSite(root, first)).toBe(first);

  writeFileSync(join(root, 'Note.svelte'), '<p>Second</p>');
  const second = await draftSite(root, first);
  expect(article(second)).toContain('<p>Second</p>');

  writeFileSync(join(root, 'b.md'), lesson('Changed.'));
  const third = await draftSite(root, second);
  expect(third.lessons[0]).toBe(second.lessons[0]);
  expect(article(third, 1)).toBe('<p>Changed.</p>');
});

test.each([
  ['in a tag, with no script', '<Player maze="S.G" solver={function*(){ while(true){} }} />', {}],
  [
    'in an imported generator',
    script("import x from './x.js';") + '\n<Player maze="SG" solver={x} />',
    { 'x.js': 'export default function* () {\n  for (;;);\n}' },
  ],
  ['at the top of an imported file', script("import './x.js';"), { 'x.js': 'for (;;);' }],
])('an endless loop %s fails the build', async (_, text, files) => {
  const folder = folderOf({ 'a.md': lesson(text), ...files });
  await expect(draftSite(folder, undefined, { secondsAllowed: 0.3 })).rejects.toThrow(
    /a\.md.*: its code was still running after 0.3 seconds/,
  );
});

test('an endless loop that fills memory fails the build, and leaves this process alive', async () => {
  const filler = 'function* () { for (const all = []; ; ) all.push(new Array(1e6).fill(0.5)); }';
  const folder = folderOf({ 'a.md': lesson(`<Player maze="S.G" solver={${filler}} />`) });
  await expect(draftSite(folder, undefined, { secondsAllowed: 100 })).rejects.toThrow(
    /a\.md.*: its code ran out of memory/,
  );
});

const using = (file) => script(`import x from './${file}';`) + '\n<p>{x()}</p>';
const TYPES = 'interface A {\n  a: 1;\n}\n\n';

test.each(
  sampled([
    ['a picture outside', '![x](../x.png)', {}, /a\.md:5: \.\.\/x\.png is outside/],
    [
      'a missing <img>',
      '<div>\n<img src="x.png" />\n</div>',
      {},
      /a\.md:6: the site has no file x\.png/,
    ],
    ['a name that is taken', '![x](puzzle.svg)', { 'puzzle.svg': '' }, /a\.md:5: .*another name/],
    [
      'bad TeX in a line',
      'One\ntwo $\\fraq{1}{2}$',
      {},
      /a\.md:6: .*Undefined control sequence: \\fraq/,
    ],
    ['bad TeX in a block', '$$\na\n\\nope\n$$', {}, /a\.md:7: .*\\nope/],
    ['an open formula', '$$\na\n\nText.', {}, /a\.md:5: this formula is not closed/],
    ['a missing board', fence('maze file=m.txt'), {}, /a\.md:5: there is no file m\.txt/],
    ['a board twice', fence('maze file=m.txt', 'SG\n'), {}, /a\.md:5: .*leave it empty/],
    ['a bad board', fence('maze file=m.txt'), { 'm.txt': 'S.\n..\n?G' }, /^[^:]*m\.txt:3: "\?"/],
    [
      "a <Player>'s bad board",
      '<Player file="m.txt" />',
      { 'm.txt': 'S.\n?G' },
      /^[^:]*m\.txt:2: /,
    ],
    ['a computed file', '<Player file={name} />', {}, /a\.md:5: .*plain text/],
    [
      'a throw in a generator',
      script("import x from './x.js';") + '\n<Player maze="SG" solver={x} />',
      { 'x.js': 'export default function* (maze) {\n  yield maze.nope();\n}' },
      /x\.js:2: maze.nope is not a function/,
    ],
    [
      'a state that is no state',
      script("import x from './x.js';") + '\n<Player maze="SG" solver={x} />',
      { 'x.js': 'export default function* () {\n  yield 1;\n}' },
      /a\.md:9: Your solver/,
    ],
    ['a missing import', using('x.js'), {}, /a\.md:6: there is no "\.\/x\.js" to import/],
    [
      'a missing package',
      using('x.ts'),
      { 'x.ts': `${TYPES}export { default } from 'absent';` },
      /x\.ts:5: .*"absent"/,
    ],
    [
      "one of Node's modules",
      using('x.js'),
      { 'x.js': "\nimport 'node:fs';" },
      /x\.js:2: .*browsers/,
    ],
    [
      'a missing export',
      using('x.ts'),
      { 'x.ts': `${TYPES}import { bsf } from 'mazewalk';\nexport default bsf;` },
      /x\.ts:5: "bsf" is not exported by mazewalk/,
    ],
    [
      'bad JavaScript beside a type import',
      using('x.js'),
      { 'x.js': "/** @type {import('mazewalk').Maze} */\nconst = 1;" },
      /x\.js:2: Unexpected token/,
    ],
    ['bad JavaScript', using('x.js'), { 'x.js': '\n\nconst = 1;' }, /x\.js:3: Unexpected token/],
    [
      'bad TypeScript',
      using('x.ts'),
      { 'x.ts': `${TYPES}const = 1;` },
      /x\.ts:5: Unexpected token/,
    ],
    ['bad Svelte', using('x.svelte'), { 'x.svelte': '<p>\n\n{#if}</p>' }, /x\.svelte:3: Expected/],
    ['a bad script', script('let a = 1;\nconst = 2;'), {}, /a\.md:7: Unexpected token/],
    [
      'a constant that is changed',
      'Hi.\n\n' + script('const a = 1;\na = 22;'),
      {},
      /a\.md:9: Cannot assign to constant/,
    ],
    [
      'a throw on import',
      using('x.ts'),
      { 'x.ts': `${TYPES}throw new Error('No.');\nexport default 1;` },
      /x\.ts:5: No\.$/,
    ],
    [
      'a throw in a call',
      using('x.js'),
      { 'x.js': 'export default () => {\n  return null.a;\n};' },
      /x\.js:2: Cannot read/,
    ],
    [
      'a throw in a component',
      script("import X from './X.svelte';") + '\n<X />',
      { 'X.svelte': '<script>\n\nnope();\n</script>' },
      /X\.svelte:3: nope is not defined/,
    ],
    [
      'a throw in the lesson',
      script("import { parseMaze } from 'mazewalk';\n\nparseMaze('S.\\n?G');"),
      {},
      /a\.md:8: line 2: "\?"/,
    ],
    [
      'an unknown name',
      script('') + '\n<Player maze="SG" solver={mien} />',
      {},
      /a\.md:9: mien is not defined/,
    ],
    [
      'a bad player beside a script',
      script('') + '\n' + fence('maze solver=bsf', 'SG\n'),
      {},
      /a\.md:9: there is no solver/,
    ],
  ]),
)('%s is named by file and line, in one line', async (_, text, files, message) => {
  const error = await draft(text, files).catch((error) => error);
  expect(error.message).toMatch(message);
  expect(error.message).not.toContain('\n');
  expect(error.name).toBe('InputError');
});
