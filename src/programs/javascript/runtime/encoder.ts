// Turns a program's values into a trace's, and reports each object when it is first met.
import type { ObjectKind, Opaque, Reference, Value } from '../../trace.ts';
import { inspect } from '../node/inspect.ts';
import type { Reporter } from './reporter.ts';
import { classNameOf, isObject, kindOf } from './shapes.ts';

export type PrivateField = readonly [name: string, read: () => unknown];

/** An object, with its content as the trace has it so far. */
export interface Known {
  readonly object: object;
  readonly reference: Reference;
  readonly kind: ObjectKind;
  items: Value[];
  readonly entries: Map<unknown, readonly [key: Value, value: Value]>;
}

/** A string that grows at every line would otherwise be sent whole at every line. */
const LONGEST_STRING = 10_000;
const CHARACTERS_PER_ITEM = 12;
const UNDEFINED: Opaque = { text: 'undefined' };
const ACCESSOR = Symbol('getter');
const { get: mapGet, has: mapHas, keys: mapKeys } = Map.prototype;
const { has: setHas, keys: setKeys } = Set.prototype;

/** What `valueAt` gives for a key that is not there. */
export const ABSENT = Symbol('absent');

export function isSame(a: Value | undefined, b: Value | undefined): boolean {
  return a === b || (isObject(a) && isObject(b) && 'text' in a && 'text' in b && a.text === b.text);
}

export class Encoder {
  readonly known = new WeakMap<object, Known>();
  readonly all: Known[] = [];
  /** Arrays that the program indexes by names, as in `seen['A'] = true`. They are reported as objects. */
  readonly tables = new WeakSet<object>();
  /** Looking into a proxy would run the program's traps. */
  readonly proxyTargets = new WeakMap<object, object>();
  readonly privateFields = new WeakMap<object, readonly PrivateField[]>();
  /** The typed arrays on each buffer. */
  readonly views = new WeakMap<object, Known[]>();
  readonly #modules = new WeakSet<object>([globalThis, Math, JSON]);
  readonly #reporter: Reporter;
  #reported = 0;

  constructor(reporter: Reporter) {
    this.#reporter = reporter;
  }

  /** Keeps an object that belongs to the host, such as `process`, out of the trace. */
  readonly asModule = <Module extends object>(module: Module): Module => {
    this.#modules.add(module);
    return module;
  };

  /** It reports new objects in a loop, since a linked list can be longer than the call stack. */
  readonly encode = (value: unknown): Value => {
    const encoded = this.#name(value);
    while (this.#reported < this.all.length) this.#report(this.all[this.#reported++]);
    return encoded;
  };

  /** Makes sure that so many items can be reported, before any is read. */
  expect(items: number): void {
    this.#reporter.expect(items * CHARACTERS_PER_ITEM);
  }

  keysOf({ object, kind }: Known): unknown[] {
    if (kind !== 'object') return [...(kind === 'map' ? mapKeys : setKeys).call(object as never)];
    const hidden = this.privateFields.get(object) ?? [];
    return [...Object.keys(object), ...hidden.map(([name]) => name)];
  }

  valueAt({ object, kind }: Known, key: unknown): unknown {
    if (kind === 'set') return setHas.call(object, key) || ABSENT;
    if (kind === 'map') return mapHas.call(object, key) ? mapGet.call(object, key) : ABSENT;
    const property = Object.getOwnPropertyDescriptor(object, key as string);
    if (property?.enumerable) return 'value' in property ? property.value : ACCESSOR;
    const field = this.privateFields.get(object)?.find(([name]) => name === key);
    try {
      return field ? field[1]() : ABSENT;
    } catch {
      // Its class has not come to this field yet.
      return ABSENT;
    }
  }

  #name(value: unknown): Value {
    switch (typeof value) {
      case 'boolean':
        return value;
      case 'number':
        return Number.isFinite(value) ? value : { text: String(value) };
      case 'undefined':
        return UNDEFINED;
      case 'string':
        return this.#nameString(value);
      case 'function':
        return { text: inspect(value, -1), isCode: true };
      case 'object':
        return value && (this.known.get(value)?.reference ?? this.#meet(value));
      default:
        return { text: value === ACCESSOR ? '[Getter]' : inspect(value) };
    }
  }

  #nameString(text: string): Value {
    if (text.length <= LONGEST_STRING) {
      this.#reporter.expect(text.length);
      return text;
    }
    // Slicing makes the engine write out a string that it had only joined.
    if (text.length > LONGEST_STRING * 1000) this.#reporter.allocate(2 * text.length);
    return { text: `${inspect(text.slice(0, 60))}…` };
  }

  #meet(object: object): Value {
    if (this.proxyTargets.has(object)) return this.#name(this.proxyTargets.get(object));
    if (this.#modules.has(object)) return { text: '[Module]', isCode: true };
    const kind = this.tables.has(object) ? 'object' : kindOf(object);
    if (!kind) return { text: inspect(object, 0) };
    const reference = [this.all.length + 1] as const;
    const known: Known = { object, reference, kind, items: [], entries: new Map() };
    this.known.set(object, known);
    this.all.push(known);
    if (ArrayBuffer.isView(object))
      this.views.set(object.buffer, [...(this.views.get(object.buffer) ?? []), known]);
    return reference;
  }

  #report(known: Known): void {
    const { object, reference, kind, entries } = known;
    const items: Value[] = [];
    if (kind === 'list') {
      const list = object as unknown[];
      this.expect(list.length);
      for (let i = 0; i < list.length; i++) known.items[i] = items[i] = this.#name(list[i]);
    } else {
      const keys = this.keysOf(known);
      this.expect(keys.length);
      for (const key of keys) {
        const value = this.valueAt(known, key);
        if (value === ABSENT) continue;
        const entry = [this.#name(key), this.#name(value)] as const;
        entries.set(key, entry);
        items.push(...(kind === 'set' ? [entry[0]] : entry));
      }
    }
    this.#reporter.emit(['new', reference[0], kind, classNameOf(object) ?? 'Object', items]);
  }
}
