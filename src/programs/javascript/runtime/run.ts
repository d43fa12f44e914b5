import { Random } from '../../../core/random.ts';
import type { Argument, Call } from '../../job.ts';
import type { ProgramEnding } from '../../trace.ts';
import { HOOKS, type Instrumented } from '../instrument/instrumented.ts';
import { Modules } from '../node/modules.ts';
import { Timers } from '../node/timers.ts';
import { guardAllocations } from './allocations.ts';
import { CallStack } from './call-stack.ts';
import { FILE_NAME } from './errors.ts';
import { Hooks } from './hooks.ts';
import { watchHost, type Host } from './host.ts';
import type { Reporter } from './reporter.ts';
import { watchBuiltIns } from './watch-built-ins.ts';

const MAY_USE_PROMISES = /async|await|Promise|queueMicrotask|nextTick|modules\.import/;
const evaluate = eval;

function valueOf(argument: Argument): unknown {
  if (typeof argument !== 'object' || argument === null) return argument;
  if ('map' in argument)
    return Object.fromEntries(argument.map.map(([key, value]) => [key, valueOf(value)]));
  return ('list' in argument ? argument.list : argument.tuple).map(valueOf);
}

/** One run of a program. It changes the built-ins, which its caller must put back. */
export class Run {
  readonly #program: Instrumented;
  readonly #stack: CallStack;
  readonly #modules: Modules;
  readonly #timers = new Timers();
  readonly #calls: readonly Call[];
  #host: Host | undefined;
  /** How the top level ended, if it did not finish. */
  #stop: ProgramEnding | undefined;

  constructor(program: Instrumented, calls: readonly Call[], reporter: Reporter) {
    this.#program = program;
    this.#calls = calls;
    this.#stack = new CallStack(program, reporter);
    this.#modules = new Modules(this.#stack, this.#timers, calls.length === 0);
  }

  async toEnd(): Promise<void> {
    const { reporter, errors, top } = this.#stack;
    const random = new Random(1);
    // eslint-disable-next-line no-restricted-properties -- this is what seeds it
    Math.random = () => random.below(2 ** 32) / 2 ** 32;
    guardAllocations(reporter);
    watchBuiltIns(this.#stack);
    if (MAY_USE_PROMISES.test(this.#program.code)) this.#host = watchHost(errors.fail);
    try {
      reporter.isTracing = this.#calls.length === 0;
      top.resume();
      await this.#runTopLevel();
      top.returned(null);
      top.leave();
      for (const [i, call] of this.#calls.entries())
        await this.#call(call, i === this.#calls.length - 1);
      reporter.end({ kind: 'finished' });
    } catch (error) {
      this.#failWith(error);
    }
    // Promises that the ending has rejected are not the next job's.
    await this.#host?.settle();
    this.#host?.release();
  }

  /** The program's own demo may ask for input or fail. Its function is called all the same. */
  async #runTopLevel(): Promise<void> {
    const { reporter } = this.#stack;
    try {
      this.#load();
      await this.#finishWaiting();
    } catch (error) {
      const call = this.#calls.at(-1);
      if (!call) throw error;
      this.#failWith(error);
      await this.#host?.settle();
      const isDemo = ['input', 'error', 'missingPackage'].includes(reporter.ending!.kind);
      if (!isDemo || !this.#find(call.names)) throw error;
      [this.#stop, reporter.ending] = [reporter.ending, undefined];
      this.#timers.clearAll();
    }
  }

  /** The inner function lets the program declare a name of Node's again, as in `const prompt`. */
  #load(): void {
    const { code, isModule, awaitsAtTop } = this.#program;
    const { globals, module } = this.#modules;
    const inner = `${awaitsAtTop ? 'async ' : ''}function () {${code}}`;
    const outer = `(function (${HOOKS}, ${Object.keys(globals)}) {return ${inner};})`;
    const make = evaluate(`${outer}\n//# sourceURL=${FILE_NAME}`);
    const hooks = new Hooks(this.#stack, this.#modules);
    const result = make(hooks, ...Object.values(globals)).call(
      isModule ? undefined : module.exports,
    );
    if (awaitsAtTop) result.catch(this.#failWith);
  }

  async #finishWaiting(): Promise<void> {
    do {
      if (this.#host) await this.#host.settle();
      this.#stack.reporter.assertRunning();
    } while (this.#fireTimer());
  }

  /** It counts as a line, since a timer can repeat a built-in function for ever. */
  #fireTimer(): boolean {
    const hasFired = this.#timers.fireNext();
    if (hasFired) this.#stack.reporter.countLine();
    return hasFired;
  }

  async #call({ names, args }: Call, isLast: boolean): Promise<void> {
    const { reporter, errors, top } = this.#stack;
    const found = this.#find(names);
    reporter.line = undefined;
    if (!found) return reporter.halt({ kind: 'missingFunction', name: names[0] });
    reporter.isTracing = isLast;
    if (isLast) top.showAt(-1);
    try {
      const result = found(...args.map(valueOf));
      if (result instanceof Promise) result.catch(isLast ? this.#failWith : () => {});
      await this.#finishWaiting();
    } catch (error) {
      // The top level may have stopped before it defined that name.
      if (isLast && this.#stop && error instanceof ReferenceError) reporter.end(this.#stop);
      if (isLast) throw error;
      errors.note(error);
    }
    reporter.assertRunning();
  }

  #find(names: readonly string[]): ((...args: unknown[]) => unknown) | undefined {
    const { exports } = this.#modules.module;
    const candidates = [
      ...names.flatMap((name) => [this.#stack.top.valueOf(name)?.value, exports?.[name]]),
      // A function that is all that a program exports needs no name.
      ...[exports, exports?.default].filter((each) => !(each as { name?: string })?.name),
    ];
    return candidates.find((each) => typeof each === 'function') as never;
  }

  /** What the failing line changed before it failed is reported too. */
  readonly #failWith = (error: unknown): void => {
    try {
      this.#stack.errors.note(error);
      this.#stack.flush();
    } catch {
      // A limit was reached, which has ended the program.
    }
    this.#stack.errors.fail(error);
  };
}
