import { expect, test } from 'vitest';
import { HeapObject } from '../../src/programs/heap-object.ts';
import { writeValue } from '../../src/timeline/programs/notation.ts';
import { wrap, wrapWithin } from '../../src/timeline/programs/wrapping.ts';
import { HighlightedSource } from '../../src/ui/program/highlighted-source.ts';

function object(kind, type, ...items) {
  const made = new HeapObject(0);
  made.begin(0, kind, type, items);
  return made;
}
const cell = (row, column) => object('tuple', 'tuple', row, column);
const range = (length) => Array.from({ length }, (_, i) => i);

test.each([
  [object('list', 'list', null, true, 1.5, { text: 'inf' }), '[None, True, 1.5, inf]'],
  [object('tuple', 'tuple', 'a'), "('a',)"],
  [object('set', 'set'), 'set()'],
  [object('map', 'dict', cell(0, 1), object('set', 'set', 2)), '{(0, 1): {2}}'],
  [object('list', 'deque', "it's", 'a\n"\'\\'), `deque(["it's", 'a\\n"\\'\\\\'])`],
  [object('object', 'Node', 'at', cell(1, 2), 'parent', null), 'Node(at=(1, 2), parent=None)'],
])('Python writes %#', (value, text) => {
  expect(writeValue(value, 0, 'python', 80)).toBe(text);
});

test.each([
  [object('list', 'Array', null, true, { text: 'undefined' }), '[null, true, undefined]'],
  [object('set', 'Set', 'a'), "Set {'a'}"],
  [object('map', 'Map', 'a', 1), "Map {'a' => 1}"],
  [object('object', 'Object', 'a', 1, '0,1', 2), "{a: 1, '0,1': 2}"],
  [object('object', 'Node', 'x', 1), 'Node {x: 1}'],
])('JavaScript writes %#', (value, text) => {
  expect(writeValue(value, 0, 'javascript', 80)).toBe(text);
});

test('a long value keeps both its ends, and one that holds itself ends', () => {
  expect(writeValue(object('list', 'list', ...range(5000)), 0, 'python', 24)).toBe(
    '[0, 1, 2, …, 4998, 4999]',
  );
  expect(writeValue('x'.repeat(999), 0, 'python', 12)).toBe("'xxxxxxxxx…'");
  const loop = object('list', 'list', 1);
  loop.splice(1, 1, 0, [loop]);
  expect(writeValue(loop, 1, 'python', 80)).toBe('[1, [...]]');
  expect(writeValue(loop, 1, 'javascript', 80)).toBe('[1, [Circular]]');
});

test('a value that is wide and deep stays within the room that it is given', () => {
  let value = cell(0, 0);
  for (let depth = 0; depth < 2000; depth++)
    value = object('list', 'list', ...Array(50).fill(value));
  for (const room of [20, 80, 4000])
    expect(writeValue(value, 0, 'python', room).length).toBeLessThanOrEqual(room);
});

test('the source keeps its text and its line numbers, and a string may span lines', () => {
  const lines = ['def f():', '\t"""one', 'two"""', '', '\treturn 1  # <b>'];
  const block = new HighlightedSource({ language: 'python', source: lines.join('\r\n') }).block(0);
  expect(block.map((tokens) => tokens.map(({ text }) => text).join(''))).toEqual(
    lines.map((line) => line.replace('\t', '    ')),
  );
  expect(block.map((tokens) => tokens.flatMap(({ kind }) => kind || []))).toEqual([
    ['keyword'],
    ['indent', 'string'],
    ['string'],
    [],
    ['indent', 'keyword', 'literal', 'comment'],
  ]);
});

test('a value wraps between its items, and not inside a string or a cell', () => {
  expect(wrap("g = {'A': (1, 0), 'B, C': 4, 'D': (2, 2)}", 17)).toEqual([
    "g = {'A': (1, 0), ",
    "'B, C': 4, ",
    "'D': (2, 2)}",
  ]);
  expect(wrap('x'.repeat(9), 4)).toEqual(['xxxx', 'xxxx', 'x']);
});

test('an entry that is cut short keeps its node, and the whole fits its lines', () => {
  const path = object('list', 'list', ...range(9).map((i) => cell(i, i)));
  const heap = object(
    'list',
    'list',
    ...range(6).map((i) => object('tuple', 'tuple', 5, 1, cell(i, 7), path)),
  );
  for (const most of [2, 4]) {
    const lines = wrapWithin((room) => writeValue(heap, 0, 'python', room), 30, most);
    expect(lines.length).toBeLessThanOrEqual(most);
    for (const line of lines) expect(line.trimEnd().length).toBeLessThanOrEqual(30);
    expect(lines.join('')).toMatch(/^\[\(5, 1, \(0, 7\), /);
  }
});
