import type { Exercise } from '../../assessment/exercises/definition.ts';
import type { Verdict } from '../../assessment/exercises/verdict.ts';
import type { Program } from '../../programs/job.ts';
import { BrowserSandbox } from '../sandbox/browser-sandbox.svelte.ts';
import type * as Checking from './exercise-checking.ts';

/** A verdict, with the code that it is about. */
interface Checked {
  readonly program: Program;
  readonly verdict: Verdict;
}

type Status = 'idle' | 'checking' | 'stopped' | 'cannotLoad';

/** Checks one exercise's code, one program at a time. */
export class ExerciseChecker {
  readonly sandbox = new BrowserSandbox();
  #status: Status = $state('idle');
  #checked: Checked | undefined = $state.raw();
  #part: typeof Checking | undefined = $state.raw();
  /** Counts up when a check is given up, so that its answer is dropped. */
  #round = 0;
  readonly #exercise: Exercise;

  constructor(exercise: Exercise) {
    this.#exercise = exercise;
  }

  get status(): Status {
    return this.#status;
  }

  get checked(): Checked | undefined {
    return this.#checked;
  }

  /** It has loaded by the time there is a verdict. */
  get part(): typeof Checking | undefined {
    return this.#part;
  }

  /** Gives nothing if the check was stopped, or could not be made. */
  async check(program: Program): Promise<Verdict | undefined> {
    this.stop();
    const round = this.#round;
    this.#status = 'checking';
    const isWanted = (): boolean => round === this.#round;
    try {
      const loading = [
        import('./exercise-checking.ts'),
        this.sandbox.prepare(program.language),
      ] as const;
      [this.#part] = await Promise.all(loading);
      if (!isWanted()) return undefined;
      const verdict = await this.#part.checkExercise(this.#exercise, program, this.sandbox);
      if (!isWanted()) return undefined;
      [this.#status, this.#checked] = ['idle', { program, verdict }];
      return verdict;
    } catch (error) {
      if (!isWanted()) return undefined;
      const isMissing = !this.#part || this.sandbox.failed;
      this.stop();
      if (!isMissing) throw error;
      this.#status = 'cannotLoad';
      return undefined;
    }
  }

  stop(): void {
    this.#round++;
    if (this.#status !== 'checking') return;
    this.#status = 'stopped';
    this.sandbox.stop();
  }

  /** Stops, and forgets the verdict. */
  clear(): void {
    this.stop();
    [this.#status, this.#checked] = ['idle', undefined];
  }
}
