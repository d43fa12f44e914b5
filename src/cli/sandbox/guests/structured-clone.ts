/** Programs copy their mazes with this. Node's own would give them objects from outside the sandbox. */
export function structuredClone(original: unknown): unknown {
  const copies = new Map<object, object>();

  function emptyCopy(value: object): object {
    if (Array.isArray(value)) return new Array(value.length);
    if (value instanceof Map) return new Map();
    if (value instanceof Set) return new Set();
    const isBuiltFromItself =
      ArrayBuffer.isView(value) || value instanceof Date || value instanceof RegExp;
    return isBuiltFromItself ? Reflect.construct(value.constructor, [value]) : {};
  }

  function clone(value: unknown): unknown {
    if (typeof value === 'function' || typeof value === 'symbol') {
      const error = new Error(`A ${typeof value} could not be cloned.`);
      throw Object.assign(error, { name: 'DataCloneError' });
    }
    if (typeof value !== 'object' || value === null) return value;
    if (copies.has(value)) return copies.get(value);
    const copy = emptyCopy(value);
    copies.set(value, copy);
    if (copy instanceof Map)
      for (const [key, item] of value as typeof copy) copy.set(clone(key), clone(item));
    else if (copy instanceof Set) for (const item of value as typeof copy) copy.add(clone(item));
    else for (const [key, item] of Object.entries(value)) Reflect.set(copy, key, clone(item));
    return copy;
  }

  return clone(original);
}
