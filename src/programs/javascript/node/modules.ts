// The little of Node that a program which only computes and prints can use.
import type { CallStack } from '../runtime/call-stack.ts';
import { MissingPackage } from '../runtime/errors.ts';
import { makeAssert } from './assert.ts';
import { format, inspectWith, makeConsole } from './console.ts';
import type { Timers } from './timers.ts';

const PATH = '/program.js';
const STANDARD_INPUT: unknown[] = [0, '/dev/stdin'];

export class Modules {
  readonly module: { exports: Record<string, unknown> };
  readonly meta: object;
  /** The names that a program has beside the language's own. */
  readonly globals: Record<string, unknown>;
  readonly #builtIn: Record<string, object>;

  /** `isMain` is false for a program that is imported so that its functions can be called. */
  constructor({ reporter, encoder, errors }: CallStack, timers: Timers, isMain: boolean) {
    const { asModule } = encoder;
    const input = (): never => reporter.halt({ kind: 'input' });
    const output = asModule({ write: (text: unknown) => (reporter.print(String(text)), true) });
    const readsInput = { on: input, once: input, read: input, [Symbol.asyncIterator]: input };
    const queueMicrotask = (run: (...args: unknown[]) => void, ...args: unknown[]): void =>
      void Promise.resolve()
        .then(() => run(...args))
        .catch(errors.fail);
    const process = asModule({
      ...{ stdout: output, stderr: output, env: {}, argv: ['node', isMain ? PATH : '/main.js'] },
      stdin: asModule({ fd: 0, resume() {}, setEncoding() {}, ...readsInput }),
      exit: () => reporter.halt({ kind: 'finished' }),
      nextTick: queueMicrotask,
    });
    const readFileSync = (path: unknown): never => {
      if (STANDARD_INPUT.includes(path)) input();
      const error = new Error(`ENOENT: no such file or directory, open '${path}'`);
      throw Object.assign(error, { code: 'ENOENT' });
    };
    const readline = { createInterface: input };
    this.#builtIn = {
      ...{ process, assert: makeAssert(false), 'assert/strict': makeAssert(true) },
      ...{ readline, 'readline/promises': readline, 'prompt-sync': () => input },
      'readline-sync': { question: input, questionInt: input, prompt: input },
      fs: { readFileSync, readFile: readFileSync },
      util: { format, inspect: inspectWith },
      url: { fileURLToPath: (url: string) => url.replace('file://', '') },
      perf_hooks: { performance: globalThis.performance },
    };

    this.module = asModule({ exports: asModule({}) });
    this.meta = asModule({ url: `file://${PATH}`, filename: PATH, main: isMain });
    const require = Object.assign((name: string) => asModule(this.#require(name)), {
      main: isMain ? this.module : asModule({}),
    });
    const console = asModule(makeConsole((text) => reporter.print(text)));
    this.globals = {
      ...{ console, process, require, module: this.module, exports: this.module.exports },
      ...{ global: globalThis, __filename: PATH, __dirname: '/', prompt: input },
      ...{ queueMicrotask, ...timers.globals },
    };
  }

  namespace(name: string): object {
    const found = this.#require(name);
    return { ...found, default: found };
  }

  async import(name: string): Promise<object> {
    return this.namespace(name);
  }

  #require(name: string): object {
    const plain = String(name).replace(/^node:/, '');
    if (!Object.hasOwn(this.#builtIn, plain)) throw new MissingPackage(String(name));
    return this.#builtIn[plain];
  }
}
