import type { Node } from '../core/problem.ts';
import { DEFAULT_PREFERENCES, PREFERENCES_KEY, readPreferences } from '../storage/preferences.ts';
import type { Preferences } from '../storage/preferences.ts';
import { cellName } from '../worlds/cell-names.ts';
import { hasCells, type World } from '../worlds/world.ts';
import type { Lane } from '../timeline/lane.ts';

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
    // Another tab may have changed the other settings since this page loaded them.
    const stored = this.#read();
    if (typeof stored !== 'object') return;
    try {
      localStorage.setItem(PREFERENCES_KEY, JSON.stringify({ ...stored, ...changes }));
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
  return hasCells(board)
    ? cellName(board.point(node), preferences.current.naming)
    : board.name(node);
}

/** A puzzle's boards have names too long to say, so each lane numbers them as it meets them. */
export function nameIn(lane: Lane, node: Node): string {
  return lane.board.kind === 'puzzle'
    ? `#${lane.ordinalOf(node) || '?'}`
    : nameOn(lane.board, node);
}

export function longestNameOn(board: World): number {
  if (board.kind === 'puzzle') return `#${board.size}`.length;
  if (board.kind !== 'graph') return nameOn(board, board.size - 1).length;
  return Math.max(...board.vertices.map(({ name }) => name.length));
}

/** Part of a route: in names, with arrows between any that may hold spaces, or as the tiles to slide. */
export function routeOn(board: World, route: readonly Node[], from = 0, to = route.length): string {
  if (board.kind === 'puzzle') {
    const boards = route.slice(Math.max(0, from - 1), to);
    return boards
      .slice(1)
      .map((node, i) => board.tileMoved(boards[i], node))
      .join(' ');
  }
  return route
    .slice(from, to)
    .map((node) => nameOn(board, node))
    .join(hasCells(board) ? ' ' : ' → ');
}
