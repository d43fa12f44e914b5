import type { Site } from '../instrument/instrumented.ts';
import type { Modules } from '../node/modules.ts';
import { bytesOf } from './allocations.ts';
import type { CallStack } from './call-stack.ts';
import type { PrivateField } from './encoder.ts';
import { Frame } from './frame.ts';
import { Recursion } from './recursion.ts';
import { indexOf, isObject } from './shapes.ts';

type Fields = Record<PropertyKey, unknown>;
type Hook = (value: unknown) => unknown;

// Taken before the built-ins are watched.
const { set: setSloppily, deleteProperty: deleteSloppily } = Reflect;
const NativeProxy = Proxy;

/** What a rewritten program calls, beside the methods of its frames. */
export class Hooks {
  readonly top: Frame;
  readonly sites: readonly Hook[];
  readonly modules: Modules;
  readonly recursion: Recursion;
  readonly #stack: CallStack;

  constructor(stack: CallStack, modules: Modules) {
    this.#stack = stack;
    this.top = stack.top;
    this.modules = modules;
    this.recursion = new Recursion(stack.reporter);
    this.sites = stack.tables.sites.map((site) => {
      if (site.kind === 'size') return this.#size;
      return site.kind === 'private' ? this.#privateField(site) : this.#member(site);
    });
  }

  enter(index: number, parameters: readonly unknown[]): Frame {
    this.recursion.expect();
    const frame = new Frame(this.#stack, this.#stack.tables.functions[index], parameters);
    this.#stack.open(frame);
    return frame;
  }

  /** A class is about to give an object its fields. */
  addsFields(object: object, fields: readonly PrivateField[]): void {
    const { privateFields } = this.#stack.encoder;
    if (fields.length > 0)
      privateFields.set(object, [...(privateFields.get(object) ?? []), ...fields]);
    this.#stack.touch(object);
  }

  readonly #size: Hook = (value) => {
    this.#stack.reporter.allocate(bytesOf(typeof value === 'number' ? { length: value } : value));
    return value;
  };

  #privateField({ isWritten, field }: Site): Hook {
    const { encoder, heap } = this.#stack;
    return (object) => {
      const known = isObject(object) && encoder.known.get(object);
      if (isWritten && isObject(object)) this.#stack.touch(object);
      else if (known && isObject(encoder.valueAt(known, field))) heap.read(object, field);
      return object;
    };
  }

  /** A proxy stands in for the object during one access, and so learns the key and the moment of each write. */
  #member({ kind, isWritten, isStrict }: Site): Hook {
    const { heap, reporter } = this.#stack;
    const traps: ProxyHandler<[Fields]> = {
      get([object], key) {
        const value = object[key];
        if (kind === 'index' || (isObject(value) && Object.hasOwn(object, key)))
          heap.readProperty(object, key);
        return value;
      },
      set: ([object], key, value) => {
        if (kind === 'index' && Array.isArray(object)) this.#beforeIndexing(object, key);
        if (isStrict) object[key] = value;
        else setSloppily(object, key, value);
        heap.changedProperty(object, key);
        return true;
      },
      deleteProperty([object], key) {
        const isGone = isStrict ? delete object[key] : deleteSloppily(object, key);
        heap.changedProperty(object, key);
        return isGone;
      },
    };
    const takesString = kind === 'index' && !isWritten;
    return (object) =>
      (isWritten || reporter.isOn) &&
      (isObject(object) || (takesString && typeof object === 'string'))
        ? new NativeProxy([object as Fields], traps)
        : object;
  }

  #beforeIndexing(array: unknown[], key: PropertyKey): void {
    const isName = typeof key === 'string' && key !== 'length' && indexOf(key) === undefined;
    if (isName && this.#stack.heap.becomesTable(array)) this.#stack.showChangedVariables();
  }
}
