import { expect, test } from 'vitest';
import { ProgramRunner } from '../../src/ui/code/program-runner.svelte.ts';

const [FIRST, SECOND] = ['1', '2'].map((source) => ({ language: 'python', source }));
const settled = () => new Promise((resolve) => setTimeout(resolve));

/** A sandbox whose loading and jobs end when the test says so. */
function setUp() {
  const [loads, jobs, paints] = [[], [], []];
  const sandbox = {
    prepare: () => new Promise((resolve, reject) => loads.push({ resolve, reject })),
    run: ({ source }) =>
      new Promise((resolve) =>
        jobs.push({ source, end: (kind, events = []) => resolve({ events, ending: { kind } }) }),
      ),
    stop: () => jobs.forEach(({ end }) => end('stopped')),
  };
  return {
    loads,
    jobs,
    paints,
    runner: new ProgramRunner(sandbox, () => new Promise((resolve) => paints.push(resolve))),
  };
}

test('a run is given out only for its own text and language', async () => {
  const { loads, jobs, runner } = setUp();
  const running = runner.run(FIRST);
  loads[0].resolve();
  await settled();
  jobs[0].end('finished');
  const run = await running;
  expect(run.execution.ending.kind).toBe('finished');
  const asked = [{ ...FIRST }, SECOND, { ...FIRST, language: 'javascript' }];
  expect(asked.map((program) => runner.runOf(program))).toEqual([run, undefined, undefined]);
});

test('Stop while loading acts at once, and the program never starts', async () => {
  const { loads, jobs, runner } = setUp();
  const running = runner.run(FIRST);
  runner.stop();
  expect(runner.phase).toBe('idle');
  loads[0].resolve();
  expect([await running, jobs]).toEqual([undefined, []]);
});

test('a second Run takes the place of the first, and Stop keeps its run', async () => {
  const { loads, jobs, runner } = setUp();
  const first = runner.run(FIRST);
  loads[0].resolve();
  await settled();
  const second = runner.run(SECOND);
  expect([await first, runner.phase]).toEqual([undefined, 'loading']);
  loads[1].resolve();
  await settled();
  runner.stop();
  expect(await second).toMatchObject({
    program: SECOND,
    execution: { ending: { kind: 'stopped' } },
  });
  expect(jobs.map(({ source }) => source)).toEqual(['1', '2']);
});

test('a language that cannot be loaded leaves it ready to try again', async () => {
  const { loads, runner } = setUp();
  const running = runner.run(FIRST);
  loads[0].reject(new Error('offline'));
  expect([await running, runner.phase]).toEqual([undefined, 'idle']);
});

test.each([false, true])(
  'a long run is read only after the page has said so (given up: %s)',
  async (isGivenUp) => {
    const { loads, jobs, paints, runner } = setUp();
    const running = runner.run(FIRST);
    loads[0].resolve();
    await settled();
    jobs[0].end('finished', Array(60_000).fill(['line', 1]));
    await settled();
    expect([runner.phase, runner.runOf(FIRST)]).toEqual(['reading', undefined]);
    if (isGivenUp) runner.reset();
    paints[0]();
    expect([(await running)?.program, runner.phase]).toEqual([
      isGivenUp ? undefined : FIRST,
      'idle',
    ]);
  },
);
