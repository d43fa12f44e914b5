import { attempt, InputError } from '../../core/input-error.ts';
import { msg } from '../../locales/common.ts';
import {
  readRecentRecord,
  writeRecentRecord,
  type Origin,
  type RecentRecord,
} from '../../storage/recent-record.ts';
import type { Notices } from './notices.svelte.ts';
import { RecordTable } from './record-table.ts';
import { BROWSER, ifReadable, ifStorageAllows, withStorage, type StorageHost } from './storage.ts';

/** How one sort of work, such as boards or cat games, is stored and listed. */
export interface WorkFormat<T> {
  /** Part of its storage keys. It has no dot. */
  readonly name: string;
  /** What messages call one piece of this work. */
  readonly noun: 'board' | 'draft' | 'picture' | 'program' | 'typedBoard' | 'game';
  /** Throws an `InputError` for text that it cannot read. */
  read(text: string): T;
  write(value: T): string;
  describe(value: T): { readonly label: string; readonly kind?: string };
  /** Where earlier releases stored this work, starting with the key of the work that was open. */
  readonly oldKeys?: readonly string[];
}

export interface RecentItem extends Pick<RecentRecord, 'id' | 'label' | 'kind' | 'time' | 'text'> {
  readonly isOpen: boolean;
  readonly isReadable: boolean;
  /** False if storage refused it, so that it lasts only as long as the page. */
  readonly isStored: boolean;
  readonly listOnly: boolean;
}

interface Change {
  /** Such as the step or the clock. It is not worth a new record. */
  readonly slight?: boolean;
  /** Such as a setting. It is kept, but does not go ahead of what other tabs have done since. */
  readonly minor?: boolean;
  /** Work that was `made` stays so. */
  readonly origin?: Origin;
}

interface Options {
  readonly host?: StorageHost;
  /** A further piece of work that the tab has open, such as a link's. No new tab opens with it. */
  readonly slot?: string;
}

/**
 * Keeps what the user makes. Whatever replaces the open work gets a new record, so the old work
 * stays in the list. A tab overwrites only the revision that it last read or wrote, and has its own
 * copy of the open work in session storage, so that a reload shows what it showed before.
 */
export class RecentWork<T> {
  readonly #format: WorkFormat<T>;
  readonly #notices: Pick<Notices, 'warn'>;
  readonly #host: StorageHost;
  readonly #table: RecordTable;
  readonly #sessionKey: string;
  readonly #listOnly: true | undefined;
  #open: RecentRecord | undefined;
  #lastTime = 0;
  #hasWarned = false;

  constructor(
    format: WorkFormat<T>,
    notices: Pick<Notices, 'warn'>,
    { host = BROWSER, slot }: Options = {},
    table = new RecordTable(format.name, host.local),
  ) {
    this.#format = format;
    this.#notices = notices;
    this.#host = host;
    this.#table = table;
    this.#sessionKey = `mazewalk.open.${format.name}${slot ? `.${slot}` : ''}`;
    this.#listOnly = slot ? true : undefined;
  }

  get openId(): string | undefined {
    return this.#open?.id;
  }

  get openOrigin(): Origin {
    return this.#open?.origin ?? 'starter';
  }

