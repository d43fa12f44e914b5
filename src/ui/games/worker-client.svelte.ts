import type { Notices } from '../common/notices.svelte.ts';
import type { OnDemand } from '../common/on-demand.svelte.ts';

/** `share` is how much is done, from 0 to 1, where that can be known. */
export interface Progress {
  readonly doing: string;
  readonly share?: number;
}

/** What a worker sends back. */
export type Report<Answer> = Progress | { readonly answer: Answer };

type WorkerCode = OnDemand<{ default: new () => Worker }>;

/** Puts one question at a time to a worker, so that the page never waits for the answer. */
export class WorkerClient<Question, Answer> {
  /** Set while a question is out. */
  progress: Progress | undefined = $state.raw();
  #worker: Worker | undefined;
  readonly #code: WorkerCode;
  readonly #notices: Notices;

  constructor(code: WorkerCode, notices: Notices) {
    this.#code = code;
    this.#notices = notices;
  }

  async ask(question: Question, onanswer: (answer: Answer) => void): Promise<void> {
    this.cancel();
    const begun = (this.progress = { doing: 'Thinking' });
    const code = await this.#code.load();
    if (this.progress !== begun) return;
    if (!code)
      return this.#fail('The search could not be loaded. Check your connection, and try again.');

    const worker = (this.#worker ??= new code.default());
    worker.onmessage = ({ data }: MessageEvent<Report<Answer>>) => {
      this.progress = 'answer' in data ? undefined : data;
      if ('answer' in data) onanswer(data.answer);
    };
    worker.onerror = () => this.#fail('This browser could not run the search in the background.');
    worker.postMessage(question);
  }

  /** A worker that is busy cannot listen, so it is ended. One that is idle keeps what it has built. */
  cancel(): void {
    if (!this.progress) return;
    if (this.#worker) this.#worker.onmessage = null;
    this.#worker?.terminate();
    this.#worker = this.progress = undefined;
  }

  #fail(message: string): void {
    this.cancel();
    this.#notices.warn(message);
  }
}
