import { createContext } from 'svelte';
import type { Node } from '../../core/problem.ts';
import type { Layout } from '../../timeline/scene/graph/layout.ts';
import type { Projection } from '../../timeline/scene/graph/projection.ts';
import type { Size } from '../../timeline/scene/scene-data.ts';
import type { Point } from '../../worlds/cell-names.ts';
import type { Link } from '../../worlds/graph/graph.ts';

/** A lane's board, as it is on the screen. */
export interface DrawnGraph {
  readonly layout: Layout;
  readonly projection: Projection;
  pixelOf(event: MouseEvent): Point;
}

/** The editing of one lane's board. The editor brings the code, since no lesson needs it. */
export interface Surface {
  /** The path of an edge that is being drawn. */
  readonly reaching: string | undefined;
  /** It stays the same for as long as it can, so that no edit shifts the rest. */
  projectionOf(positions: readonly Point[], room: Size): Projection;
  /** A click while the editor is not active. */
  inspect(event: MouseEvent): void;
  press(event: PointerEvent): void;
  drag(event: PointerEvent): void;
  release(event: PointerEvent): void;
  /** If it had a use for the key, the node that the cursor goes to. */
  key(event: KeyboardEvent, cursor: Node): Node | undefined;
}

/** What a page gives its graphs to have them edited in place. */
export interface GraphEditor {
  readonly isActive: boolean;
  /** What the keys do, for a screen reader. */
  readonly keyHelp: string;
  readonly selected: { readonly node?: Node; readonly link?: Link };
  surfaceOf(drawn: () => DrawnGraph): Surface;
}

export const [currentGraphEditor, provideGraphEditor, hasGraphEditor] =
  createContext<GraphEditor>();
