import { InputError } from '../../core/input-error.ts';
import type { Text } from '../../locales/message.ts';

/** The one message that a page is showing. */
export class Notices {
  current: { readonly text: Text; readonly isFault: boolean } | undefined = $state.raw();
  #refusal: object | undefined;

  say(text: Text): void {
    this.current = { text, isFault: false };
  }

  warn(text: Text): void {
    this.current = { text, isFault: true };
  }

  clear(): void {
    this.current = undefined;
  }

  /** Takes away the message of a refused action, now that the user has moved on. */
  retract(): void {
    if (this.current === this.#refusal) this.clear();
  }

  /** Runs an action, and turns bad input into a message. Says whether the action went through. */
  attempt(action: () => void): boolean {
    try {
      action();
      return true;
    } catch (error) {
      this.refuse(error);
      return false;
    }
  }

  /** Reports bad input in a message that `retract` takes away. */
  refuse(error: unknown): void {
    if (!(error instanceof InputError)) throw error;
    this.warn(error.text);
    this.#refusal = this.current;
  }
}
