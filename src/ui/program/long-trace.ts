// Reads a long trace without holding up the page: a worker recognises its search, and the rest is done in parts.
import { Execution } from '../../programs/execution.ts';
import type { Hints, Recognition, SearchChange } from '../../programs/recognise/recognition.ts';
import type { ProgramTrace } from '../../programs/trace.ts';
import { ProgramRun } from '../../timeline/programs/program-run.ts';
import { onDemand } from '../common/on-demand.svelte.ts';
import { nextTask } from '../common/slices.ts';
import { fromData } from '../editor/reading/sending.ts';
import { readTrace, type TraceReading } from './trace-reading.ts';
import type { Answer, Request } from './recognise.worker.ts';

const workerCode = onDemand(
  'program/recognise.worker.ts?worker&inline',
  () => import('./recognise.worker.ts?worker&inline'),
);

/** Events or lines. So many take a few milliseconds. */
const AT_A_TIME = 4000;

interface Recognised {
  readonly recognition: Recognition;
  readonly workEnds: ReadonlySet<number>;
}

export class LongTrace {
  readonly execution: Execution;
  /** The latest that was finished. */
  reading: TraceReading | undefined;
  readonly #source: string;
  /** The events that `execution` has not had yet. */
  #unread: ProgramTrace['events'];
  /** The others, as JSON text. That is smaller than the events, and quick to send. */
  readonly #parts: string[] = [];
  #stopper = new AbortController();

  constructor({ events, ending }: ProgramTrace, source: string) {
    this.execution = new Execution({ events: [], ending });
    this.#unread = events;
    this.#source = source;
  }

  /** Gives undefined if `cancel` or another `read` comes first. */
  async read(hints: Hints): Promise<TraceReading | undefined> {
    this.cancel();
    const { execution } = this;
    const { signal } = this.#stopper;
    const pause = (): Promise<void> => nextTask().then(() => signal.throwIfAborted());
    try {
      while (execution.end + 1 < this.#unread.length) {
        const part = this.#unread.slice(execution.end + 1, execution.end + 1 + AT_A_TIME);
        execution.add(part);
        this.#parts.push(JSON.stringify(part));
        await pause();
      }
      this.#unread = [];
      const found = await this.#inWorker(hints, signal, pause).catch(() => undefined);
      await pause();
      // A page may forbid workers, or fail to fetch this one.
      if (!found) return (this.reading = readTrace(execution, this.#source, hints));
      const { recognition, workEnds } = found;
      const traced = new ProgramRun(execution, recognition.search, { workEnds, lines: 0 });
      do await pause();
      while (!traced.record(AT_A_TIME));
      await pause();
      return (this.reading = { hints, recognition, traced });
    } catch (error) {
      if (signal.aborted) return undefined;
      throw error;
    }
  }

  cancel(): void {
    this.#stopper.abort();
    this.#stopper = new AbortController();
  }

  async #inWorker(
    hints: Hints,
    signal: AbortSignal,
    pause: () => Promise<void>,
  ): Promise<Recognised | undefined> {
    const code = await workerCode.load();
    if (!code || signal.aborted) return undefined;
    const worker = new code.default();
    const send = (request: Request): void => worker.postMessage(request);
    const changes: SearchChange[] = [];
    const answer = new Promise<Exclude<Answer, unknown[]> | undefined>((resolve) => {
      worker.onmessage = ({ data }: MessageEvent<Answer>) =>
        Array.isArray(data) ? changes.push(...data) : resolve(data);
      worker.onerror = signal.onabort = () => resolve(undefined);
    });
    try {
      for (const part of this.#parts) {
        send(part);
        await pause();
      }
      send({ ending: this.execution.ending, hints: { ...hints }, source: this.#source });
      const last = await answer;
      if (!last) return undefined;
      const { search, ...rest } = (await fromData(last.recognition)) as Recognition;
      const recognition = { ...rest, search: search && { ...search, changes } };
      return { recognition, workEnds: new Set(last.workEnds) };
    } finally {
      worker.terminate();
    }
  }
}
