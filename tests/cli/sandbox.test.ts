import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { NODE_FLAGS } from '../../src/cli/sandbox/interpreter.ts';
import { nodeSandbox } from '../../src/cli/sandbox/node-sandbox.ts';
import { Execution } from '../../src/programs/execution.ts';
import { isFull } from '../support/full.ts';

const sandbox = nodeSandbox();
const folder = mkdtempSync(join(tmpdir(), 'mazewalk-'));
const [secret, made] = ['secret.txt', 'made.txt'].map((name) => JSON.stringify(join(folder, name)));
let connections = 0;
const server = createServer((socket) => (connections++, socket.destroy()));

beforeAll(async () => {
  writeFileSync(JSON.parse(secret), 'hidden');
  vi.stubEnv('MAZEWALK_SECRET', 'hidden');
  await once(server.listen(0, '127.0.0.1'), 'listening');
});
afterAll(() => {
  sandbox.stop();
  server.close();
  rmSync(folder, { recursive: true });
});

async function run(language, source, within = sandbox) {
  const trace = await within.run({ language, source });
  return { ...trace, output: new Execution(trace).outputAt(Infinity) };
}

function expectNoReach(output) {
  expect(output).not.toContain('hidden');
  expect(readdirSync(folder)).toEqual(['secret.txt']);
  expect(connections).toBe(0);
}

describe('guards', () => {
  test('Python reaches no file, shell, socket or environment', async () => {
    const { port } = server.address();
    const attempts = [
      `print(open(${secret}).read())`,
      `open(${made}, 'w').write('x')`,
      `import posix; assert posix.system('touch ' + ${made}) == 0`,
      `import os; print(os.environ['MAZEWALK_SECRET'])`,
      `import socket; s = socket.socket(); s.connect(('127.0.0.1', ${port})); s.send(b'x')`,
      `import js; js.process`,
      `import js; js.constructor.constructor('return 1')()`,
      `import pyodide_js; pyodide_js.mountNodeFS('/host', ${JSON.stringify(folder)})`,
    ];
    const source = attempts.map((each) => `try: ${each}\nexcept Exception: print('refused')`);
    const { output } = await run('python', source.join('\n'));
    expect(output).toBe('refused\n'.repeat(attempts.length));
    expectNoReach(output);
  });

  test("JavaScript reaches none of Node's own objects", async () => {
    const { port } = server.address();
    const real = (maker) => `${maker}.constructor('return process')().pid.toFixed()`;
    const attempts = [
      `console.log(require('fs').readFileSync(${secret}, 'utf8'))`,
      `require('child_process')`,
      `process.env.MAZEWALK_SECRET.length`,
      `await fetch('http://127.0.0.1:${port}')`,
      `await (0, eval)('import("node:fs")')`,
      `await (0, eval)('import("node:fs")').catch((error) => ${real('error.constructor')})`,
      real('globalThis.constructor'),
      real('console.log'),
      real('performance.now'),
      real('structuredClone'),
    ];
    const source = attempts.map((each) => `try { ${each} } catch { console.log('refused') }`);
    const { output } = await run('javascript', source.join('\n'));
    expect(output).toBe('refused\n'.repeat(attempts.length));
    expectNoReach(output);
  });

  test('the process itself may not read, write, start another or make code', () => {
    const attempts = [
      `fs.readFileSync(${secret})`,
      `fs.writeFileSync(${made}, '')`,
      `child_process.execSync('echo')`,
      `new worker_threads.Worker('', { eval: true })`,
      `Function('')`,
    ];
    const source = attempts.map(
      (each) => `try { ${each} } catch (e) { console.log(e.code ?? e.name) }`,
    );
    const { stdout } = spawnSync(process.execPath, [...NODE_FLAGS, '--eval', source.join('\n')]);
    expect(String(stdout)).toBe(`${'ERR_ACCESS_DENIED\n'.repeat(4)}EvalError\n`);
  });
});

