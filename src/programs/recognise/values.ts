// Looks inside the values of a program.
import { HeapObject, type Datum, type Time, type Write } from '../heap-object.ts';

/** The fields or indexes that lead from a value to a part of it. */
export type Field = readonly (string | number)[];

const DEEPEST_FIELD = 3;
const MOST_PARTS = 12;
/** Of a sequence, only so many items from the start, and the last, are tried as fields. */
const FIRST_ITEMS = 5;

export const isObject = (datum: unknown): datum is HeapObject => datum instanceof HeapObject;

export const isScalar = (datum: unknown): datum is number | string =>
  typeof datum === 'number' || typeof datum === 'string';

export const isNothing = (datum: Datum | undefined): boolean =>
  datum === null || (typeof datum === 'object' && 'text' in datum && datum.text === 'undefined');

export function fieldOf(datum: Datum | undefined, field: Field, time: Time): Datum | undefined {
  let part = datum;
  for (const key of field) {
    if (isObject(part)) part = part.getAt(key, time);
    // A path may be a string of one-letter names.
    else part = typeof part === 'string' && key === -1 ? part.at(-1) : undefined;
  }
  return part;
}

/** The value itself and its parts, the outermost first. */
export function fieldsOf(datum: Datum, time: Time): Field[] {
  const fields: Field[] = [[]];
  for (const field of fields) {
    if (field.length === DEEPEST_FIELD) break;
    for (const key of keysOf(fieldOf(datum, field, time), time)) fields.push([...field, key]);
  }
  return fields;
}

export function keysOf(datum: Datum | undefined, time: Time): (string | number)[] {
  if (!isObject(datum) || datum.kind === 'set') return [];
  if (datum.isSequence) return [...datum.itemsAt(time).slice(0, FIRST_ITEMS).keys(), -1];
  if (datum.writes[MOST_PARTS * 2]?.time <= Math.max(time, datum.born)) return [];
  const keys = datum.entriesAt(time).map(([key]) => key);
  return keys.filter((key) => typeof key === 'string').slice(0, MOST_PARTS);
}

/** The same for two values that name the same node. JavaScript writes `1` as `'1'`, and `[1, 2]` as `'1,2'`. */
export function nodeKey(datum: Datum | undefined, time: Time): string | undefined {
  if (isScalar(datum)) return String(datum);
  if (!isObject(datum)) return undefined;
  const items = datum.isSequence ? datum.itemsAt(time) : [];
  return items.length > 1 && items.length < 5 && items.every(isScalar)
    ? items.join()
    : `object ${datum.id}`;
}

/** Every value that an object has held under each key. A list that changes its length gives only its new items. */
export function writesTo(object: HeapObject): readonly Write[] {
  if (!object.isSequence) return object.writes;
  const { born } = object;
  const writes: Write[] = object.itemsAt(born).map((value, key) => ({ time: born, key, value }));
  for (const { time, index, removed, added } of object.splices)
    added.forEach((value, i) => {
      if (value !== removed[i]) writes.push({ time, key: index + i, value });
    });
  return writes;
}

/** Several variables as one value, so that fields can be looked for among them. */
export function recordOf(variables: readonly [string, Datum][], time: Time): HeapObject {
  const record = new HeapObject(-1);
  record.begin(time, 'object', '', variables.flat());
  return record;
}

export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (groups.has(key)) groups.get(key)!.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export const byTime = (one: { time: Time }, other: { time: Time }): number => one.time - other.time;

/** Programs round costs in their own ways, such as 1.414 for a diagonal. */
export const isClose = (one: number, other: number): boolean =>
  one === other || Math.abs(one - other) < 1e-6;
