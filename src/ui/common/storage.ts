import { InputError } from '../../core/input-error.ts';
import type { Notices } from './notices.svelte.ts';

/** What stored work needs from the browser. Merely reading `localStorage` can throw. */
export interface StorageHost {
  readonly local: () => Storage;
  readonly session: () => Storage;
  readonly now: () => number;
  readonly newId: () => string;
}

export const BROWSER: StorageHost = {
  local: () => localStorage,
  session: () => sessionStorage,
  now: () => Date.now(),
  newId: () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36),
};

export function keysOf(storage: Storage): string[] {
  return Array.from({ length: storage.length }, (_, i) => storage.key(i) ?? []).flat();
}

/** Gives `undefined` if storage is full or blocked. */
export function ifStorageAllows<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    return undefined;
  }
}

/** Runs an action on the browser's storage, and says in plain words why it failed if it did. */
export function withStorage<T>(action: () => T): T {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    const cause = error.name === 'QuotaExceededError' ? 'is full' : 'is blocked';
    throw new InputError(
      `this browser's storage ${cause}, so your work cannot be kept here. It is still on the page: save it to a file.`,
    );
  }
}

interface Codec<T> {
  read(text: string): T;
  write(value: T): string;
}

/**
 * Keeps the work in hand across reloads. Each tab has its own copy, so tabs do not swap work, and
 * the latest change in any tab is also kept for the next visit.
 */
export class Keeper<T> {
  readonly #key: string;
  readonly #codec: Codec<T>;
  readonly #notices: Notices;
  /** What is stored cannot be read here, and may be readable elsewhere, so it must stay. */
  #mustNotOverwrite = false;
  #hasWarned = false;
  /** The text that this tab last loaded or stored. If other text is stored, another tab wrote it. */
  #lastSeen: string | undefined;

  constructor(key: string, codec: Codec<T>, notices: Notices) {
    this.#key = key;
    this.#codec = codec;
    this.#notices = notices;
  }

  load(): T | undefined {
    const [latest, own] = [this.#read(() => localStorage), this.#read(() => sessionStorage)];
    this.#mustNotOverwrite = latest instanceof InputError;
    if (latest instanceof InputError) {
      this.#notices.warn(
        `Your last visit's work cannot be shown: ${latest.message} It is left as it is, so save new work to a file.`,
      );
    }
    return [own, latest].find(
      (value): value is T => value !== undefined && !(value instanceof InputError),
    );
  }

  /**
   * A `slight` change is not worth displacing another tab's work for. Any other change does displace
   * it, after handing it to `rescue`.
   */
  save(
    value: T,
    { slight = false, rescue }: { slight?: boolean; rescue?: (text: string) => void } = {},
  ): void {
    const text = this.#codec.write(value);
    this.#attempt(() => sessionStorage.setItem(this.#key, text));
    if (this.#mustNotOverwrite) return;
    this.#attempt(() => {
      const stored = localStorage.getItem(this.#key);
      if (stored !== null && stored !== this.#lastSeen) {
        if (slight) return;
        rescue?.(stored);
      }
      localStorage.setItem(this.#key, text);
      this.#lastSeen = text;
    });
  }

  #attempt(write: () => void): void {
    try {
      withStorage(write);
    } catch (error) {
      if (!this.#hasWarned) this.#notices.report(error);
      this.#hasWarned = true;
    }
  }

  #read(store: () => Storage): T | InputError | undefined {
    try {
      const text = store().getItem(this.#key);
      if (text === null) return undefined;
      const value = this.#codec.read(text);
      this.#lastSeen = text;
      return value;
    } catch (error) {
      if (error instanceof InputError) return error;
      // Blocked storage is reported when there is something to save.
      if (error instanceof DOMException) return undefined;
      throw error;
    }
  }
}
