import { msg } from '../locales/core.ts';
import { ENGLISH } from '../locales/format.ts';
import { verbatim, type Text } from '../locales/message.ts';

/**
 * A mistake in what the user gave us. One that a reader may see is a message. One that only an
 * author or a programmer sees is an English string.
 */
export class InputError extends Error {
  override readonly name = 'InputError';
  /** What a page shows. `message` is the same in English. */
  readonly text: Text;
  /** The text without its line, for a caller that knows where the input sits in a larger file. */
  readonly detail: Text;
  /** `detail` in English. */
  readonly reason: string;
  readonly line: number | undefined;

  constructor(given: Text | string, line?: number, cause?: unknown) {
    const detail = typeof given === 'string' ? verbatim(given) : given;
    const text = line === undefined ? detail : msg('core.atLine', { line, detail });
    super(ENGLISH.textOf(text), { cause });
    this.text = text;
    this.detail = detail;
    this.reason = ENGLISH.textOf(detail);
    this.line = line;
  }
}

/** Places any mistake in the lesson. A line within a maze is counted from `line`, where its fence opens. */
export function atLine<T>(line: number | undefined, action: () => T): T {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof InputError) || line === undefined) throw error;
    throw new InputError(error.detail, line + (error.line ?? 0), error.cause);
  }
}

/** The result, or the refusal of bad input. */
export function attempt<T>(action: () => T): T | InputError {
  try {
    return action();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}
