import type { Place } from './scenario.ts';

export const bookmarksKey = (page: string, player: string): string =>
  `mazewalk.bookmarks:${page}#${player}`;

/** How a reader's bookmarks differ from the author's, so that the author can still change those. */
export interface BookmarkChanges {
  readonly added: readonly Place[];
  readonly removed: readonly Place[];
}

/** Gives `newer` for text that a later release wrote, which must be left as it is. */
export function readBookmarks(text: string | null): BookmarkChanges | 'newer' {
  const placesIn = (steps: { visit: number; offset: number }[]): Place[] =>
    steps
      .filter(({ visit, offset }) => [visit, offset].every((n) => Number.isInteger(n) && n >= 0))
      .map(({ visit, offset }) => ({ beat: visit, offset }));
  try {
    const { version, added, removed } = JSON.parse(text!);
    if (version > 1) return 'newer';
    if (version === 1) return { added: placesIn(added), removed: placesIn(removed) };
  } catch {
    // Nothing is stored, or it is damaged.
  }
  return { added: [], removed: [] };
}

export function writeBookmarks({ added, removed }: BookmarkChanges): string {
  const steps = (places: readonly Place[]): object[] =>
    places.map(({ beat, offset }) => ({ visit: beat, offset }));
  return JSON.stringify({ version: 1, added: steps(added), removed: steps(removed) });
}
