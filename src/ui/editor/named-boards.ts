import { InputError } from '../../core/input-error.ts';
import { msg } from '../../locales/editor.ts';
import type { RecentWork } from '../common/recent-work.ts';
import { BROWSER, keysOf, withStorage, type StorageHost } from '../common/storage.ts';

const PREFIX = 'mazewalk.board.';

/** Boards saved under a name. One that is replaced or deleted moves to the recent boards. */
export class NamedBoards {
  readonly #recent: Pick<RecentWork<unknown>, 'add'>;
  readonly #host: StorageHost;

  constructor(recent: Pick<RecentWork<unknown>, 'add'>, host = BROWSER) {
    this.#recent = recent;
    this.#host = host;
  }

  names(): string[] {
    return withStorage(() => keysOf(this.#host.local()))
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length))
      .sort((a, b) => a.localeCompare(b));
  }

  read(name: string): string | null {
    return withStorage(() => this.#host.local().getItem(PREFIX + name));
  }

  save(name: string, text: string): void {
    const old = this.read(name);
    if (old !== null && old !== text && !this.#recent.add(old))
      throw new InputError(msg('boardsDialog.storageFull', { name }));
    withStorage(() => this.#host.local().setItem(PREFIX + name, text));
  }

  remove(name: string): void {
    const text = this.read(name);
    withStorage(() => this.#host.local().removeItem(PREFIX + name));
    if (text !== null) this.#recent.add(text);
  }
}
