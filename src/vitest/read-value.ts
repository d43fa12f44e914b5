import { InputError } from '../core/input-error.ts';
import { WrongKindError } from '../solvers/own/plain-state.ts';

/**
 * Reads what a test gave to a matcher, or says why it is wrong. A value of the wrong kind throws,
 * since a mere failure would pass under `.not`.
 */
export function readOrExplain<T>(heading: string, read: () => T): T | string {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const message = `${heading}: ${error.message}`;
    if (error instanceof WrongKindError) throw new TypeError(message, { cause: error });
    return message;
  }
}
