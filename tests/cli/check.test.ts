import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { CASES } from '../assessment/exercises/programs.ts';

const cwd = mkdtempSync(join(tmpdir(), 'mazewalk-test-'));
afterAll(() => rmSync(cwd, { recursive: true }));

const { source } = CASES.find(({ name }) => name === 'javascript, bfs: a queue and a Map').program;
const FILES = {
  'right.js': source,
  'stack.js': source.replace('shift()', 'pop()'),
  'broken.js': 'function bfs( {',
  'escapes.js': 'function bfs() { throw new Error("\\x1b[2J"); }',
  'large.js': `${source}//${'x'.repeat(200_000)}`,
  'lesson.md': '---\ntitle: Own\n---\n\n```exercise id=own\nsearch: dfs\nfunction: bfs\n```\n',
};
for (const [name, text] of Object.entries(FILES)) writeFileSync(join(cwd, name), text);

const check = (...args) =>
  spawnSync('node', [resolve('src/cli/bin.js'), 'check', ...args], { cwd, encoding: 'utf8' });

test('a pass exits with 0', () => {
  const { status, stdout } = check('bfs', 'right.js', '--json');
  expect([status, JSON.parse(stdout)]).toEqual([0, { passed: true, boards: 34 }]);
});

test('a failure exits with 1, and gives the board and the reason', () => {
  const { status, stdout } = check('bfs', 'stack.js', '--json');
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({
    passed: false,
    board: { graph: { S: ['A', 'B'] }, start: 'S', goal: 'G' },
    reason: expect.stringContaining('Likely mistake: taking the newest node, as a stack would.'),
    mistake: 'newest',
    line: 5,
  });
});

test('a syntax error is a failure', () => {
  const { status, stdout } = check('bfs', 'broken.js');
  expect([status, stdout]).toEqual([1, expect.stringMatching(/^Failed\. SyntaxError on line 1/)]);
});

test("a program's error cannot control the terminal", () => {
  expect(check('bfs', 'escapes.js').stdout).toContain('Error on line 1: \\u001b[2J');
});

test("it checks a lesson's own exercise", () => {
  expect(check('lesson.md#own', 'stack.js').stdout).toBe(
    'Passed. Your function is right on all 33 boards.\n',
  );
});

test.each([
  [['bsf', 'right.js'], 'there is no exercise "bsf". Use bfs, bfs-maze,'],
  [['lesson.md#other', 'right.js'], 'lesson.md: there is no exercise "other". Use own.'],
  [['bfs', 'gone.js'], 'gone.js: there is no such file.'],
  [['bfs', 'large.js'], '200 kB'],
  [['bfs'], 'check needs an exercise and a file'],
])('%s is bad input', (args, words) => {
  const { status, stdout, stderr } = check(...args, '--json');
  expect([status, stdout, stderr]).toEqual([2, '', expect.stringContaining(words)]);
});
