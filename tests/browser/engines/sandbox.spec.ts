import { scriptOf } from '../../support/sandbox-page.ts';
import { inPlainWorker, inSandbox, NETWORK, probeOf, startServer } from '../sandbox-probes.ts';
import { expect, inBothOrigins, test } from './harness.ts';

const MISSING_ROW = {
  Chromium: 'Cannot set properties of undefined',
  Firefox: 'grid[0] is undefined',
  WebKit: 'undefined is not an object',
};

let script;
async function openSandbox(user, addressOf) {
  script ??= await scriptOf('tests/browser/sandbox-parts.ts');
  await user.goto(addressOf('index.html'));
  await user.evaluate(
    (text) => document.head.append(Object.assign(document.createElement('script'), { text })),
    script,
  );
  return (...job) => user.evaluate((args) => parts.run(...args), job);
}

inBothOrigins((inCi) => {
  test(
    'a program reaches no server and no storage',
    inCi,
    async ({ user, addressOf, isHosted }, { project }) => {
      await openSandbox(user, addressOf);
      const server = await startServer();
      try {
        expect(await user.evaluate(inSandbox, probeOf(server.address))).toEqual([]);
        expect(server.asked).toEqual([]);
        // A plain worker does reach them, so the probe works in this browser.
        expect(await user.evaluate(inPlainWorker, probeOf(server.address))).toContain('indexedDB');
        // From file://, WebKit lets not even a plain worker's own worker reach it.
        const canNest = isHosted || project.name !== 'WebKit';
        const ways = NETWORK.filter((way) => canNest || way !== 'nested');
        expect([...new Set(server.asked)].sort()).toEqual(ways);
      } finally {
        server.close();
      }
      // A browser may log each request that it blocks.
      (await user.faults()).length = 0;
    },
  );

  test('a program runs, fails and is stopped', inCi, async ({ user, addressOf }, { project }) => {
    const run = await openSandbox(user, addressOf);
    const failing = 'const grid = [];\nasync function f() {\nawait 0;\ngrid[0][0] = 1;\n}\nf();';
    expect((await run('javascript', failing)).ending).toMatchObject({
      message: expect.stringContaining(MISSING_ROW[project.name]),
      line: 4,
    });
    const endless = 'const f = () => [0].forEach(() => { f() }); f()';
    expect((await run('javascript', endless)).ending.limit).toBe('recursion');
    await user.evaluate(() => setTimeout(() => parts.sandbox.stop(), 500));
    expect((await run('javascript', 'eval("for (;;);")')).ending.kind).toBe('stopped');
    expect(await run('typescript', 'console.log([1 as number])')).toMatchObject({
      output: '[ 1 ]\n',
    });
    // Firefox also reports the program's own error as the page's.
    const faults = (await user.faults()).splice(0);
    expect(faults.filter((fault) => !fault.includes(MISSING_ROW.Firefox))).toEqual([]);
  });
});
