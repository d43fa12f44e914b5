import { msg } from '../../locales/games.ts';
import type { Message } from '../../locales/message.ts';
import type { Notices } from '../common/notices.svelte.ts';
import type { OnDemand } from '../common/on-demand.svelte.ts';

export interface Progress {
  readonly stage: 'starting' | 'buildingTables' | 'searching';
  /** The length of solution that is being searched for. */
  readonly limit?: number;
  /** How much is done, from 0 to 1, where that can be known. */
  readonly share?: number;
}

/** What a worker sends back. */
export type Report<Answer> = Progress | { readonly answer: Answer };

type WorkerCode = OnDemand<{ default: new () => Worker }>;

/** Sends one request at a time to a worker, so that the page never waits for the answer. */
export class WorkerClient<Request, Answer> {
  /** Set while a request is pending. */
  progress: Progress | undefined = $state.raw();
  #worker: Worker | undefined;
  readonly #code: WorkerCode;
  readonly #notices: Notices;

  constructor(code: WorkerCode, notices: Notices) {
    this.#code = code;
    this.#notices = notices;
  }

  async send(request: Request, onanswer: (answer: Answer) => void): Promise<void> {
    this.cancel();
    const started = (this.progress = { stage: 'starting' });
    const code = await this.#code.load();
    if (this.progress !== started) return;
    if (!code) return this.#fail(msg('gameSearch.notLoaded'));

    const worker = (this.#worker ??= new code.default());
    worker.onmessage = ({ data }: MessageEvent<Report<Answer>>) => {
      this.progress = 'answer' in data ? undefined : data;
      if ('answer' in data) onanswer(data.answer);
    };
    worker.onerror = () => this.#fail(msg('gameSearch.failed'));
    worker.postMessage(request);
  }

  /** A busy worker receives no messages, so it is terminated. An idle one keeps its tables. */
  cancel(): void {
    if (!this.progress) return;
    if (this.#worker) this.#worker.onmessage = null;
    this.#worker?.terminate();
    this.#worker = this.progress = undefined;
  }

  #fail(message: Message): void {
    this.cancel();
    this.#notices.warn(message);
  }
}
