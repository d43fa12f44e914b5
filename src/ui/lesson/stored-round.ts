import { readRound, writeRound, type SavedRound } from '../../storage/round.ts';
import { BROWSER, ifStorageAllows } from '../common/storage.ts';

/** One player's round of Predict, which lasts as long as the tab. */
export class StoredRound {
  readonly #key: string;
  readonly #base: string;
  readonly #storage: () => Storage;

  constructor(key: string, base: string, storage = BROWSER.session) {
    this.#key = key;
    this.#base = base;
    this.#storage = storage;
  }

  load(): SavedRound | undefined {
    const stored = this.#read();
    return stored === 'newer' ? undefined : stored;
  }

  save(round: SavedRound | undefined): void {
    if (this.#read() === 'newer') return;
    ifStorageAllows(() => {
      // First, so that full storage does not leave an older state of the round.
      this.#storage().removeItem(this.#key);
      if (round) this.#storage().setItem(this.#key, writeRound(round, this.#base));
    });
  }

  #read(): SavedRound | 'newer' | undefined {
    return ifStorageAllows(() => readRound(this.#storage().getItem(this.#key), this.#base));
  }
}
