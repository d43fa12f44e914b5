import { readFirstVersion } from './first-version.ts';
import type { Place } from './scenario.ts';

export const bookmarksKey = (page: string, player: string): string =>
  `mazewalk.bookmarks:${page}#${player}`;

/** How a reader's bookmarks differ from the author's, so that the author can still change those. */
export interface BookmarkChanges {
  readonly added: readonly Place[];
  readonly removed: readonly Place[];
}

type Steps = { visit: number; offset: number }[];

export function readBookmarks(text: string | null): BookmarkChanges | 'newer' {
  const placesIn = (steps: Steps): Place[] =>
    steps
      .filter(({ visit, offset }) => [visit, offset].every((n) => Number.isInteger(n) && n >= 0))
      .map(({ visit, offset }) => ({ beat: visit, offset }));
  const changes = readFirstVersion(text, ({ added, removed }: Record<string, Steps>) => ({
    added: placesIn(added),
    removed: placesIn(removed),
  }));
  return changes ?? { added: [], removed: [] };
}

export function writeBookmarks({ added, removed }: BookmarkChanges): string {
  const steps = (places: readonly Place[]): Steps =>
    places.map(({ beat, offset }) => ({ visit: beat, offset }));
  return JSON.stringify({ version: 1, added: steps(added), removed: steps(removed) });
}
