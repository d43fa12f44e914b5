// Changes the built-in objects for one job, and puts them back after it.
import { DateClass } from './shapes.ts';

/* eslint-disable-next-line @typescript-eslint/no-explicit-any -- a wrapper takes whatever its method does */
export type Method = (this: any, ...args: any[]) => unknown;

export const TYPED_ARRAYS = [
  ...[Int8Array, Uint8Array, Uint8ClampedArray, Int16Array, Uint16Array, Int32Array, Uint32Array],
  ...[Float32Array, Float64Array, BigInt64Array, BigUint64Array],
];
export const TypedArray = Object.getPrototypeOf(Uint8Array);

const CLASSES = [
  ...[Object, Function, Array, String, Number, Boolean, Symbol, BigInt, Map, Set, WeakMap, WeakSet],
  ...[DateClass, RegExp, Promise, Error, TypeError, RangeError, ArrayBuffer, TypedArray],
  ...TYPED_ARRAYS,
];
const ITERATORS = [[], new Map(), new Set()].map((each) => Object.getPrototypeOf(each.values()));
const SHARED: object[] = [
  ...[globalThis, Math, JSON, Reflect, ...ITERATORS],
  ...CLASSES.flatMap((type) => [type, type.prototype]),
];

const { defineProperty, deleteProperty, getOwnPropertyDescriptor, isExtensible, ownKeys } = Reflect;
const { is } = Object;

/** Returns a function that undoes every later change to the built-ins, and says whether it could. */
export function saveBuiltIns(): () => boolean {
  const saved = SHARED.map((object) => {
    const properties = Object.create(null);
    for (const key of ownKeys(object)) properties[key] = getOwnPropertyDescriptor(object, key);
    return properties;
  });
  // It calls no method, since the program may have replaced any.
  return () => {
    let isWhole = true;
    for (let i = 0; i < SHARED.length; i++) isWhole = restore(SHARED[i], saved[i]) && isWhole;
    return isWhole;
  };
}

function restore(object: object, saved: Record<PropertyKey, PropertyDescriptor>): boolean {
  let isWhole = isExtensible(object);
  const keys = ownKeys(object);
  for (let i = 0; i < keys.length; i++)
    if (!saved[keys[i]]) isWhole = deleteProperty(object, keys[i]) && isWhole;
  const oldKeys = ownKeys(saved);
  for (let i = 0; i < oldKeys.length; i++) {
    const old = saved[oldKeys[i]];
    const now = getOwnPropertyDescriptor(object, oldKeys[i]);
    if (!now || !is(now.value, old.value) || now.get !== old.get || now.writable !== old.writable)
      isWhole = defineProperty(object, oldKeys[i], old) && isWhole;
  }
  return isWhole;
}

/** Replaces these methods, so it makes no difference how the program reaches them. */
export function wrapMethods(
  holder: object,
  names: readonly string[],
  wrap: (native: Method) => Method,
): void {
  for (const name of names) {
    const native = (holder as Record<string, Method | undefined>)[name];
    if (!native) continue;
    const wrapper = wrap(native);
    defineProperty(wrapper, 'name', { value: native.name });
    defineProperty(holder, name, { value: wrapper, writable: true, configurable: true });
  }
}

/** `observe` gets the arguments of each `new`, and a function that makes the object. */
export function wrapConstructor(
  type: Method | (new (...args: never[]) => object),
  observe: (args: unknown[], make: () => object) => object,
): void {
  const wrapper = new Proxy(type, {
    construct: (_, args, target) => observe(args, () => Reflect.construct(type, args, target)),
  });
  defineProperty(globalThis, type.name, { value: wrapper });
  if (type.prototype) defineProperty(type.prototype, 'constructor', { value: wrapper });
}
