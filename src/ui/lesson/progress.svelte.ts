import { untrack } from 'svelte';
import { on } from 'svelte/events';
import { progressKey, readProgress, writeProgress, type Done } from '../../storage/progress.ts';
import { readItem, writeItem } from '../common/storage.ts';

const key = (): string => progressKey(location.pathname.replace(/[^/]*$/, ''));

/** Says whether the stored text may now be overwritten. */
function setAsideIfDamaged(): boolean {
  const text = readItem(key());
  if (!text || text === writeProgress([])) return true;
  return writeItem(key().replace('mazewalk.', 'mazewalk.unreadable.'), text);
}

/** The tasks that the reader has done. Each change is made to what is stored now, so tabs add up. */
class Progress {
  #done: Done = $state.raw([]);
  /** What storage would not take, which lasts as long as the page. */
  #unsaved: Done = [];

  has(slug: string, task: string): boolean {
    return this.#done.includes(`${slug}/${task}`);
  }

  get latestLesson(): string | undefined {
    return this.#done.at(-1)?.split('/')[0];
  }

  finish(slug: string, task: string): void {
    untrack(() => this.#change((done) => [...done, `${slug}/${task}`]));
  }

  /** Forgets one lesson, or all of them, and returns the function that undoes this. */
  reset(slug?: string): () => void {
    const isReset = (entry: string): boolean => !slug || entry.startsWith(`${slug}/`);
    const forgotten = this.#done.filter(isReset);
    this.#change((done) => done.filter((entry) => !isReset(entry)));
    return () => this.#change((done) => [...done, ...forgotten]);
  }

  /** Called after hydration. It follows other tabs, and pages visited before Back, until it is stopped. */
  watch(): () => void {
    const load = (): void => void (this.#done = [...(this.#read() ?? []), ...this.#unsaved]);
    load();
    const stops = ['storage', 'pageshow'].map((event) => on(window, event, load));
    return () => stops.forEach((stop) => stop());
  }

  #change(edit: (done: Done) => Done): void {
    const stored = this.#read();
    this.#done = this.#unsaved = edit([...(stored ?? []), ...this.#unsaved]);
    if (!stored || (stored.length === 0 && !setAsideIfDamaged())) return;
    if (writeItem(key(), writeProgress(this.#done))) this.#unsaved = [];
  }

  /** Gives nothing if storage is blocked, or holds what a later release wrote. */
  #read(): Done | undefined {
    const text = readItem(key());
    const stored = text === undefined ? undefined : readProgress(text);
    return stored === 'newer' ? undefined : stored;
  }
}

export const progress = new Progress();
