import type { Node } from '../../../core/problem.ts';
import { boundsOf } from '../../../timeline/scene/graph/geometry.ts';
import { Projection } from '../../../timeline/scene/graph/projection.ts';
import type { Size } from '../../../timeline/scene/scene-data.ts';
import type { Point } from '../../../worlds/cell-names.ts';
import type { DrawnGraph, GraphEditor, Surface } from '../../graphs/editor.ts';
import { nodeNear } from '../../graphs/pointing.ts';
import type { GraphTools, Hit } from './graph-tools.svelte.ts';
import { linkNear } from './link-near.ts';

/** Kept inside the room, and to no more digits than a pixel needs. */
function fromScreen({ room, bounds, scale }: Projection, at: Point): Point {
  const along = (axis: 'x' | 'y', extent: number): number => {
    const reach = extent / 2 - Math.min(18, extent / 4);
    const offset = Math.min(Math.max(at[axis] - extent / 2, -reach), reach);
    const decimals = Math.max(0, Math.ceil(Math.log10(scale[axis] / 2)));
    return Number((bounds[axis] + offset / scale[axis]).toFixed(Math.min(decimals, 12)));
  };
  return { x: along('x', room.width), y: along('y', room.height) };
}

function shows(projection: Projection, point: Point): boolean {
  const { x, y } = projection.toScreen(point);
  return x > 0 && y > 0 && x < projection.room.width && y < projection.room.height;
}

/** The tools, as a graph's board sees them. */
export function editorOf(tools: GraphTools): GraphEditor {
  return {
    get isActive(): boolean {
      return tools.isActive;
    },
    get keyHelp(): string {
      return tools.keyHelp;
    },
    get selected(): GraphEditor['selected'] {
      return tools.selected;
    },
    surfaceOf: (drawn) => surfaceOf(tools, drawn),
  };
}

/** Passes the pointers and keys of one lane's board to the tools, in the graph's own coordinates. */
function surfaceOf(tools: GraphTools, drawn: () => DrawnGraph): Surface {
  let held: { view: object; projection: Projection } | undefined;

  function hitOf(event: MouseEvent): Hit {
    const { layout, projection, pixelOf } = drawn();
    const pixel = pixelOf(event);
    const node = nodeNear(layout, pixel);
    const link =
      node === undefined && event.type !== 'pointermove' ? linkNear(layout, pixel) : undefined;
    return { at: fromScreen(projection, pixel), node, link };
  }

  return {
    projectionOf(positions: readonly Point[], room: Size): Projection {
      const old = held?.view === tools.view ? held.projection : undefined;
      const isSameRoom = old?.room.width === room.width && old.room.height === room.height;
      if (isSameRoom && positions.every((at) => shows(old, at))) return old;
      held = { view: tools.view, projection: new Projection(boundsOf(positions), room) };
      return held.projection;
    },
    get reaching(): string | undefined {
      if (!tools.reaching) return undefined;
      const { layout, projection } = drawn();
      const from = layout.centres[tools.reaching.from];
      const to = projection.toScreen(tools.reaching.to);
      return `M${from.x} ${from.y}L${to.x} ${to.y}`;
    },
    inspect: (event) => tools.inspect(hitOf(event)),
    press(event): void {
      if (!event.isPrimary || event.button !== 0) return;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      tools.press(hitOf(event));
    },
    drag(event): void {
      if (event.buttons > 0 && event.isPrimary) tools.drag(hitOf(event));
    },
    release: (event) => tools.release(event.type === 'pointerup' ? hitOf(event) : undefined),
    key(event, cursor): Node | undefined {
      const beside = ({ x, y }: Point): Point => {
        const { layout, projection } = drawn();
        const centre = layout.centres[cursor];
        return fromScreen(projection, { x: centre.x + x, y: centre.y + y });
      };
      if (!tools.key(event, cursor, beside)) return undefined;
      return tools.selected.node ?? Math.min(cursor, tools.graph.size - 1);
    },
  };
}