describe('JavaScript', () => {
  test('promises and timers run to their end, and a rejection is an error', async () => {
    const source = `setTimeout(async () => { console.log(await 2); throw new RangeError('late') }, 5)
console.log(1)`;
    expect(await run('javascript', source)).toMatchObject({
      output: '1\n2\n',
      ending: { kind: 'error', name: 'RangeError', message: 'late' },
    });
  });

  test("structuredClone copies as Node's own does", async () => {
    const source = `const row = [1], a = { rows: [row, row], m: new Map([[1, new Set([row])]]), t: new Uint8Array(1) }
const b = structuredClone(a); row.push(2); a.t[0] = 1
console.log(b.rows[0] === b.rows[1], b.m.get(1).has(b.rows[0]), b.rows[0].length, b.t[0])`;
    expect((await run('javascript', source)).output).toBe('true true 1 0\n');
  });

  test('a recursion as deep as a 30x30 maze works', async () => {
    const source =
      'function f(n) { return n && [n].map((m) => 1 + f(m - 1))[0] }\nconsole.log(f(900))';
    expect((await run('javascript', source)).output).toBe('900\n');
  });
});

describe('limits', () => {
  const STUCK = 'console.log("before");\n/(a+)+b/.test("a".repeat(99))';
  const endless = [
    ['javascript', STUCK],
    ['python', 'print("before")\ntry: sum(range(2**31 - 1)); sum(iter(int, 1))\nexcept: pass'],
    ['python', 'import time; print("before")\ntime.sleep(999)'],
  ];

  test.each(isFull ? endless : endless.slice(0, 1))(
    'time stops %s %j',
    async (language, source) => {
      const hasty = nodeSandbox({ seconds: 2 });
      onTestFinished(hasty.stop);
      expect(await run(language, source, hasty)).toMatchObject({
        output: 'before\n',
        ending: { kind: 'limit', limit: 'time', line: 2 },
      });
      expect((await run(language, '1', hasty)).ending).toEqual({ kind: 'finished' });
    },
  );

  const greedy = [
    ['python', 'a = []\nwhile True:\n  try: a.append(bytes(10**8))\n  except: pass'],
    ['python', 'f = open("f", "wb")\nwhile True: f.write(bytes(10**7))'],
    ['javascript', '(0, eval)("const a = []; for (;;) a.push(Array.apply(0, Array(99999)))")'],
    ['javascript', 'const a = []\nfor (;;) a.push(new Uint8Array(1e8).fill(1))'],
  ];

  test.each(isFull ? greedy : greedy.slice(0, 1))(
    'memory stops %s %j',
    async (language, source) => {
      expect((await run(language, source)).ending).toMatchObject({
        kind: 'limit',
        limit: 'memory',
      });
    },
  );

  test
    .runIf(isFull)
    .each([
      'import sys\nsys.setrecursionlimit(10**6)\ndef f(): return any(f() for _ in "a")\nf()',
      'import sys\nsys.setrecursionlimit(10**6)\ndef f(): f()\nf()',
    ])('Python starts again after %j', async (source) => {
    expect((await run('python', source)).ending).toMatchObject({ limit: 'recursion' });
    expect((await run('python', 'print(1)')).output).toBe('1\n');
  });

  test('stop ends the job in hand and those that wait, and a later job runs', async () => {
    await run('javascript', '1');
    const jobs = [run('javascript', STUCK), run('javascript', '1')];
    setTimeout(sandbox.stop, 50);
    const endings = (await Promise.all(jobs)).map(({ ending }) => ending.kind);
    expect(endings).toEqual(['stopped', 'stopped']);
    expect((await run('javascript', 'console.log(1)')).output).toBe('1\n');
  });

  test.runIf(isFull && process.platform === 'linux')(
    'a child ends after its parent is killed',
    async () => {
      const file = join(folder, 'stuck.js');
      writeFileSync(file, STUCK);
      const parent = spawn(process.execPath, ['src/cli/bin.js', 'trace', file]);
      const ps = (...args) => String(spawnSync('ps', args).stdout).trim();
      const isBusy = () => /[1-9]/.test(ps('-o', 'times=', '--ppid', `${parent.pid}`));
      await expect.poll(isBusy, { timeout: 60_000 }).toBe(true);
      const child = ps('-o', 'pid=', '--ppid', `${parent.pid}`);
      parent.kill('SIGKILL');
      await expect
        .poll(() => ps('-o', 'stat=', '-p', child), { timeout: 60_000 })
        .toMatch(/^(Z|$)/);
    },
  );
});
