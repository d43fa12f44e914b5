import { readFirstVersion } from './first-version.ts';

/** Each course has its own key, since every page on a host, or on disk, shares one storage. */
export const progressKey = (folder: string): string => `mazewalk.progress:${folder}`;

/** Each entry is a lesson's address and one of its tasks, as in `bfs/check-memory`. */
export type Done = readonly string[];

export function readProgress(text: string | null): Done | 'newer' {
  const entriesIn = ({ done }: { done: unknown[] }): Done =>
    done.filter((entry) => typeof entry === 'string');
  return readFirstVersion(text, entriesIn) ?? [];
}

export function writeProgress(done: Done): string {
  return JSON.stringify({ version: 1, done: [...new Set(done)] });
}