  /** Gives a second place for open work, which shares this list. */
  withSlot(slot: string): RecentWork<T> {
    return new RecentWork(this.#format, this.#notices, { host: this.#host, slot }, this.#table);
  }

  /** Opens what this tab had open before a reload, or else the work last used in any tab. */
  resume(): T | undefined {
    if (!this.#listOnly) this.migrate();
    const own = this.#ownCopy();
    const others = this.#listOnly ? [] : this.#all().filter(({ listOnly }) => !listOnly);
    for (const record of own ? [own, ...others] : others) {
      const value = this.#readOrSetAside(record);
      if (value === undefined) continue;
      this.#hold(record);
      if (record === own) this.flush();
      return value;
    }
    return undefined;
  }

  /** Stores a change to the open work. */
  save(value: T, { slight = false, minor = false, origin = 'made' }: Change = {}): void {
    const open = this.#open;
    if (!open) return this.replace(value, slight ? 'starter' : origin);
    const content = this.#contentOf(value);
    // An edit that was undone before this save still makes the work this tab's own.
    if (content.text === open.text)
      return slight ? undefined : this.#hold({ ...open, editedHere: true });
    const stored = this.#table.get(open.id);
    const isInPlace = stored?.revision === open.revision;
    if (slight) {
      this.#hold({ ...open, ...content });
      if (isInPlace) this.#put({ ...stored, ...content });
      return;
    }
    const isNewer = ({ time, listOnly, revision }: RecentRecord): boolean =>
      time > open.time && !listOnly && revision !== open.revision;
    const isBehind = minor && this.#all().some(isNewer);
    this.#start({
      ...this.#newRecord(content, open.origin === 'made' ? 'made' : origin),
      ...(isInPlace && { id: open.id }),
      ...(isBehind && { time: open.time }),
    });
    if (!isInPlace) this.#table.prune(this.openId);
  }

  /** Opens other work. What was open stays in the list. */
  replace(value: T, origin: Origin = 'made'): void {
    this.flush();
    const records = this.#all();
    const record = this.#newRecord(this.#contentOf(value), origin);
    // Going back to listed work, as Undo does, continues its record.
    const mayContinue = origin !== 'starter' && !this.#listOnly;
    const same = mayContinue && records.find(({ text }) => text === record.text);
    if (same) {
      const { id, revision } = same;
      this.#start({ ...record, id, revision, origin: same.origin === 'made' ? 'made' : origin });
    } else this.#start(record);
    this.#table.prune(this.openId);
  }

