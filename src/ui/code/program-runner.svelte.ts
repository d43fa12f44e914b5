import { msg } from '../../locales/code.ts';
import type { Message } from '../../locales/message.ts';
import { Execution } from '../../programs/execution.ts';
import type { Program, ProgramLanguage, Sandbox } from '../../programs/job.ts';
import type { Hints } from '../../programs/recognise/recognition.ts';
import { LongTrace } from '../program/long-trace.ts';

export interface ProgramRun {
  readonly program: Program;
  readonly execution: Execution;
  readonly long?: LongTrace;
}

type LoadingSandbox = Sandbox & { prepare(language: ProgramLanguage): Promise<void> };

/** In events. A longer trace would hold up the page if it were read at once. */
const LONG_TRACE = 10_000;

/** Runs one program at a time, and gives out a run only for the very text that made it. */
export class ProgramRunner {
  phase: 'idle' | 'loading' | 'running' | 'reading' = $state('idle');
  /** Why the last attempt gave no run. */
  failure: Message | undefined = $state.raw();
  #last: ProgramRun | undefined = $state.raw();
  /** Counts the attempts, so that one that was given up cannot end a later one. */
  #attempt = 0;
  readonly #sandbox: LoadingSandbox;
  #long: LongTrace | undefined;

  constructor(sandbox: LoadingSandbox) {
    this.#sandbox = sandbox;
  }

  runOf({ language, source }: Program): ProgramRun | undefined {
    const { program } = this.#last ?? {};
    return program?.language === language && program.source === source ? this.#last : undefined;
  }

  /** Gives undefined if it was given up, or could not start. A long trace is read with the `hints`. */
  async run({ language, source }: Program, hints: Hints = {}): Promise<ProgramRun | undefined> {
    this.reset();
    const [attempt, program] = [this.#attempt, { language, source }];
    this.phase = 'loading';
    const trace = await this.#sandbox.prepare(language).then(
      () => {
        if (attempt !== this.#attempt) return undefined;
        this.phase = 'running';
        return this.#sandbox.run(program);
      },
      // The sandbox itself shows what it could not load.
      () => undefined,
    );
    if (attempt !== this.#attempt) return undefined;
    if (trace && trace.events.length >= LONG_TRACE)
      return this.#readLong(program, new LongTrace(trace, source), hints);
    this.phase = 'idle';
    return (this.#last = trace && { program, execution: new Execution(trace) });
  }

  async #readLong(
    program: Program,
    long: LongTrace,
    hints: Hints,
  ): Promise<ProgramRun | undefined> {
    [this.phase, this.#long] = ['reading', long];
    await long.read(hints);
    if (long !== this.#long) return undefined;
    this.phase = 'idle';
    return (this.#last = { program, execution: long.execution, long });
  }

  /** A program that has begun keeps its steps so far. */
  stop(): void {
    if (this.phase === 'running') this.#sandbox.stop();
    const { phase } = this;
    if (phase !== 'loading' && phase !== 'reading') return;
    this.reset();
    this.failure = msg(
      phase === 'loading' ? 'programRunner.stoppedEarly' : 'programRunner.stoppedReading',
    );
  }

  /** Gives up the attempt in hand, and forgets the last run. */
  reset(): void {
    this.#attempt++;
    if (this.phase !== 'idle') this.#sandbox.stop();
    this.#long?.cancel();
    this.phase = 'idle';
    this.#last = this.#long = this.failure = undefined;
  }
}
