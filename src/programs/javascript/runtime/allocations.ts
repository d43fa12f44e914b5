// A script cannot cap its memory. So each built-in that can take much of it in one line is counted before it runs.
import { TYPED_ARRAYS, wrapConstructor, wrapMethods } from './realm.ts';
import type { Reporter } from './reporter.ts';
import { isObject } from './shapes.ts';

const ITEM = 8;
const CHARACTER = 2;
const ENTRY = 40;
/** A map or a set that is smaller than this is not counted as it grows. */
const LARGE = 4096;

/* eslint-disable-next-line @typescript-eslint/no-explicit-any -- a method can be called on anything */
type Estimate = (self: any, args: any[]) => number;

/** Roughly what a shallow copy of a value takes. */
export function bytesOf(value: unknown): number {
  if (typeof value === 'string' || Array.isArray(value) || ArrayBuffer.isView(value))
    return ITEM * (value as unknown[]).length;
  if (value instanceof Map || value instanceof Set) return ITEM * value.size;
  if (!isObject(value)) return 0;
  const length = Object.getOwnPropertyDescriptor(value, 'length')?.value;
  return typeof length === 'number' ? ITEM * length : ENTRY * Object.keys(value).length;
}

const sum = (values: unknown[], bytes: (value: unknown) => number): number =>
  values.reduce((total: number, value) => total + bytes(value), 0);
const bytesOfList = (value: unknown): number => (Array.isArray(value) ? ITEM * value.length : ITEM);
const bytesOfText = (value: unknown): number =>
  CHARACTER * (typeof value === 'string' ? value.length : 1);

export function guardAllocations(reporter: Reporter): void {
  const before = (holder: object, names: readonly string[], estimate: Estimate): void =>
    wrapMethods(
      holder,
      names,
      (native) =>
        function (...args) {
          reporter.allocate(estimate(this, args));
          return native.apply(this, args);
        },
    );
  /** For a method whose result is at most a few times as large as what is already counted. */
  const after = (holder: object, names: readonly string[]): void =>
    wrapMethods(
      holder,
      names,
      (native) =>
        function (...args) {
          const result = native.apply(this, args);
          reporter.allocate(typeof result === 'string' ? bytesOfText(result) : bytesOf(result));
          return result;
        },
    );

  const lists = Array.prototype;
  before(lists, ['fill', 'keys', 'entries', 'map', 'toSorted', 'toReversed', 'with'], bytesOf);
  before(lists, ['concat'], (list, args) => bytesOf(list) + sum(args, bytesOfList));
  before(lists, ['flat'], (list) => (Array.isArray(list) ? sum(list, bytesOfList) : 0));
  before(lists, ['join'], (list) => bytesOf(list) / ITEM);
  after(lists, ['slice', 'filter', 'flatMap', 'join']);
  after(String.prototype, ['toUpperCase', 'toLowerCase', 'replace', 'replaceAll']);
  after(Object, ['values', 'entries']);
  after(JSON, ['stringify']);
  before(Array, ['from'], (_, args) => bytesOf(args[0]));
  before(String.prototype, ['repeat'], (text, args) => bytesOfText(text) * args[0]);
  before(String.prototype, ['padStart', 'padEnd'], (_, args) => CHARACTER * args[0]);
  before(String.prototype, ['split'], (text, args) => (args[0] === '' ? bytesOf(text) : 0));
  before(globalThis, ['structuredClone'], (_, args) => bytesOf(args[0]));
  before(JSON, ['parse'], (_, args) => bytesOf(args[0]));
  for (const holder of [Map.prototype, Set.prototype])
    before(holder, ['add', 'set'], ({ size }) => (size % LARGE === LARGE - 1 ? LARGE * ENTRY : 0));

  for (const type of [...TYPED_ARRAYS, ArrayBuffer])
    wrapConstructor(type, ([size], make) => {
      const length = typeof size === 'number' ? size : bytesOf(size) / ITEM;
      reporter.allocate(length * ('BYTES_PER_ELEMENT' in type ? type.BYTES_PER_ELEMENT : 1));
      return make();
    });
}
