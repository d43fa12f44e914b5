// A program's list, set, map or object, with all of its past.
import { SplicedList } from './spliced-list.ts';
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

/** To go further back than this, it is quicker to begin again. */
const MOST_UNDONE = 200;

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
  /** A list as it is after the first `#applied` splices. It is made once the list has changed. */
  #items: SplicedList<Datum> | undefined;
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
    if (this.#applied - wanted > Math.min(wanted, MOST_UNDONE)) this.#rewind();
    for (; this.#applied > wanted; this.#applied--) {
      const { index, removed, added } = this.splices[this.#applied - 1];
      this.#items!.splice(index, added.length, removed);
    }
    for (; this.#applied < wanted; this.#applied++) {
      const { index, removed, added } = this.splices[this.#applied];
      this.#items!.splice(index, removed.length, added);
    }
    return this.#items!.toArray();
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

  /** Only while the trace is being read, in the order of time. */
  splice(time: Time, index: number, count: number, added: Datum[]): void {
    const items = (this.#items ??= new SplicedList(this.#first));
    const at = Math.min(index, items.length);
    this.splices.push({ time, index: at, removed: items.splice(at, count, added), added });
    this.#applied++;
  }

  #rewind(): void {
    this.#items = new SplicedList(this.#first);
    this.#applied = 0;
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
