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

  constructor(notices: Notices) {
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

  /** A broken picture is refused, and changes nothing. */
  async wear(file: File): Promise<void> {
    this.#latest = file;
    const picture = await squareOf(file);
    if (file === this.#latest) this.change({ picture });
  }
}
