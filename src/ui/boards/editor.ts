import { createContext } from 'svelte';
import type { Node } from '../../core/problem.ts';
import type { Point } from '../../worlds/cell-names.ts';

/** What a page gives its boards to have them edited in place. Points are in cells, with fractions. */
export interface BoardEditor {
  readonly isActive: boolean;
  /** Whether a drag changes the cells that it crosses, and does not only place something. */
  readonly paints: boolean;
  /** What the keys do, for a screen reader. */
  readonly keyHelp: string;
  /** Cells to hatch, as an SVG path. */
  readonly hatched: string;
  /** The same as a mask, if there may be too many for a path. */
  readonly reached?: Uint8Array;
  /** Where cells are too small to aim at, `leeway` is how many the pointer may miss by. */
  press(event: PointerEvent, at: Point, leeway?: number): void;
  drag(at: Point): void;
  release(): void;
  /** Whether it had a use for the key. */
  key(event: KeyboardEvent, cursor: Node): boolean;
}

export const [currentEditor, provideEditor, hasEditor] = createContext<BoardEditor>();
