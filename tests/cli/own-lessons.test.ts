import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { contentsOf, folderOf, lesson } from '../site/folder.ts';
import { isFull } from '../support/full.ts';

const BIN = resolve('src/cli/bin.js');
// Vitest's own value would make these development builds.
const env = { ...process.env, NODE_ENV: undefined };
const mazewalk = (cwd, args, flags = []) =>
  spawnSync(process.execPath, [...flags, BIN, ...args.split(' ')], { cwd, env, encoding: 'utf8' });

/** The files that the guide to lessons shows, and the commands that the guide to the command line runs on them. */
const GUIDE = Object.fromEntries(
  [
    ...readFileSync('docs/lessons.md', 'utf8').matchAll(
      /^`(course\/.+)`:\n\n(`{3,})\w+\n([^]*?)^\2$/gm,
    ),
  ].map(([, name, , text]) => [name, text]),
);
const documented = (command) =>
  new RegExp(`^mazewalk (${command} .*)`, 'm').exec(
    readFileSync('docs/command-line.md', 'utf8'),
  )[1];

test.runIf(isFull)("the guide's course builds, and builds again beside other files", () => {
  const root = folderOf({ ...GUIDE, 'site/CNAME': 'mine' });
  const build = () => mazewalk(root, documented('build'));
  expect(build()).toMatchObject({
    status: 0,
    stderr: '',
    stdout: expect.stringContaining('12 pages'),
  });

  const site = contentsOf(join(root, 'site'));
  const home = site['index.html'];
  expect(home).toContain('<title>Search for beginners</title>');
  expect(home).toContain('Three short lessons on finding the way.</p>');
  expect(home).not.toContain('one step at a time');
  expect([...home.matchAll(/<h3[^>]*>([^<]*)/g)].map(([, title]) => title)).toEqual([
    'Two ways to search',
    'What a path costs',
    'My own search',
    'Counting moves',
  ]);
  expect(site['playground.html']).toContain('<title>Playground · Search for beginners</title>');
  expect(site['costs.html']).toContain('Tolls of $5 and $6 add up.');
  expect(site['costs.html']).toContain('<munderover><mo>∑</mo>');
  expect(site['mine.html']).toContain('My BFS');
  const addresses = Object.entries(site)
    .filter(([name]) =>
      /^(index|race|costs|mine|playground|code|mouse|cat|fifteen)\.html/.test(name),
    )
    .flatMap(([, page]) => [...page.matchAll(/ (?:href|src)="([^"#:]+)["#]/g)])
    .map(([, address]) => decodeURI(address));
  expect(addresses).toContain('pictures/two steps.svg');
  expect(addresses.filter((address) => !(address in site))).toEqual([]);

  writeFileSync(join(root, 'course/my-bfs.js'), '\nexport function* myBfs( {');
  expect(build()).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^mazewalk: course.my-bfs\.js:2: .*\n$/),
  });
  expect(contentsOf(join(root, 'site'))).toEqual(site);

  rmSync(join(root, 'course/mine.md'));
  expect(build().status).toBe(0);
  const after = contentsOf(join(root, 'site'));
  expect(after).not.toHaveProperty(['mine.html']);
  expect(after.CNAME).toBe('mine');
});

test.runIf(isFull)("the guide's course is served, and no file that it does not name", async () => {
  const cwd = folderOf(GUIDE);
  const server = spawn(process.execPath, [BIN, ...documented('serve').split(' ')], { cwd, env });
  onTestFinished(() => void server.kill());
  const [address] = /http:\/\/127\.0\.0\.1:\d+\//.exec(String(await once(server.stdout, 'data')));

  expect(await (await fetch(address)).text()).toContain('<title>Search for beginners');
  const picture = await fetch(`${address}pictures/two%20steps.svg`);
  expect(picture.headers.get('content-type')).toBe('image/svg+xml');
  expect(await picture.text()).toBe(GUIDE['course/pictures/two steps.svg']);
  expect((await fetch(`${address}my-bfs.js`)).status).toBe(404);
  expect(contentsOf(cwd)).toEqual(GUIDE);
});

test('solve loads neither Vite nor Svelte', () => {
  const root = folderOf({
    ...GUIDE,
    'hooks.mjs': `export const resolve = (name, context, next) =>
      /vite|svelte/.test(name.split('/')[0]) ? Promise.reject(new Error(name)) : next(name, context);`,
    'register.mjs': `import { register } from 'node:module'; register('./hooks.mjs', import.meta.url);`,
  });
  const guarded = (command) => mazewalk(root, documented(command), ['--import', './register.mjs']);
  expect(guarded('solve').stdout).toContain('Path: A1 B1 C1 C2 D2 E2 E3');
  expect(guarded('build').stderr).toMatch(/Error: (vite|svelte)/);
});

test.each([
  ['build course', 'mazewalk build lessons --out site'],
  ['build nowhere --out site', 'there is no folder nowhere'],
  ['build course --out course/', 'holds the lessons'],
  ['build course --out course/a.md', 'is a file, not a folder'],
  ['build course --scorm course/a.md', 'must end in .zip'],
  ['build course --scorm a.zip --out site', 'not both'],
  ['serve course/a.md', 'Give the folder'],
])('"%s" is refused in one line', (args, message) => {
  const { status, stderr } = mazewalk(folderOf({ 'course/a.md': lesson('') }), args);
  expect(status).toBe(2);
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringContaining(message)]);
});
