// Gives a program's errors the message and the line that they would have had without the hooks.
import type { ProgramEnding } from '../../trace.ts';
import type { Site } from '../instrument/instrumented.ts';
import { inspect } from '../node/inspect.ts';
import type { Reporter } from './reporter.ts';

/** The program's name in a stack trace. */
export const FILE_NAME = 'mazewalk-program.js';
const LINE_IN_STACK = /mazewalk-program\.js:(\d+)/;

/** An engine quotes the code that failed, and so quotes a hook in place of what it wraps. */
const QUOTED_HOOK =
  /\$mazewalk\.sites\[(\d+)\](?:\(\.\.\.\)| is not a function or its return value)?/g;
const TOO_LARGE = /^Invalid string length|allocation (failed|size overflow)|maximum size exceeded/;

export class MissingPackage extends Error {
  readonly code = 'MODULE_NOT_FOUND';
  readonly package: string;

  constructor(name: string) {
    super(`Cannot find module '${name}'`);
    this.package = name;
  }
}

export class Errors {
  readonly #sites: readonly Site[];
  readonly #reporter: Reporter;
  #last: { readonly error: unknown; readonly line: number | undefined } | undefined;

  constructor(sites: readonly Site[], reporter: Reporter) {
    this.#sites = sites;
    this.#reporter = reporter;
  }

  /** Called before the program can see an error, while the line that threw it is still known. */
  note(error: unknown): unknown {
    if (this.#reporter.ending || (this.#last && this.#last.error === error)) return error;
    const message = error instanceof Error ? String(error.message) : '';
    const isEngines = error instanceof RangeError || (error as Error)?.name === 'InternalError';
    // No regular expression here: V8 crashes if it compiles one while the stack is full.
    const isTooDeep = message.startsWith('Maximum call stack') || message === 'too much recursion';
    if (isEngines && isTooDeep) this.#reporter.stopAt('recursion');
    if (isEngines && TOO_LARGE.test(message)) this.#reporter.stopAt('memory');

    const fixed = message.replace(QUOTED_HOOK, (_, index) => this.#sites[index].text);
    if (fixed !== message) (error as Error).message = fixed;
    // Only the stack knows which line of a longer statement failed.
    const inStack = error instanceof Error && LINE_IN_STACK.exec(String(error.stack));
    this.#last = { error, line: inStack ? Number(inStack[1]) : this.#reporter.line };
    return error;
  }

  /** The same value may be thrown again, from another line. */
  forget(): void {
    this.#last = undefined;
  }

  /** Ends the program with an error that it did not catch. */
  readonly fail = (error: unknown): void => {
    try {
      this.note(error);
      if (!this.#reporter.ending)
        this.#reporter.end({ ...endingOf(error), line: this.#last!.line });
    } catch {
      // The error was a limit, or showing it ran code of the program that failed too.
      this.#reporter.end({ kind: 'error', name: 'Error', message: '' });
    }
  };
}

function endingOf(error: unknown): ProgramEnding {
  if (error instanceof MissingPackage) return { kind: 'missingPackage', name: error.package };
  if (!(error instanceof Error))
    return { kind: 'error', name: 'Uncaught', message: inspect(error) };
  return { kind: 'error', name: String(error.name), message: String(error.message) };
}
