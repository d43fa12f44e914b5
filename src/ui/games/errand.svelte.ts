import type { Notices } from '../common/notices.svelte.ts';

/** `share` is how much is done, from 0 to 1, where that can be known. */
export interface Progress {
  readonly doing: string;
  readonly share?: number;
}

/** What a worker sends back. */
export type Report<Answer> = Progress | { readonly answer: Answer };

/** Puts one question at a time to a worker, so that the page never waits for the answer. */
export class Errand<Question, Answer> {
  /** Set while a question is out. */
  progress: Progress | undefined = $state.raw();
  #worker: Worker | undefined;
  readonly #Worker: new () => Worker;
  readonly #notices: Notices;

  constructor(worker: new () => Worker, notices: Notices) {
    this.#Worker = worker;
    this.#notices = notices;
  }

  ask(question: Question, onanswer: (answer: Answer) => void): void {
    this.cancel();
    const worker = (this.#worker ??= new this.#Worker());
    this.progress = { doing: 'Thinking' };
    worker.onmessage = ({ data }: MessageEvent<Report<Answer>>) => {
      this.progress = 'answer' in data ? undefined : data;
      if ('answer' in data) onanswer(data.answer);
    };
    worker.onerror = () => {
      this.cancel();
      this.#notices.warn('This browser could not run the search in the background.');
    };
    worker.postMessage(question);
  }

  /** A worker that is busy cannot listen, so it is ended. One that is idle keeps what it has built. */
  cancel(): void {
    if (!this.progress) return;
    this.#worker!.onmessage = null;
    this.#worker!.terminate();
    this.#worker = this.progress = undefined;
  }
}
