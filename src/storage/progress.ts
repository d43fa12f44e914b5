/** Each course has its own key, since every page on a host, or on disk, shares one storage. */
export const progressKey = (folder: string): string => `mazewalk.progress:${folder}`;

/** Each entry is a lesson's address and one of its tasks, as in `bfs/check-memory`. */
export type Done = readonly string[];

/** Gives `newer` for text that a later release wrote, which must be left as it is. */
export function readProgress(text: string | null): Done | 'newer' {
  try {
    const { version, done } = JSON.parse(text!);
    if (version > 1) return 'newer';
    if (version === 1) return done.filter((entry: unknown) => typeof entry === 'string');
  } catch {
    // Nothing is stored, or it is damaged.
  }
  return [];
}

export function writeProgress(done: Done): string {
  return JSON.stringify({ version: 1, done: [...new Set(done)] });
}
