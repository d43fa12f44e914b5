import { InputError } from '../../../core/input-error.ts';
import { msg } from '../../../locales/editor.ts';
import { onDemand } from '../../common/on-demand.svelte.ts';
import type { Jobs, Request } from './jobs.ts';
import { fromData, toData } from './sending.ts';

export const readerCode = onDemand(
  'editor/reading/reader.worker.ts?worker&inline',
  () => import('./reader.worker.ts?worker&inline'),
);

const nextTask = (): Promise<void> => new Promise((resume) => setTimeout(resume));

/** Runs the importers in a worker of its own, one job after another, so that no file holds up the page. */
export class Reader {
  #worker: Worker | undefined;
  #isClosed = false;
  #last: Promise<unknown> = Promise.resolve();

  /**
   * Rejects with an `InputError` if the input is refused or the worker fails. Bytes are moved, not copied.
   * Once the reader is closed the promise never settles, so a late answer can do no harm.
   */
  run<Job extends keyof Jobs>(
    job: Job,
    ...given: Parameters<Jobs[Job]>
  ): Promise<ReturnType<Jobs[Job]>> {
    const answer = this.#last.then(() => this.#send(job, given));
    this.#last = answer.catch(() => {});
    return new Promise((resolve, reject) => {
      answer.then(
        (value) => this.#isClosed || resolve(value as ReturnType<Jobs[Job]>),
        (error) => this.#isClosed || reject(error),
      );
    });
  }

  close(): void {
    this.#isClosed = true;
    this.#worker?.terminate();
  }

  async #send(job: keyof Jobs, given: unknown): Promise<unknown> {
    const code = await readerCode.load();
    if (this.#isClosed) return undefined;
    if (!code) throw new InputError(msg('fileOpener.notLoaded'));
    const data = await new Promise((resolve, reject) => {
      const worker = (this.#worker ??= new code.default());
      worker.onmessage = (event) => resolve(event.data);
      worker.onerror = reject;
      const transfer: ArrayBuffer[] = [];
      worker.postMessage({ job, given: toData(given, transfer) } satisfies Request, transfer);
    }).catch((cause) => Promise.reject(new InputError(msg('fileOpener.failed'), undefined, cause)));
    const answer = await fromData(data, nextTask);
    if (answer instanceof InputError) throw answer;
    return answer;
  }
}
