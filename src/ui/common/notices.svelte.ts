import { InputError } from '../../core/input-error.ts';

/** The one message that a page is showing. */
export class Notices {
  current: { readonly text: string; readonly isFault: boolean } | undefined = $state.raw();
  #refusal: object | undefined;

  say(text: string): void {
    this.current = { text, isFault: false };
  }

  warn(text: string): void {
    this.current = { text: text[0].toUpperCase() + text.slice(1), isFault: true };
  }

  clear(): void {
    this.current = undefined;
  }

  /**
   * Runs an action, and turns bad input into a message, which stays until another action goes
   * through. Says whether this one did.
   */
  attempt(action: () => void): boolean {
    try {
      action();
      if (this.current === this.#refusal) this.clear();
      return true;
    } catch (error) {
      this.report(error);
      this.#refusal = this.current;
      return false;
    }
  }

  report(error: unknown): void {
    if (!(error instanceof InputError)) throw error;
    this.warn(error.message);
  }
}
