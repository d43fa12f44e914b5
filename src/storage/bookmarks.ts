import { readFirstVersion } from './first-version.ts';
import { placeAt, storedPlace, type Place, type StoredPlace } from './scenario.ts';

export const bookmarksKey = (page: string, player: string): string =>
  `mazewalk.bookmarks:${page}#${player}`;

/** How a reader's bookmarks differ from the author's, so that the author can still change those. */
export interface BookmarkChanges {
  readonly added: readonly Place[];
  readonly removed: readonly Place[];
}

export function readBookmarks(text: string | null): BookmarkChanges | 'newer' {
  const placesIn = (steps: StoredPlace[]): Place[] =>
    steps
      .map(placeAt)
      .filter((place) => Object.values(place).every((n) => Number.isInteger(n) && n >= 0));
  const changes = readFirstVersion(text, ({ added, removed }: Record<string, StoredPlace[]>) => ({
    added: placesIn(added),
    removed: placesIn(removed),
  }));
  return changes ?? { added: [], removed: [] };
}

export function writeBookmarks(changes: BookmarkChanges): string {
  const [added, removed] = [changes.added.map(storedPlace), changes.removed.map(storedPlace)];
  return JSON.stringify({ version: 1, added, removed });
}
