import { msg } from '../../locales/code.ts';
import type { Message } from '../../locales/message.ts';
import { Execution } from '../../programs/execution.ts';
import type { Program, ProgramLanguage, Sandbox } from '../../programs/job.ts';

export interface ProgramRun {
  readonly program: Program;
  readonly execution: Execution;
}

type LoadingSandbox = Sandbox & { prepare(language: ProgramLanguage): Promise<void> };

/** In events. A longer trace holds up the page while it is read. */
const LONG_TRACE = 50_000;

/** Runs one program at a time, and gives out a run only for the very text that made it. */
export class ProgramRunner {
  phase: 'idle' | 'loading' | 'running' | 'reading' = $state('idle');
  /** Why the last attempt gave no run. */
  failure: Message | undefined = $state.raw();
  #last: ProgramRun | undefined = $state.raw();
  /** Counts the attempts, so that one that was given up cannot end a later one. */
  #attempt = 0;
  readonly #sandbox: LoadingSandbox;
  readonly #painted: () => Promise<void>;

  /** `painted` waits until the page has been drawn. */
  constructor(sandbox: LoadingSandbox, painted: () => Promise<void>) {
    this.#painted = painted;
    this.#sandbox = sandbox;
  }

  runOf({ language, source }: Program): ProgramRun | undefined {
    const { program } = this.#last ?? {};
    return program?.language === language && program.source === source ? this.#last : undefined;
  }

  /** Gives undefined if it was given up, or could not start. */
  async run({ language, source }: Program): Promise<ProgramRun | undefined> {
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
    if (trace && !(await this.announceReading(trace.events.length))) return undefined;
    this.phase = 'idle';
    return (this.#last = trace && { program, execution: new Execution(trace) });
  }

  /** Lets the page say that it is about to read so many events. Gives false if the run was given up meanwhile. */
  async announceReading(events: number): Promise<boolean> {
    if (events < LONG_TRACE) return true;
    const attempt = this.#attempt;
    this.phase = 'reading';
    await this.#painted();
    if (attempt !== this.#attempt) return false;
    this.phase = 'idle';
    return true;
  }

  /** A program that has begun keeps its steps so far. */
  stop(): void {
    if (this.phase === 'running') this.#sandbox.stop();
    if (this.phase !== 'loading') return;
    this.reset();
    this.failure = msg('programRunner.stoppedEarly');
  }

  /** Gives up the attempt in hand, and forgets the last run. */
  reset(): void {
    this.#attempt++;
    if (this.phase !== 'idle') this.#sandbox.stop();
    this.phase = 'idle';
    this.#last = this.failure = undefined;
  }
}
