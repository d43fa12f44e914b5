import {
  readRecentRecord,
  writeRecentRecord,
  type RecentRecord,
} from '../../storage/recent-record.ts';
import { ifReadable, ifStorageAllows, keysOf, readItem, writeItem } from './storage.ts';

export const MOST_MADE = 100;
export const MOST_GENERATED = 20;
/** A fifth of what a browser stores for a site, so that large files leave room for other work. */
const MOST_GENERATED_CHARACTERS = 1_000_000;

/**
 * The records of one list of recent work. Each has its own key in local storage, so tabs never
 * rewrite a shared list. A record that storage refuses stays in memory.
 */
export class RecordTable {
  readonly #prefix: string;
  readonly #unreadablePrefix: string;
  readonly #storage: () => Storage;
  readonly #unstored = new Map<string, RecentRecord>();
  /** Each key's text and its record. One save reads a record several times, and a large one is slow to parse. */
  readonly #parsed = new Map<string, { text: string; record: RecentRecord | undefined }>();

  constructor(name: string, storage: () => Storage) {
    this.#prefix = `mazewalk.recent.${name}.`;
    this.#unreadablePrefix = `mazewalk.unreadable.${name}.`;
    this.#storage = storage;
  }

  /** A key that holds no readable record gives one whose text is all that the key holds. */
  get(id: string): RecentRecord | undefined {
    if (this.#unstored.has(id)) return this.#unstored.get(id);
    const text = readItem(this.#prefix + id, this.#storage);
    if (typeof text !== 'string') return undefined;
    if (this.#parsed.get(id)?.text !== text)
      this.#parsed.set(id, { text, record: ifReadable(() => readRecentRecord(text)) });
    const { record } = this.#parsed.get(id)!;
    return { ...(record ?? { revision: '', time: 0, origin: 'made', label: '', text }), id };
  }

  /** Newest first. */
  all(): RecentRecord[] {
    const ids = (ifStorageAllows(() => keysOf(this.#storage())) ?? [])
      .filter((key) => key.startsWith(this.#prefix))
      .map((key) => key.slice(this.#prefix.length));
    return [...new Set([...ids, ...this.#unstored.keys()])]
      .flatMap((id) => this.get(id) ?? [])
      .sort((a, b) => b.time - a.time);
  }

  isStored(id: string): boolean {
    return !this.#unstored.has(id);
  }

  /** Throws storage's own error if there is no room, even without the generated records. */
  put(record: RecentRecord): void {
    this.#unstored.set(record.id, record);
    const text = writeRecentRecord(record);
    const write = (): boolean => (this.#storage().setItem(this.#prefix + record.id, text), true);
    if (!ifStorageAllows(write)) this.#makeRoomFor(record, write);
    this.#unstored.delete(record.id);
    this.#parsed.set(record.id, { text, record });
  }

  remove(id: string): void {
    this.#unstored.delete(id);
    this.#parsed.delete(id);
    ifStorageAllows(() => {
      this.#storage().removeItem(this.#prefix + id);
      this.#storage().removeItem(this.#unreadablePrefix + id);
    });
  }

  /** Stores what storage refused before, if there is now room. */
  retry(): void {
    for (const record of [...this.#unstored.values()]) ifStorageAllows(() => this.put(record));
  }

  isUnreadable(id: string): boolean {
    return readItem(this.#unreadablePrefix + id, this.#storage) === '';
  }

  /** The record itself stays as it is, since a newer release may be able to read it. */
  markUnreadable(id: string): void {
    writeItem(this.#unreadablePrefix + id, '', this.#storage);
  }

  /** Removes duplicates, and the oldest records past the limits. */
  prune(openId: string | undefined): void {
    const records = this.all().filter(
      ({ id, revision }) => id !== openId && revision && !this.isUnreadable(id),
    );
    const texts = new Set<string>();
    let [made, generated, characters] = [0, 0, 0];
    // A duplicate gives way to one that lasts longer, that is stored, or that a new tab would open.
    const rank = ({ id, origin, listOnly }: RecentRecord): number =>
      (origin === 'made' ? 0 : 2) + (listOnly ? 1 : 0) + (this.isStored(id) ? 0 : 0.5);
    const distinct = new Set(
      records
        .toSorted((a, b) => rank(a) - rank(b))
        .filter(({ id, text }) => !texts.has(text) && (!this.isStored(id) || texts.add(text))),
    );
    const fits = ({ origin, text }: RecentRecord): boolean => {
      if (origin === 'made') return ++made <= MOST_MADE;
      characters += text.length;
      return (
        ++generated === 1 ||
        (generated <= MOST_GENERATED && characters <= MOST_GENERATED_CHARACTERS)
      );
    };
    for (const record of records)
      if (!distinct.has(record) || !fits(record)) this.remove(record.id);
  }

  #makeRoomFor(record: RecentRecord, write: () => boolean): void {
    const spare = this.all().filter(
      ({ id, origin }) =>
        origin === 'generated' && id !== record.id && this.isStored(id) && !this.isUnreadable(id),
    );
    for (const { id } of spare.toReversed()) {
      this.remove(id);
      if (ifStorageAllows(write)) return;
    }
    // Removing them did not help, so they go back.
    for (const each of spare)
      this.#storage().setItem(this.#prefix + each.id, writeRecentRecord(each));
    write();
  }
}
