import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  MOST_POINTS,
  MOST_TASKS,
  readSuspendData,
  writeSuspendData,
} from '../../src/storage/suspend-data.ts';
import { builtInTasks, noise } from '../support/scorm.ts';

const TASKS = [
  { name: 'bfs/player-guess', kind: 'prediction', max: 5, base: 'p1' },
  { name: 'bfs/check-memory', kind: 'check', max: 1, base: 'c1' },
  { name: 'bfs/player-last', kind: 'challenge', max: 3, base: 'h1' },
  { name: 'bfs/exercise-bfs', kind: 'exercise', max: 5 },
  { name: 'волна/read', max: 0 },
];
const CODE = { language: 'python', source: 'print("é 迷路")\n' };
const IDS = { attempt: '3w5e11264sgsf', browser: '3w5e11264sgsf' };
const WORK = {
  ...IDS,
  done: ['волна/read', 'bfs/exercise-bfs', 'bfs/check-memory'],
  marks: {
    'bfs/player-guess': {
      score: 1,
      max: 5,
      answers: { kind: 'prediction', base: 'p1', tries: [7, null, 'shown'] },
    },
    'bfs/check-memory': { score: 0, max: 1, answers: { kind: 'check', base: 'c1', tries: [0, 1] } },
    'bfs/player-last': {
      score: 0,
      max: 3,
      answers: { kind: 'challenge', base: 'h1', changes: [4, 9], wasShown: true },
    },
    'bfs/exercise-bfs': { score: 5, max: 5, answers: { kind: 'exercise', ...CODE } },
  },
  drafts: { 'bfs/exercise-bfs': [{ language: 'javascript', source: '// soon' }, CODE] },
};
const FROZEN = readFileSync('tests/storage/fixtures/suspend-data-1.txt', 'utf8').trim();

test('version 1 opens whole', () => expect(readSuspendData(FROZEN, TASKS)).toEqual(WORK));

test('what is written opens in a course whose tasks were added to and reordered', () => {
  const changed = [{ name: 'new/check-a', kind: 'check', max: 1 }, ...TASKS.toReversed()];
  expect(readSuspendData(writeSuspendData(WORK, TASKS).text, changed)).toEqual(WORK);
});

test('a task that has gone is left out, and one that asks something else keeps only its tick', () => {
  const { done, marks } = readSuspendData(FROZEN, [{ ...TASKS[1], base: 'c2' }, TASKS[2]]);
  expect(done).toEqual(['bfs/check-memory']);
  expect(Object.keys(marks)).toEqual(['bfs/player-last']);
});

test.each([
  ['fits', CODE.source],
  ['does not fit', noise(9000)],
])('a changed exercise loses its score, if its code %s', (_, source) => {
  const [name, task] = [TASKS[3].name, { ...TASKS[3], base: 'e1' }];
  const mark = { score: 5, max: 5, base: 'e1', answers: { kind: 'exercise', ...CODE, source } };
  const work = { ...IDS, done: [name], marks: { [name]: mark }, drafts: {} };
  const { text } = writeSuspendData(work, [task]);
  expect(readSuspendData(text, [task]).marks[name]).toMatchObject({ score: 5, base: 'e1' });
  expect(readSuspendData(text, [{ ...task, base: 'e2' }]).marks).toEqual({});
});

test('text that is cut short or changed is refused, and a later version is recognised', () => {
  for (let at = 4; at < FROZEN.length; at++) {
    expect(readSuspendData(FROZEN.slice(0, at), TASKS)).toBeUndefined();
    const changed = FROZEN.slice(0, at) + (FROZEN[at] === 'a' ? 'b' : 'a') + FROZEN.slice(at + 1);
    expect(readSuspendData(changed, TASKS)).toBeUndefined();
  }
  expect(readSuspendData('mw2.anything', TASKS)).toBe('newer');
});

const BUILT_IN = builtInTasks();
const node = fc.nat(999);
const answersTo = ({ kind, max, base = 'zzzzzzz' }) =>
  ({
    prediction: fc.record({
      base: fc.constant(base),
      tries: fc.array(fc.oneof(node, fc.constantFrom('shown', null)), {
        minLength: max,
        maxLength: max,
      }),
    }),
    check: fc.record({
      base: fc.constant(base),
      tries: fc.array(fc.nat(4), { minLength: 1, maxLength: 5 }),
    }),
    challenge: fc.record({
      base: fc.constant(base),
      changes: fc.array(node, { maxLength: 20 }),
      wasShown: fc.boolean(),
    }),
    exercise: fc.record({
      language: fc.constant('python'),
      source: fc
        .tuple(fc.nat(1500), fc.integer({ min: 1 }))
        .map(([length, seed]) => noise(length, seed)),
    }),
  })[kind].map((answers) => ({ ...answers, kind }));

test('every tick, score and first try of the built-in course fits, and code that does not is named', () => {
  const everyMark = fc.record(
    Object.fromEntries(
      BUILT_IN.map((task) => [
        task.name,
        fc.record({
          score: fc.nat(task.max),
          max: fc.constant(task.max),
          answers: answersTo(task),
        }),
      ]),
    ),
  );
  const names = BUILT_IN.map(({ name }) => name);
  fc.assert(
    fc.property(everyMark, fc.shuffledSubarray(names), (marks, done) => {
      const { text, codeLeftOut } = writeSuspendData({ ...IDS, done, marks, drafts: {} }, BUILT_IN);
      expect(text).toMatch(/^[A-Za-z0-9._-]{1,4096}$/);
      const read = readSuspendData(text, BUILT_IN);
      expect(read.done).toEqual(done);
      for (const name of names) {
        const { score, max } = marks[name];
        expect(read.marks[name]).toEqual(codeLeftOut.includes(name) ? { score, max } : marks[name]);
      }
      expect(codeLeftOut.filter((name) => !name.includes('/exercise-'))).toEqual([]);
    }),
    { seed: 20, numRuns: 25 },
  );
});

test('the largest course that is allowed keeps every tick and score', () => {
  const tasks = Array.from({ length: MOST_TASKS }, (_, i) => ({
    name: `l/p${i}`,
    kind: 'prediction',
    max: MOST_POINTS,
  }));
  const marks = Object.fromEntries(
    tasks.map(({ name, max }, i) => [
      name,
      { score: max - i, max, answers: { kind: 'prediction', base: noise(20, i + 1), tries: [i] } },
    ]),
  );
  const { text } = writeSuspendData({ ...IDS, done: Object.keys(marks), marks, drafts: {} }, tasks);
  expect(text.length).toBeLessThanOrEqual(4096);
  const read = readSuspendData(text, tasks);
  expect(read.done).toEqual(Object.keys(marks));
  expect(tasks.map(({ name }) => read.marks[name].score)).toEqual(
    tasks.map((_, i) => MOST_POINTS - i),
  );
});

test.each([
  [true, { score: 0, max: 3 }],
  [false, undefined],
])(
  'a challenge with no room for its board is closed only if it was shown (%s)',
  (wasShown, mark) => {
    const changes = [...noise(9000)].map((letter) => letter.charCodeAt(0));
    const marks = {
      'bfs/player-last': {
        score: 0,
        max: 3,
        answers: { kind: 'challenge', base: 'h1', changes, wasShown },
      },
    };
    const { text } = writeSuspendData({ ...WORK, marks }, TASKS);
    expect(readSuspendData(text, TASKS).marks['bfs/player-last']).toEqual(mark);
  },
);
