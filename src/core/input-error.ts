/** A mistake in what the user gave us. Its message is fit to show as it is. */
export class InputError extends Error {
  override readonly name = 'InputError';
  /** The message without its line, for a caller that knows where the text sits in a larger file. */
  readonly reason: string;
  readonly line: number | undefined;

  constructor(reason: string, line?: number, cause?: unknown) {
    super(line === undefined ? reason : `line ${line}: ${reason}`, { cause });
    this.reason = reason;
    this.line = line;
  }
}

/** Places any mistake in the lesson. A line within a maze is counted from `line`, where its fence opens. */
export function atLine<T>(line: number | undefined, action: () => T): T {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof InputError) || line === undefined) throw error;
    throw new InputError(error.reason, line + (error.line ?? 0), error.cause);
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
