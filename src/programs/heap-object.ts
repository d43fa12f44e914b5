// A program's list, set, map or object, with all of its past.
import type { ObjectKind, Opaque } from './trace.ts';

/** A place in a trace: the index of an event. What holds at a time includes that event's change. */
export type Time = number;

export type Datum = null | boolean | number | string | Opaque | HeapObject;

export interface Splice {
  readonly time: Time;
  readonly index: number;
  readonly removed: readonly Datum[];
  readonly added: readonly Datum[];
}

/** `value` is undefined where the key was deleted. */
export interface Write {
  readonly time: Time;
  readonly key: Datum;
  readonly value: Datum | undefined;
}

/** How many of these, which are in order, have happened by a time. */
export function countBy(changes: readonly { readonly time: Time }[], time: Time): number {
  let [low, high] = [0, changes.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (changes[middle].time <= time) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The number that a value is, with infinity too. */
export function numberOf(datum: Datum | undefined): number | undefined {
  if (typeof datum === 'number') return datum;
  const text = typeof datum === 'object' && datum && 'text' in datum ? datum.text : '';
  if (!/^-?inf(inity)?$/i.test(text)) return undefined;
  return text.startsWith('-') ? -Infinity : Infinity;
}

const FEW_SPLICES = 16;
const SHORT_LIST = 1000;

/** Unlike `splice`, this takes any number of items. */
function replace(items: Datum[], index: number, count: number, added: readonly Datum[]): Datum[] {
  // A queue takes from its front, and `shift` does not move the other items.
  if (index === 0 && count === 1 && added.length === 0)
    return items.length > 0 ? [items.shift()!] : [];
  if (added.length < 1000) return items.splice(index, count, ...added);
  const [removed, after] = [items.slice(index, index + count), items.slice(index + count)];
  items.length = index;
  for (const item of added.concat(after)) items.push(item);
  return removed;
}

export class HeapObject {
  readonly id: number;
  kind: ObjectKind = 'object';
  /** Its class, such as `deque`. */
  type = '';
  /** When it was first seen. */
  born: Time = 0;
  /** The changes to a list since then. */
  readonly splices: Splice[] = [];
  /** Every write to a set, a map or an object. Those that it was born with come first. */
  readonly writes: Write[] = [];
  #byKey: Map<Datum, Write[]> | undefined;
  #first: readonly Datum[] = [];
  /** From `#start` on, a list as it is after the first `#applied` splices. */
  #items: Datum[] = [];
  #start = 0;
  #applied = 0;

  constructor(id: number) {
    this.id = id;
  }

  get isSequence(): boolean {
    return this.kind === 'list' || this.kind === 'tuple';
  }

  /** A sequence's items, a set's members, or the values of a map or an object. The next call may change the array. */
  itemsAt(time: Time): readonly Datum[] {
    if (!this.isSequence)
      return this.entriesAt(time).map(([key, value]) => (this.kind === 'set' ? key : value));
    const wanted = countBy(this.splices, time);
    if (wanted === 0) return this.#first;
    if (this.#applied === 0) this.#items = [...this.#first];
    while (this.#applied !== wanted) {
      const isForward = this.#applied < wanted;
      const { index, removed, added } = this.splices[isForward ? this.#applied++ : --this.#applied];
      const isFar = Math.abs(wanted - this.#applied) > FEW_SPLICES;
      if (isForward) this.#replace(index, removed.length, added, isFar);
      else this.#replace(index, added.length, removed, isFar);
    }
    if (this.#start > 0) this.#items.splice(0, this.#start);
    this.#start = 0;
    return this.#items;
  }

  /** In the order that the keys were added. A sequence's keys are its indexes. */
  entriesAt(time: Time): [key: Datum, value: Datum][] {
    if (this.isSequence) return [...this.itemsAt(time).entries()];
    const entries = new Map<Datum, Datum>();
    const last = Math.max(time, this.born);
    for (const write of this.writes) {
      if (write.time > last) break;
      if (write.value === undefined) entries.delete(write.key);
      else entries.set(write.key, write.value);
    }
    return [...entries];
  }

  /** A negative index counts from the end of a sequence. */
  getAt(key: Datum, time: Time): Datum | undefined {
    if (this.isSequence) return typeof key === 'number' ? this.itemsAt(time).at(key) : undefined;
    const writes = this.#writesByKey().get(key) ?? [];
    return writes[countBy(writes, Math.max(time, this.born)) - 1]?.value;
  }

  begin(time: Time, kind: ObjectKind, type: string, items: Datum[]): void {
    Object.assign(this, { born: time, kind, type });
    if (this.isSequence) this.#first = items;
    else if (kind === 'set') for (const key of items) this.writes.push({ time, key, value: true });
    else
      for (let i = 0; i + 1 < items.length; i += 2)
        this.writes.push({ time, key: items[i], value: items[i + 1] });
  }

  splice(time: Time, index: number, count: number, added: Datum[]): void {
    if (this.splices.length === 0) this.#items = [...this.#first];
    if (this.#applied < this.splices.length) this.itemsAt(time);
    const at = Math.min(index, this.#items.length - this.#start);
    this.splices.push({ time, index: at, removed: this.#replace(at, count, added, true), added });
    this.#applied++;
  }

  /** In a run of many changes, those at the front move `#start` and not every item. */
  #replace(index: number, count: number, added: readonly Datum[], isOneOfMany: boolean): Datum[] {
    if (index > 0 || !isOneOfMany || this.#items.length < SHORT_LIST)
      return replace(this.#items, this.#start + index, count, added);
    const removed = this.#items.slice(this.#start, this.#start + count);
    this.#start += removed.length - added.length;
    if (this.#start < 0) {
      const spare = this.#items.length - this.#start;
      this.#items = Array<Datum>(spare).fill(null).concat(this.#items);
      this.#start += spare;
    }
    added.forEach((item, i) => (this.#items[this.#start + i] = item));
    return removed;
  }

  #writesByKey(): Map<Datum, Write[]> {
    if (this.#byKey) return this.#byKey;
    this.#byKey = new Map();
    for (const write of this.writes) {
      if (this.#byKey.has(write.key)) this.#byKey.get(write.key)!.push(write);
      else this.#byKey.set(write.key, [write]);
    }
    return this.#byKey;
  }
}
