// A rewritten program, and the tables to which its hooks refer by index.

/** The name by which a rewritten program reaches its `Hooks`. Every name that is added begins with it. */
export const HOOKS = '$mazewalk';

/** A declared variable. It can be seen between these offsets in the source. */
export interface Binding {
  readonly name: string;
  readonly start: number;
  readonly end: number;
}

export interface FunctionInfo {
  readonly name: string;
  readonly line: number;
  readonly parameters: readonly Binding[];
  /** For a callback with an expression body, the line of that body. */
  readonly callbackLine?: number;
}

/** An expression whose value goes through a hook: the object of a member, what is spread, or the `n` of `Array(n)`. */
export interface Site {
  readonly kind: 'index' | 'field' | 'private' | 'size';
  readonly isWritten: boolean;
  readonly isStrict: boolean;
  /** Its source, for error messages. */
  readonly text: string;
  /** The name of a private field. */
  readonly field?: string;
}

export interface Tables {
  readonly bindings: Binding[];
  readonly functions: FunctionInfo[];
  readonly sites: Site[];
  /** It may change an object where no hook sees it, as `eval` can, so every object is compared at every line. */
  hidesChanges: boolean;
}

export interface Instrumented extends Tables {
  /** The body of a function. Each line of the source keeps its number. */
  readonly code: string;
  readonly isModule: boolean;
  readonly awaitsAtTop: boolean;
}
