import type { Node } from '../core/problem.ts';
import { DEFAULT_PREFERENCES, PREFERENCES_KEY, readPreferences } from '../formats/preferences.ts';
import type { Preferences } from '../formats/preferences.ts';
import { cellName } from '../worlds/cell-names.ts';
import type { World } from '../worlds/world.ts';

/** The reader's settings, shared by the whole page. With storage blocked, they last for the page. */
class PreferenceStore {
  current: Preferences = $state.raw(DEFAULT_PREFERENCES);

  /** Called after hydration, since the page was rendered with the defaults. */
  load(): void {
    const stored = this.#read();
    if (typeof stored === 'object') this.current = stored;
  }

  change(changes: Partial<Preferences>): void {
    this.current = { ...this.current, ...changes };
    if (typeof this.#read() !== 'object') return;
    try {
      localStorage.setItem(PREFERENCES_KEY, JSON.stringify(this.current));
    } catch {
      // Storage is full. The setting still holds on this page.
    }
  }

  #read(): Preferences | 'newer' | 'blocked' {
    try {
      return readPreferences(localStorage.getItem(PREFERENCES_KEY));
    } catch {
      return 'blocked';
    }
  }
}

export const preferences = new PreferenceStore();

/** A node's name. A cell's is spelt the way the reader has chosen. */
export function nameOn(board: World, node: Node): string {
  if (board.kind !== 'maze') return board.name(node);
  return cellName(board.point(node), preferences.current.naming);
}

export function longestNameOn(board: World): number {
  if (board.kind === 'maze') return nameOn(board, board.size - 1).length;
  return Math.max(...board.vertices.map(({ name }) => name.length));
}

/** A route in names. A graph's may hold spaces, so arrows part them. */
export function routeOn(board: World, route: readonly Node[]): string {
  return route.map((node) => nameOn(board, node)).join(board.kind === 'maze' ? ' ' : ' → ');
}
