import { t } from '../../../locales/games.ts';
import { readLook, writeLook, type Look } from '../../../storage/fifteen-record.ts';
import type { Notices } from '../../common/notices.svelte.ts';
import { RecentWork, type RecentItem, type WorkFormat } from '../../common/recent-work.ts';
import { ifReadable, readItem, writeItem } from '../../common/storage.ts';
import { FIRST_LOOK } from '../../puzzles/look.ts';
import { cropToSquare } from './crop-picture.ts';

type Settings = Omit<Look, 'picture'>;

const SETTINGS_KEY = 'mazewalk.fifteen.settings';
/** The first release stored the picture and the settings together here. */
const OLD_KEY = 'mazewalk.fifteen.look';
const DEFAULT_PICTURE = 'default';

const PICTURES: WorkFormat<Pick<Look, 'picture'>> = {
  name: 'picture',
  noun: 'picture',
  read: readLook,
  write: ({ picture }) => writeLook({ ...FIRST_LOOK, picture }),
  describe: ({ picture }) =>
    picture
      ? { label: t('fifteenPicture.ownLabel') }
      : { label: t('fifteenPicture.defaultLabel'), kind: DEFAULT_PICTURE },
  oldKeys: [OLD_KEY],
};

/** Gives `undefined` for text that is missing or cannot be read. */
export function lookIn(text: string | null | undefined): Look | undefined {
  return text ? ifReadable(() => readLook(text)) : undefined;
}

const storedLook = (key: string): Look | undefined => lookIn(readItem(key));

/** How the puzzle looks. The picture is stored apart from the settings, so neither erases the other. */
export class StoredLook {
  look: Look = $state.raw(FIRST_LOOK);
  #latest: File | undefined;
  readonly #pictures: RecentWork<Pick<Look, 'picture'>>;

  constructor(notices: Notices) {
    this.#pictures = new RecentWork(PICTURES, notices);
  }

  resume(): void {
    const old = storedLook(OLD_KEY);
    if (old) this.changeSettings(old);
    this.look = {
      ...(storedLook(SETTINGS_KEY) ?? this.look),
      picture: this.#pictures.resume()?.picture,
    };
  }

  /** It reads the stored settings again, since another tab may have changed the other one. */
  changeSettings(changes: Partial<Settings>): void {
    this.look = { ...this.look, ...changes };
    const settings = { ...(storedLook(SETTINGS_KEY) ?? this.look), ...changes, picture: undefined };
    writeItem(SETTINGS_KEY, writeLook(settings));
  }

  /** A broken picture is refused, and changes nothing. */
  async choosePicture(file: File): Promise<void> {
    this.#latest = file;
    const picture = await cropToSquare(file);
    if (file === this.#latest) this.setPicture(picture);
  }

  /** Pictures are large, so they count as files, of which the list keeps only as many as fit. */
  setPicture(picture: string | undefined): void {
    this.look = { ...this.look, picture };
    this.#pictures.replace({ picture }, 'generated');
  }

  /** Opens a picture of the list, or throws an `InputError`. */
  open(id: string): void {
    this.look = { ...this.look, picture: this.#pictures.open(id).picture };
  }

  list(): RecentItem[] {
    return this.#pictures.list().filter(({ kind }) => kind !== DEFAULT_PICTURE);
  }

  remove(id: string): void {
    this.#pictures.remove(id);
  }
}
