// The oracle runs a program's lines one at a time, untraced, and copies all its data after each.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Execution } from '../../../src/programs/execution.ts';
import { HeapObject } from '../../../src/programs/heap-object.ts';
import { traced } from './traced.ts';

const NAMES = ['a', 'b', 'grid', 'map', 'set', 'o', 'bytes', 'half', 'box', 'n', 'table'];
const SETUP = `
class Base { constructor(into) { into.base = this; } }
class Box extends Base {
  #items = []; #count = 0; late = 1;
  add(x) { this.#items.push(x); this.#count++; }
  set first(x) { [this.#items, this.#count] = [[x], 1]; }
  get hidden() { return { '#items': this.#items, '#count': this.#count }; }
}
var a = [3, 1, 2], b = a, grid = [[0, 0], [0, 0]], map = new Map(), set = new Set(), o = { list: [] };
var bytes = new Uint8Array(4), half = bytes.subarray(2), box = new Box({}), n = 0, table = [];
var same = (x) => { return x; }, add = set.add.bind(set), push = [].push;
function* each(x) { yield x; a.push(x); }`.replaceAll('\n', ' ');

/** `V` stands for a value, and `I` for a small index. */
const LINES = [
  ...['a.push(V, V)', 'a.pop()', 'b.shift()', 'a.unshift(V)', 'a.splice(I, I, V)', 'a.reverse()'],
  ...['a[I] = V', 'a.length = I', 'delete a[I]', 'a.fill(V, I)', 'a.copyWithin(0, I)', 'b = [V]'],
  ...[
    '[a[0], b[I]] = [b[I], a[0]]',
    '[a, b] = [b, a]',
    'a.push(b.shift())',
    'a[a.length] = a.pop()',
  ],
  ...['a.sort((x, y) => (typeof x).length - (typeof y).length)', 'a = a.concat([V]).slice(I)'],
  ...[
    'push.call(a, V)',
    'push.apply(o.list, [V, V])',
    'Reflect.apply(push, b, [V])',
    'a["push"](V)',
  ],
  ...['a.push(same(V))', 'a[I] = same(b.pop())', 'a.push(...each(V))', 'o.list = a', 'grid[1] = b'],
  ...['grid[0][I] = V', 'grid.at(-1)?.push(V)', 'grid.forEach((row) => row.pop())', 'n++', 'n = V'],
  ...['grid.forEach((row) => { row.push(V); })', 'for (o.k of [V, V]) n = o.k', 'o[I] ??= V'],
  ...[
    'map.set(V, V)',
    'map.delete(V)',
    'map.clear()',
    'map.set(I, []).get(I)?.push?.(V)',
    'add(V)',
  ],
  ...['map.delete(I), map.set(I, V)', 'set.delete(V)', 'set.clear()', 'a.forEach(set.add, set)'],
  ...['o.x = V', 'delete o.x', 'o.y = o.z = { up: V }', 'o.y && (o.y.up = V)', 'delete o?.y?.up'],
  ...[
    'Object.assign(o, { x: V })',
    'Reflect.set(a, I, V)',
    '({ p: o.x, ...o.y } = { p: V, q: V })',
  ],
  ...[
    "Object.defineProperty(o, 'x', { value: V, enumerable: true, configurable: true, writable: true })",
  ],
  ...['bytes[I] += 200', 'half[0]++', 'half.set([I, I])', 'bytes.sort()', 'bytes.fill(I, I)'],
  ...['box.add(V)', 'box.first = V', 'box = new Box(o)', "table['k' + I] = V", 'o.table = table'],
  'try { a.push(V), o.no.no } catch {}',
];
/** One of these makes the tracer compare everything, which would hide a miss in the lines above. */
const HIDDEN_CHANGES = [
  ...["eval('o.x = a[I] = 5')", 'new Proxy(o, {}).x = V', 'with (o) list = [V]'],
  ...['new DataView(bytes.buffer).setUint8(I, 7)', 'delete o?.list[I]'],
];
const VALUES = ['0', '1', "'A'", 'null', 'undefined', 'NaN', 'a', 'o', 'map', '[1]', '{ r: 1 }'];

const lineFrom = (texts) =>
  fc
    .tuple(fc.constantFrom(...texts), fc.array(fc.nat(1000), { minLength: 4, maxLength: 4 }))
    .map(([text, picks]) => {
      let used = 0;
      const pick = (mark) =>
        mark === 'I' ? picks[used++] % 4 : VALUES[picks[used++] % VALUES.length];
      return `${text.replace(/\b[VI]\b/g, pick)};`;
    });

/** Numbers each object as it is met, so that sharing and cycles are compared too. */
function copy(roots, entriesOf, textOf) {
  const seen = [];
  function visit(value) {
    const entries = entriesOf(value);
    if (!entries) return textOf(value);
    if (seen.includes(value)) return `#${seen.indexOf(value)}`;
    seen.push(value);
    return entries.map((entry) => entry.map(visit));
  }
  return roots.map(visit);
}

const byKey = (entries) => entries.toSorted(([x], [y]) => (x < y ? -1 : 1));

function realEntries(value) {
  if (typeof value !== 'object' || !value) return undefined;
  if (value instanceof Set) return [...value].map((key) => [key, true]);
  if (value instanceof Map) return [...value];
  if ('length' in value && !Object.keys(value).some((key) => key.startsWith('k')))
    return [...Array.from(value).entries()];
  return byKey(Object.entries({ ...value, ...value.hidden }));
}

function snapshots(lines) {
  const copies = [];
  const note = (values) => copies.push(copy(values, realEntries, String));
  new Function('note', [SETUP, ...lines].map((each) => `${each} note([${NAMES}]);`).join('\n'))(
    note,
  );
  return copies;
}

function tracedCopy(execution, time) {
  const variables = new Map(execution.frames[0].variablesAt(time));
  function entriesOf(datum) {
    if (!(datum instanceof HeapObject)) return undefined;
    return datum.kind === 'object' ? byKey(datum.entriesAt(time)) : datum.entriesAt(time);
  }
  const roots = NAMES.map((name) => variables.get(name));
  return copy(roots, entriesOf, (datum) => datum?.text ?? String(datum));
}

test.each([
  ['hooks follow', LINES, 150],
  ...HIDDEN_CHANGES.map((text) => [text, [text, 'a.push(V)'], 2]),
])('after every line, the trace holds what the program holds: %s', async (_, texts, numRuns) => {
  const line = lineFrom(texts);
  const property = fc.asyncProperty(fc.array(line, { minLength: 12 }), async (lines) => {
    const trace = await traced([SETUP, ...lines, 'n;'].join('\n'));
    expect(trace.ending).toEqual({ kind: 'finished' });
    const execution = new Execution(trace);
    const begins = (number) =>
      execution.steps.find((step) => step.line === number && !step.frame.caller).time;
    const expected = snapshots(lines);
    expect(expected.map((_, i) => tracedCopy(execution, begins(i + 2)))).toEqual(expected);
  });
  await fc.assert(property, { seed: 1, numRuns });
});
