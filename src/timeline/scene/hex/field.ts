// Circles in offset rows, with the cat. The cat game draws this with no search on it.
import type { Node } from '../../../core/problem.ts';
import { columnName, rowName } from '../../../worlds/cell-names.ts';
import type { Hexes } from '../../../worlds/hex/hexes.ts';
import type { SceneSettings } from '../drawing.ts';
import { pose } from '../maze/paths.ts';
import type { Scene, Shape } from '../scene-data.ts';
import { circle, group, keyed, ORIGIN, textAt, type Child } from '../shapes.ts';
import { CENTRED, outline, placed, stroke } from '../styles.ts';
import type { NodeLook } from '../step-facts.ts';
import { cat } from './cat.ts';
import { centreOf, ROW_GAP } from './geometry.ts';

interface FieldSettings extends SceneSettings {
  readonly isTrapped: boolean;
  /** The cells on the edge are drawn like any other. */
  readonly hidesGoals?: boolean;
  lookOf?(cell: Node): NodeLook;
}

/** `over` lies over the circles, and under the cat. */
export function fieldOf(board: Hexes, settings: FieldSettings, ...over: Child[]): Scene {
  const { width, height, start } = board;
  const { naming, pointed, isTrapped, hidesGoals, lookOf } = settings;
  const shapes = keyed(
    group(
      { ...CENTRED, fill: 'muted' },
      Array.from({ length: width }, (_, x) => textAt(columnName(x, naming), { x, y: -0.725 }, 0.3)),
      Array.from({ length: height }, (_, y) =>
        textAt(rowName(y, naming), { x: -0.8, y: y * ROW_GAP }, 0.3),
      ),
    ),
    board.cells.map((cell) =>
      group(
        { transform: placed(centreOf(board, cell)), 'data-cell': board.name(cell) },
        // It takes the pointer in the gaps between cells.
        circle(ORIGIN, 0.52, { fill: 'none', 'pointer-events': 'fill' }),
        cellOf(board, cell, !hidesGoals && board.isGoal(cell), lookOf?.(cell)),
      ),
    ),
    group(
      { 'pointer-events': 'none' },
      group({}, ...over),
      pointed !== undefined && circle(centreOf(board, pointed), 0.48, outline('pointed', 0.08)),
      // A new key makes it hop again.
      group(
        { class: 'cat', transform: pose(centreOf(board, start)) },
        { ...group({ class: 'hop' }, cat(isTrapped)), key: start },
      ),
    ),
  );
  const view = { x: -1.05, y: -1, width: width + 1.1, height: (height - 1) * ROW_GAP + 1.55 };
  return { view, shapes };
}

function cellOf(board: Hexes, cell: Node, isEdge: boolean, look?: NodeLook): Shape {
  const isWaiting = look?.status === 'waiting';
  const width = isEdge ? 0.045 : 0.025;
  if (board.blocked.has(cell))
    return circle(ORIGIN, 0.43, { class: 'blocked', fill: 'wall', ...stroke('wall-edge', width) });
  const paint = isEdge ? 'goal' : isWaiting ? 'thread' : 'edge';
  const edge = isWaiting ? stroke(paint, 0.05, '0.14 0.09') : stroke(paint, width);
  return circle(ORIGIN, 0.43, { class: 'cell', fill: look?.fill ?? 'floor', ...edge });
}
