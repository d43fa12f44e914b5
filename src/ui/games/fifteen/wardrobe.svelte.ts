import { InputError } from '../../../core/input-error.ts';
import { readLook, writeLook, type Look } from '../../../formats/fifteen-record.ts';
import type { Notices } from '../../common/notices.svelte.ts';
import { Keeper } from '../../common/storage.ts';
import { FIRST_LOOK } from '../../puzzles/look.ts';
import { squareOf } from './picture.ts';

/** How the puzzle looks. None of it touches the game. */
export class Wardrobe {
  look: Look = $state.raw(FIRST_LOOK);
  #latest: File | undefined;
  readonly #keeper: Keeper<Look>;
  readonly #notices: Notices;

  constructor(notices: Notices) {
    this.#notices = notices;
    this.#keeper = new Keeper(
      'mazewalk.fifteen.look',
      { read: readLook, write: writeLook },
      notices,
    );
  }

  resume(): void {
    this.look = this.#keeper.load() ?? this.look;
  }

  change(changes: Partial<Look>): void {
    this.look = { ...this.look, ...changes };
    this.#keeper.save(this.look);
  }

  /** With no file, or a broken one, nothing changes. */
  async wear(file: File | undefined): Promise<void> {
    if (!file) return;
    this.#latest = file;
    try {
      const picture = await squareOf(file);
      if (file !== this.#latest) return;
      this.#notices.clear();
      this.change({ picture });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#notices.warn(`Could not open ${file.name}: ${error.message}`);
    }
  }
}
