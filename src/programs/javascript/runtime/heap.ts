// Reports how the objects in a trace change. It compares only what it is told may have changed.
import type { Value } from '../../trace.ts';
import { ABSENT, isSame, type Encoder, type Known } from './encoder.ts';
import type { Reporter } from './reporter.ts';
import { indexOf, isObject } from './shapes.ts';

export class Heap {
  readonly #reporter: Reporter;
  readonly #encoder: Encoder;
  /** A list waits for the end of its statement, so that a swap is one change. The numbers count the items at each end that have not changed. */
  readonly #lists = new Map<Known, [head: number, tail: number]>();

  constructor(reporter: Reporter, encoder: Encoder) {
    this.#reporter = reporter;
    this.#encoder = encoder;
  }

  /** Any of an object may have changed, but for so many items at each end of a list. */
  changed(object: unknown, head = 0, tail = 0): void {
    const known = this.#find(object);
    if (!known) return;
    if (known.kind !== 'list') {
      for (const key of [...known.entries.keys(), ...this.#encoder.keysOf(known)])
        this.#compareKey(known, key);
      return;
    }
    this.#wait(known, head, tail);
    if (!ArrayBuffer.isView(object)) return;
    for (const view of this.#encoder.views.get(object.buffer)!)
      if (view !== known) this.#wait(view, 0, 0);
  }

  changedAll(): void {
    for (const { object } of this.#encoder.all) this.changed(object);
  }

  /** A key of a map or a set may have changed. */
  changedKey(object: unknown, key: unknown): void {
    const known = this.#find(object);
    if (known) this.#compareKey(known, key);
  }

  changedProperty(object: object, key: PropertyKey): void {
    const known = this.#find(object);
    if (!known || typeof key === 'symbol') return;
    if (key === 'length' && Array.isArray(object)) return this.changed(object);
    if (known.kind === 'object') return this.#compareKey(known, key);
    const index = indexOf(key);
    if (known.kind === 'list' && index !== undefined)
      this.changed(object, index, Math.max(0, (object as unknown[]).length - 1 - index));
  }

  /** From now on an array is another object in the trace. Says whether variables may still hold the old one. */
  becomesTable(array: unknown[]): boolean {
    if (this.#encoder.tables.has(array)) return false;
    this.flush();
    this.#encoder.tables.add(array);
    if (!this.#encoder.known.delete(array)) return false;
    this.changedAll();
    return true;
  }

  read(from: unknown, key: unknown): void {
    if (!this.#reporter.isOn) return;
    const source = this.#encoder.encode(from);
    if (typeof source === 'string' || Array.isArray(source))
      this.#reporter.emit(['read', source as string, this.#encoder.encode(key)]);
  }

  /** `a[key]`, where a list or a string has numbers for keys and an object has strings. */
  readProperty(from: object | string, key: PropertyKey): void {
    if (!this.#reporter.isOn || typeof key === 'symbol') return;
    this.#encoder.encode(from);
    const kind = typeof from === 'string' ? 'list' : this.#find(from)?.kind;
    const index = kind === 'list' ? indexOf(key) : undefined;
    if (kind === 'object' || index !== undefined) this.read(from, index ?? key);
  }

  /** A map is met only through its own variable, since the tracer's maps pass through `get` too. */
  readKnown(from: unknown, key: unknown): void {
    if (this.#find(from)) this.read(from, key);
  }

  flush(): void {
    if (this.#lists.size === 0) return;
    for (const [known, [head, tail]] of this.#lists) this.#compareList(known, head, tail);
    this.#lists.clear();
  }

  #find(object: unknown): Known | undefined {
    return isObject(object) && this.#reporter.isOn ? this.#encoder.known.get(object) : undefined;
  }

  #wait(known: Known, head: number, tail: number): void {
    const [oldHead, oldTail] = this.#lists.get(known) ?? [head, tail];
    this.#lists.set(known, [Math.min(head, oldHead), Math.min(tail, oldTail)]);
  }

  #compareKey(known: Known, key: unknown): void {
    const { encode } = this.#encoder;
    const [old, found] = [known.entries.get(key), this.#encoder.valueAt(known, key)];
    if (found === ABSENT) {
      if (known.entries.delete(key)) this.#reporter.emit(['delete', known.reference[0], old![0]]);
      return;
    }
    const entry = [old ? old[0] : encode(key), encode(found)] as const;
    if (isSame(old?.[1], entry[1])) return;
    known.entries.set(key, entry);
    this.#reporter.emit(['put', known.reference[0], ...entry]);
  }

  #compareList(known: Known, sureHead: number, sureTail: number): void {
    const [{ encode }, old, list] = [this.#encoder, known.items, known.object as unknown[]];
    const shared = Math.min(old.length, list.length);
    let head = Math.min(sureHead, shared);
    let tail = Math.min(sureTail, shared - head);
    const isKept = (oldIndex: number, index: number): boolean =>
      old[oldIndex] === list[index] || isSame(old[oldIndex], encode(list[index]));
    while (head + tail < shared && isKept(head, head)) head++;
    while (head + tail < shared && isKept(old.length - 1 - tail, list.length - 1 - tail)) tail++;

    const [removed, added] = [old.length - head - tail, [] as Value[]];
    this.#encoder.expect(list.length - head - tail);
    for (let i = head; i < list.length - tail; i++) added.push(encode(list[i]));
    if (removed === 0 && added.length === 0) return;
    if (added.length < 1000) old.splice(head, removed, ...added);
    else known.items = old.slice(0, head).concat(added, old.slice(head + removed));
    this.#reporter.emit(['splice', known.reference[0], head, removed, added]);
  }
}
