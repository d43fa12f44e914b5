import { untrack } from 'svelte';
import type { Job, ProgramLanguage, Sandbox } from '../../programs/job.ts';
import type { ProgramTrace } from '../../programs/trace.ts';
import { Interpreter, untilAborted } from './interpreter.svelte.ts';
import { runtimeOf, type RuntimeName } from './runtime-files.ts';

/** All the sandboxes of a page share these, so it holds one Python however many exercises it has. */
const INTERPRETERS = {
  python: new Interpreter('python'),
  javascript: new Interpreter('javascript'),
};

export class BrowserSandbox implements Sandbox {
  /** What could not be loaded. The next `prepare` or `run` tries again. */
  failed: RuntimeName | undefined = $state();
  #interpreter = $state.raw(INTERPRETERS.python);
  #tasks = $state(0);
  #stopper = new AbortController();

  get status(): 'idle' | 'loading' | 'running' {
    if (this.#tasks === 0) return 'idle';
    return this.#interpreter.isReady ? 'running' : 'loading';
  }

  /** `fetched` goes from 0 to 1, and then the interpreter starts. */
  get loading(): Readonly<Pick<Interpreter, 'name' | 'fetched'>> | undefined {
    return this.status === 'loading' ? this.#interpreter : undefined;
  }

  /** Rejects if the language cannot be loaded, and with an `AbortError` after `stop`. */
  prepare(language: ProgramLanguage): Promise<void> {
    return this.#use(language, async (interpreter, signal) => {
      await untilAborted(interpreter.start(), signal);
      signal.throwIfAborted();
    });
  }

  /** Loads the language if need be, and rejects only if that fails. */
  run(job: Job): Promise<ProgramTrace> {
    return this.#use(job.language, (interpreter, signal) => interpreter.run(job, signal));
  }

  /** Ends only this sandbox's jobs. An interpreter that is not running one of them stays warm. */
  stop(): void {
    this.#stopper.abort();
    this.#stopper = new AbortController();
  }

  async #use<Result>(
    language: ProgramLanguage,
    task: (interpreter: Interpreter, signal: AbortSignal) => Promise<Result>,
  ): Promise<Result> {
    const [interpreter, { signal }] = [INTERPRETERS[runtimeOf(language)], this.#stopper];
    [this.#interpreter, this.failed] = [interpreter, undefined];
    untrack(() => this.#tasks++);
    try {
      return await task(interpreter, signal);
    } catch (error) {
      if (!signal.aborted) this.failed = interpreter.name;
      throw error;
    } finally {
      this.#tasks--;
    }
  }
}
