// What a program did, as JSON. Python and JavaScript give the same events.

/** An object, by its id. Equal Python tuples of numbers and strings may share one id. */
export type Reference = readonly [id: number];

/** A value that is only shown, such as a function, `undefined`, `inf` or `Infinity`. */
export interface Opaque {
  readonly text: string;
  /** A function, a class or a module, which a list of variables leaves out. */
  readonly isCode?: true;
}

export type Value = null | boolean | number | string | Reference | Opaque;

/** A deque, a `queue.Queue` and a typed array are lists. A JavaScript object literal is an `object`. */
export const OBJECT_KINDS = ['list', 'tuple', 'set', 'map', 'object'] as const;
export type ObjectKind = (typeof OBJECT_KINDS)[number];

/**
 * A change is reported after the line that made it, and before the next `line`, `call` or `return`.
 * An object is `new` before any other event names it. Only the items of a `new` may name a later one.
 */
export type TraceEvent =
  /** The top frame is about to run this line, counted from 1. A loop's line is reported on each round. */
  | readonly ['line', line: number]
  /** Begins a frame, and is followed by a `set` for each parameter. The first frame has no name, unless the job made a call. */
  | readonly ['call', name: string, line: number]
  /** Ends the top frame, also when it throws or yields. */
  | readonly ['return', value: Value]
  /** A variable has a new value. `depth` is the place of its frame, from 0. A global of a called program has -1. */
  | readonly ['set', depth: number, name: string, value: Value]
  | readonly ['unset', depth: number, name: string]
  /** The items of a map or an object are key, value, key, value. A namedtuple is an object. */
  | readonly ['new', id: number, kind: ObjectKind, type: string, items: readonly Value[]]
  /** Replaces so many items of a list. Unchanged items at either end are left out. */
  | readonly ['splice', id: number, index: number, count: number, items: readonly Value[]]
  /** A set's member is a key with the value `true`. A key that is already there is given as it first was. */
  | readonly ['put', id: number, key: Value, value: Value]
  | readonly ['delete', id: number, key: Value]
  /** `a[key]`, `a.get(key)`, or a field that holds an object. Of a string, only one character by its index. */
  | readonly ['read', from: Reference | string, key: Value]
  | readonly ['print', text: string];

export const LIMIT_NAMES = ['source', 'lines', 'time', 'memory', 'output', 'recursion'] as const;
export type LimitName = (typeof LIMIT_NAMES)[number];

/** `line` is the program's own line at which it ended, if that is known. */
export type ProgramEnding = { readonly line?: number } & (
  | { readonly kind: 'finished' }
  /** In the language's own words, as in `KeyError` and `'F'`. */
  | { readonly kind: 'error'; readonly name: string; readonly message: string }
  | { readonly kind: 'limit'; readonly limit: LimitName }
  | { readonly kind: 'input' }
  | { readonly kind: 'missingPackage'; readonly name: string }
  /** The job called a function that the program lacks. */
  | { readonly kind: 'missingFunction'; readonly name: string }
  | { readonly kind: 'stopped' }
  /** The interpreter died, or sent something that is not a trace. */
  | { readonly kind: 'crashed' }
);

export interface ProgramTrace {
  readonly events: readonly TraceEvent[];
  readonly ending: ProgramEnding;
}
