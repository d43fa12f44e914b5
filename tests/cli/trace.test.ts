import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';

const cwd = mkdtempSync(join(tmpdir(), 'mazewalk-'));
afterAll(() => rmSync(cwd, { recursive: true }));

function trace(name, content, ...flags) {
  if (content !== undefined) writeFileSync(join(cwd, name), content);
  const args = [resolve('src/cli/bin.js'), 'trace', name, ...flags];
  return spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
}

test('a Python program as Windows saves it gives its visits, method and output', () => {
  const source = `graph = {'É': ['B', 'C'], 'B': ['D'], 'C': ['E'], 'D': [], 'E': []}
queue, seen = ['É'], {'É'}
while queue:
\tnode = queue.pop(0)
\tprint(node, end='')
\tfor other in graph[node]:
\t\tif other not in seen:
\t\t\tseen.add(other)
\t\t\tqueue.append(other)`;
  const bytes = Buffer.from(`\ufeff${source.replaceAll('\n', '\r\n')}`, 'utf16le');
  expect(JSON.parse(trace('MY BFS.PY', bytes, '--json').stdout)).toEqual({
    visits: ['É', 'B', 'C', 'D', 'E'],
    method: 'bfs',
    output: 'ÉBCDE',
  });
});

test('a program that fails still gives what was found, and cannot control the terminal', () => {
  const source = 'console.log("\\x1b[2J\\x9b");\nthrow new Error("\\x07")';
  expect(trace('fails.js', source)).toMatchObject({
    status: 0,
    stdout: '\\u001b[2J\\u009b\n\nNo search was recognised.\nError on line 2: \\u0007\n',
  });
  const { stdout } = trace('fails.js', source, '--json');
  expect(stdout).toMatch(/^[ -~]+\n$/);
  expect(JSON.parse(stdout)).toEqual({
    visits: null,
    method: null,
    output: '\x1b[2J\x9b\n',
    error: 'Error on line 2: \x07',
  });
});

test.each([
  ['none.py', undefined, /no such file/],
  ['a.java', 'class A {}', /\.py/],
  ['long.py', '#'.repeat(200_001), /200/],
  ['wrong.ts', 'let a = 1\nlet b = ;', /SyntaxError on line 2/],
])('%s is bad input', (name, content, reason) => {
  const { status, stdout, stderr } = trace(name, content);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toContain(`mazewalk: ${name}: `);
  expect(stderr).toMatch(reason);
});
