import { checksum } from '../../storage/link-hash.ts';
import { readItem, writeItem } from '../common/storage.ts';

const VERSION = '1';

/**
 * The opening boards of one game that the player has had help with, in any tab or visit. Each has
 * its own key, so tabs never rewrite a shared list.
 */
export class HelpedBoards {
  readonly #name: string;
  /** For when storage is full or blocked. */
  readonly #addedHere = new Set<string>();

  constructor(name: string) {
    this.#name = name;
  }

  add(board: string): void {
    const key = this.#keyOf(board);
    this.#addedHere.add(key);
    writeItem(key, VERSION);
  }

  has(board: string): boolean {
    const key = this.#keyOf(board);
    return this.#addedHere.has(key) || Boolean(readItem(key));
  }

  #keyOf(board: string): string {
    return `mazewalk.helped.${this.#name}.${checksum(board)}`;
  }
}