  /** Opens an item of the list, or throws an `InputError`. What was open stays in the list. */
  open(id: string): T {
    const record = this.#table.get(id);
    if (!record) throw new InputError(msg('recentWork.gone', { noun: this.#format.noun }));
    const value = this.#format.read(record.text);
    this.flush();
    this.#hold({ ...record, time: this.#now(), listOnly: this.#listOnly, editedHere: false });
    this.#put(this.#open!);
    return value;
  }

  /** Lists text in the work's format without opening it. Says whether storage took it. */
  add(text: string): boolean {
    const record = { ...this.#recordOf(text), listOnly: true };
    const isStored = this.#put(record);
    this.#table.prune(this.openId);
    return isStored;
  }

  /** Lists work without opening it. Gives a function that removes it, unless it has been opened. */
  addCopy(value: T): () => void {
    const record = { ...this.#newRecord(this.#contentOf(value), 'made'), listOnly: true };
    if (this.#all().some(({ text, origin }) => text === record.text && origin === 'made'))
      return () => {};
    this.#put(record);
    this.#table.prune(this.openId);
    return () => {
      const stored = this.#table.get(record.id);
      if (stored?.listOnly && stored.revision === record.revision) this.#table.remove(record.id);
    };
  }

  /** Lists this tab's work again if another tab has changed its record. Call it as the page closes. */
  flush(): void {
    this.#table.retry();
    const open = this.#open;
    if (!open?.editedHere || open.origin === 'starter') return;
    if (this.#table.get(open.id)?.revision === open.revision) return;
    this.#start({ ...open, id: this.#host.newId() });
  }

  /** Newest first, with exact duplicates shown once. */
  list(): RecentItem[] {
    const records = this.#all();
    const open = records.find(
      ({ id, revision }) => id === this.#open?.id && revision === this.#open.revision,
    );
    const texts = new Set(open && [open.text]);
    return records
      .filter((record) => record === open || (!texts.has(record.text) && texts.add(record.text)))
      .map(({ id, label, kind, time, text, listOnly = false }) => ({
        ...{ id, label, kind, time, text, listOnly },
        isOpen: id === open?.id,
        isReadable: label !== '' && !this.#table.isUnreadable(id),
        isStored: this.#table.isStored(id),
      }));
  }

  /** Deletes an item, and the duplicates that it stands for in the list. */
  remove(id: string): void {
    const text = this.#table.get(id)?.text;
    for (const record of this.#all()) if (record.text === text) this.#table.remove(record.id);
    if (this.#open && this.#open.text === text) this.#hold({ ...this.#open, editedHere: false });
    this.#table.retry();
  }

  /** Moves what an earlier release stored into records. `resume` does this too. */
  migrate(): void {
    const { oldKeys = [] } = this.#format;
    const move = (storage: Storage, key: string): RecentRecord | undefined => {
      const text = storage.getItem(key);
      if (text === null) return undefined;
      const record = this.#recordOf(text);
      // Removed first, since there may be no room for both.
      storage.removeItem(key);
      if (!this.#put(record)) storage.setItem(key, text);
      return record;
    };
    this.#all();
    for (const key of oldKeys.toReversed()) {
      const own = ifStorageAllows(() => move(this.#host.session(), key));
      const shared = ifStorageAllows(() => move(this.#host.local(), key));
      for (const record of [own, shared]) if (record && !record.label) this.#readOrSetAside(record);
      if (own && key === oldKeys[0]) this.#hold({ ...own, editedHere: true });
    }
  }

  #ownCopy(): RecentRecord | undefined {
    if (this.#open) return this.#open;
    const text = ifStorageAllows(() => this.#host.session().getItem(this.#sessionKey));
    return text ? ifReadable(() => readRecentRecord(text)) : undefined;
  }

  #readOrSetAside({ id, text, revision }: RecentRecord): T | undefined {
    // With no revision, it is the record around the work that cannot be read.
    const read = attempt(() => this.#format.read(revision ? text : readRecentRecord(text).text));
    if (!(read instanceof InputError)) return read;
    if (this.#table.isUnreadable(id) || this.#table.get(id)?.text !== text) return undefined;
    this.#table.markUnreadable(id);
    this.#notices.warn(msg('recentWork.setAside', { noun: this.#format.noun, reason: read.text }));
    return undefined;
  }

  #all(): RecentRecord[] {
    const records = this.#table.all();
    this.#lastTime = Math.max(this.#lastTime, records[0]?.time ?? 0);
    return records;
  }

  /** Never repeats or goes back, so that the list keeps its order when the clock does. */
  #now(): number {
    return (this.#lastTime = Math.max(this.#host.now(), this.#lastTime + 1));
  }

  #contentOf(value: T): Content {
    return { ...this.#format.describe(value), text: this.#format.write(value) };
  }

  /** Text that cannot be read gets a record with no label. */
  #recordOf(text: string): RecentRecord {
    const described = ifReadable(() => this.#format.describe(this.#format.read(text)));
    return this.#newRecord({ label: '', ...described, text }, 'made');
  }

  #newRecord(content: Content, origin: Origin): RecentRecord {
    const [id, revision] = [this.#host.newId(), this.#host.newId()];
    return { id, revision, time: this.#now(), origin, listOnly: this.#listOnly, ...content };
  }

  #start(record: RecentRecord): void {
    this.#hold({ ...record, editedHere: true });
    if (record.origin !== 'starter') this.#put(record);
  }

  #hold(record: RecentRecord): void {
    this.#open = record;
    ifStorageAllows(() => {
      // If the new copy is refused, a reload must not show the old one.
      this.#host.session().removeItem(this.#sessionKey);
      this.#host.session().setItem(this.#sessionKey, writeRecentRecord(record));
    });
  }

  #put(record: RecentRecord): boolean {
    const stored = { ...record, editedHere: undefined };
    const error = attempt(() => withStorage(() => this.#table.put(stored)));
    if (error && !this.#hasWarned) this.#notices.warn(error.text);
    this.#hasWarned = Boolean(error);
    return !error;
  }
}

type Content = Pick<RecentRecord, 'label' | 'kind' | 'text'>;
