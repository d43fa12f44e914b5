import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ENGLISH } from '../../src/locales/format.ts';
import { TraceCollector, utf8Length } from '../../src/programs/collect-trace.ts';
import { endingMessage } from '../../src/programs/ending.ts';
import { Execution } from '../../src/programs/execution.ts';
import { LIMIT_NAMES, OBJECT_KINDS } from '../../src/programs/trace.ts';

const collector = (more = {}) =>
  new TraceCollector({ language: 'python', source: 'a\nb\nc', ...more });
const chunk = (events, ending?) => JSON.stringify({ events, ending });
const BEGIN = [
  ['call', '', 0],
  ['line', 2],
];

test('chunks are joined, and nothing after the ending counts', () => {
  const trace = collector();
  expect(trace.add(chunk(BEGIN))).toBe('running');
  expect(trace.add(chunk([['print', 'a']], { kind: 'finished', extra: 1 }))).toBe('ended');
  trace.add(chunk([['print', 'b']]));
  expect(trace.finish({ kind: 'stopped' })).toEqual({
    events: [...BEGIN, ['print', 'a']],
    ending: { kind: 'finished' },
  });
});

test("the sandbox's own ending gets the line that was running", () => {
  const trace = collector();
  trace.add(chunk([...BEGIN, ['call', 'f', 1], ['line', 3], ['return', null]]));
  expect(trace.finish({ kind: 'stopped' }).ending).toEqual({ kind: 'stopped', line: 2 });
});

test.each([
  5,
  'null',
  '{"events":',
  '{"events":[["return",1e999]]}',
  chunk({}),
  chunk([['line', 4]]),
  chunk([['line', 1.5]]),
  chunk([['set', 0, 'a', { text: 1 }]]),
  chunk([['set', 0, 'a', { text: '', kind: 'list' }]]),
  chunk([['splice', 1, 0, 0, []]]),
  chunk([['constructor']]),
  chunk([], { kind: 'limit', limit: 'patience' }),
  chunk([], { kind: 'error', name: 'E', message: {} }),
])('%s is refused, and the steps before it are kept', (forged) => {
  const trace = collector();
  trace.add(chunk(BEGIN));
  expect(trace.add(forged)).toBe('refused');
  expect(trace.finish()).toEqual({ events: BEGIN, ending: { kind: 'crashed', line: 2 } });
});

test.each([
  ['lines', [['line', 2]], 2],
  ['output', [['print', 'é'.repeat(200_000)]], 2],
  ['memory', [['set', 0, 'a', '['.repeat(2_500_000)]], 3],
])('the limit on %s holds whatever the tracer does', (limit, events, accepted) => {
  const trace = collector({ maxLines: 3 });
  trace.add(chunk(BEGIN));
  while (trace.add(chunk(events)) === 'running');
  const found = trace.finish();
  expect(found.ending).toEqual({ kind: 'limit', limit, line: 2 });
  expect(found.events).toHaveLength(BEGIN.length + accepted);
});

test('the source is measured in bytes', () => {
  expect(utf8Length('aé€😀')).toBe(10);
  expect(collector({ source: 'é'.repeat(100_000) }).progress).toBe('running');
  expect(collector({ source: 'é'.repeat(100_001) }).finish().ending).toEqual({
    kind: 'limit',
    limit: 'source',
  });
});

test('no forged trace makes reading it throw', () => {
  const small = fc.nat(3);
  const value = fc.oneof(small, fc.tuple(small), fc.constantFrom(null, 'a', { text: 'x' }));
  const kind = (name, ...rest) => fc.tuple(fc.constant(name), ...rest);
  const event = fc.oneof(
    kind('line', fc.constantFrom(1, 2)),
    kind('call', fc.constant('f'), small),
    kind('return', value),
    kind('set', fc.constantFrom(-1, 0, 9), fc.constant('__proto__'), value),
    kind('new', small, fc.constantFrom(...OBJECT_KINDS), fc.constant(''), fc.array(value)),
    kind('splice', small, fc.nat(), fc.nat(), fc.array(value)),
    kind('put', small, value, value),
    kind('delete', small, value),
    kind('read', fc.tuple(small), value),
  );
  const property = fc.property(fc.array(event, { size: 'medium' }), (events) => {
    // Events that are refused are left out, so that long traces get through.
    const accepted = events.reduce(
      (kept, each) =>
        collector().add(chunk([...kept, each])) === 'running' ? [...kept, each] : kept,
      BEGIN,
    );
    const execution = new Execution({ events: accepted, ending: { kind: 'finished' } });
    for (const object of execution.objects.values())
      for (const time of [Infinity, 0]) expect(object.entriesAt(time)).toBeInstanceOf(Array);
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test('each ending is told plainly', () => {
  const told = (ending) => ENGLISH.textOf(endingMessage(ending));
  expect(told({ kind: 'error', name: 'ValueError', message: "'{F}'", line: 4 })).toBe(
    "ValueError on line 4: '{F}'",
  );
  expect(told({ kind: 'error', name: 'AssertionError', message: '' })).toBe('AssertionError.');
  expect(told({ kind: 'input', line: 2 })).toMatch(/^Line 2 asks for input/);
  expect(told({ kind: 'missingPackage', name: 'numpy' })).toMatch(/^The program imports numpy,/);
  expect(
    LIMIT_NAMES.map((limit) => /\d[\d,]* \w+|too deep/.exec(told({ kind: 'limit', limit }))[0]),
  ).toEqual(['200 kB', '1,000,000 lines', '10 seconds', '512 MB', '1 MB', 'too deep']);
});
