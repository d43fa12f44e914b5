import { expect, test } from 'vitest';
import { ProgramRunner } from '../../src/ui/code/program-runner.svelte.ts';

const [FIRST, SECOND] = ['1', '2'].map((source) => ({ language: 'python', source }));
const settled = () => new Promise((resolve) => setTimeout(resolve));

/** A sandbox whose loading and jobs end when the test says so. */
function setUp() {
  const [loads, jobs] = [[], []];
  const sandbox = {
    prepare: () => new Promise((resolve, reject) => loads.push({ resolve, reject })),
    run: ({ source }) =>
      new Promise((resolve) =>
        jobs.push({ source, end: (kind, events = []) => resolve({ events, ending: { kind } }) }),
      ),
    stop: () => jobs.forEach(({ end }) => end('stopped')),
  };
  return { loads, jobs, runner: new ProgramRunner(sandbox) };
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

async function whileReading() {
  const parts = setUp();
  const running = parts.runner.run(FIRST);
  parts.loads[0].resolve();
  await settled();
  parts.jobs[0].end('finished', [['call', '', 0], ...Array(20_000).fill(['line', 1])]);
  while (parts.runner.phase === 'running') await Promise.resolve();
  expect([parts.runner.phase, parts.runner.runOf(FIRST)]).toEqual(['reading', undefined]);
  return { ...parts, running };
}

test('a long run is given out once it has been read, also with no worker', async () => {
  const { runner, running } = await whileReading();
  const { execution, long } = await running;
  expect([runner.phase, execution.steps.length, long.reading.traced.lastStep]).toEqual([
    'idle',
    20_000,
    20_000,
  ]);
});

test('Stop gives up the reading of a long run', async () => {
  const { runner, running } = await whileReading();
  runner.stop();
  expect([runner.phase, runner.failure.id]).toEqual(['idle', 'programRunner.stoppedReading']);
  expect([await running, runner.runOf(FIRST)]).toEqual([undefined, undefined]);
});

test('a second Run takes the place of a run that is being read', async () => {
  const { runner, running } = await whileReading();
  void runner.run(SECOND);
  expect([await running, runner.phase]).toEqual([undefined, 'loading']);
});
