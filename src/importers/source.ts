import { attempt, InputError } from '../core/input-error.ts';
import { assertFileSize } from './text.ts';

/** A file that is being read, with the work on it that importers share. */
export class Source {
  /** Empty for a picture. */
  readonly text: string;
  readonly picture?: Uint8Array;
  /** It was not Unicode, so its letters and symbols beyond ASCII may be wrong. */
  readonly mayBeGarbled: boolean;
  readonly #results = new Map<unknown, unknown>();

  constructor(content: string | Uint8Array, mayBeGarbled = false) {
    assertFileSize(content.length);
    this.text = typeof content === 'string' ? content : '';
    if (typeof content !== 'string') this.picture = content;
    this.mayBeGarbled = mayBeGarbled;
  }

  /** Calls `work` only the first time. Later calls get the same result, or the same refusal. */
  once<T>(work: (source: Source) => T): T {
    if (!this.#results.has(work))
      this.#results.set(
        work,
        attempt(() => work(this)),
      );
    const result = this.#results.get(work);
    if (result instanceof InputError) throw result;
    return result as T;
  }
}
