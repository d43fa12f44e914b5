// What kind of thing a value is, found without running any of the program's code.
import type { ObjectKind } from '../../trace.ts';

export const isObject = (value: unknown): value is object =>
  typeof value === 'object' && value !== null;

export const isTypedArray = (value: unknown): value is Uint8Array =>
  ArrayBuffer.isView(value) && !(value instanceof DataView);

/** The number that a property key is, if an array would take it as an index. */
export function indexOf(key: PropertyKey): number | undefined {
  const index = typeof key === 'symbol' ? NaN : Number(key);
  return index >>> 0 === index && String(index) === key ? index : undefined;
}

export function classNameOf(object: object): string | undefined {
  for (let up = Object.getPrototypeOf(object); up; up = Object.getPrototypeOf(up)) {
    const name = Object.getOwnPropertyDescriptor(up, 'constructor')?.value?.name;
    if (typeof name === 'string' && name) return name;
  }
  return undefined;
}

/** Only the class. Nothing here reads the clock. */
export const DateClass = globalThis.Date;

const CLOSED = [DateClass, RegExp, Error, Promise, WeakMap, WeakSet, ArrayBuffer, DataView];
const ITERATOR = Object.getPrototypeOf(Object.getPrototypeOf([].values()));

/** Undefined for an object whose content cannot be listed. */
export function kindOf(object: object): ObjectKind | undefined {
  if (Array.isArray(object) || isTypedArray(object)) return 'list';
  if (object instanceof Map) return 'map';
  if (object instanceof Set) return 'set';
  const isIterator = Object.prototype.isPrototypeOf.call(ITERATOR, object);
  return isIterator || CLOSED.some((type) => object instanceof type) ? undefined : 'object';
}
