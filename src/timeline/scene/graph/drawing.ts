import type { Node } from '../../../core/problem.ts';
import { positionsOf } from '../../../worlds/graph/graph-layout.ts';
import type { Graph } from '../../../worlds/graph/graph.ts';
import type { Lane } from '../../lane.ts';
import { cached } from '../cached.ts';
import type { Paint } from '../colours.ts';
import { DEFAULT_SIDE, type SceneSettings } from '../drawing.ts';
import { cross, symbolOf } from '../markers.ts';
import { wholeOf, type Scene, type Shape, type Size } from '../scene-data.ts';
import { circle, group, keyed, ORIGIN, square, text } from '../shapes.ts';
import { BOLD, CENTRED, outline, placed, stroke } from '../styles.ts';
import { currentAt, edgeLabelOn, looksAt, type NodeLook } from '../step-facts.ts';
import { isCrowded, longestCaptions, noteOn, wordOn } from './captions.ts';
import { edgesAt } from './edges.ts';
import { labelsOf } from './labels.ts';
import { layoutOf, radiusOfEnd, type Layout } from './layout.ts';
import { nameTags } from './name-tags.ts';
import { Projection } from './projection.ts';
import { boundsOf } from './geometry.ts';

const STATUS_PAINTS = {
  unseen: undefined,
  waiting: 'curve',
  active: 'curve',
  visited: 'trail',
} as const;

/** The width over the height of a room that suits it. Many labels need a taller one. */
export function ratioOf(board: Graph): number {
  const { width, height } = boundsOf(positionsOf(board));
  return Math.min(Math.max((width / height || 2) * (isCrowded(board) ? 0.7 : 0.85), 1.1), 2.2);
}

export function layoutFor(lane: Lane, projection: Projection): Layout {
  return cached(lane, 'layout', [projection], () => {
    const board = lane.board as Graph;
    const centres = positionsOf(board).map((at) => projection.toScreen(at));
    return layoutOf(board, centres, projection.room, longestCaptions(lane));
  });
}

function projectionOf(board: Graph, room?: Size): Projection {
  return cached(board, 'projection', [room?.width, room?.height], () => {
    const size = room ?? { width: DEFAULT_SIDE, height: Math.round(DEFAULT_SIDE / ratioOf(board)) };
    return new Projection(boundsOf(positionsOf(board)), size);
  });
}

export function drawGraph(lane: Lane, step: number, settings: SceneSettings): Scene {
  const board = lane.board as Graph;
  const { improved = new Set(), named = [], ruledOut = [], pointed, selected } = settings;
  const { projection = projectionOf(board, settings.room) } = settings;
  const layout = layoutFor(lane, projection);
  const { centres, radius, fontSize } = layout;
  const looks = board.nodes.map(looksAt(lane, step));

  function ring(node: Node | undefined, name: string, paint: Paint): Shape | undefined {
    if (node === undefined || !centres[node]) return undefined;
    const size = Math.max(radius, 5) * (board.isGoal(node) ? 1.25 : 1.08) + 3;
    return circle(centres[node], size, { class: `ring ${name}`, ...outline(paint, 3.5) });
  }
  const labels = labelsOf(
    board,
    layout,
    nameTags(board, layout, named),
    (node) => {
      const paint = STATUS_PAINTS[looks[node].status];
      const fill = improved.has(node) ? 'cheaper' : (paint ?? 'ink');
      return [noteOn(lane, node, step), { fill, ...(paint && BOLD) }];
    },
    (link) => {
      const isCost = edgeLabelOn(lane, link.from, link.to, step) === undefined;
      return [wordOn(lane, link, step), isCost ? { fill: 'muted' } : { 'font-style': 'italic' }];
    },
  );
  const shapes = keyed(
    ...edgesAt(lane, step, layout, settings),
    group(
      { ...CENTRED, ...BOLD, 'font-size': fontSize },
      looks.map((look, node) => nodeOf(board, node, look, layout)),
    ),
    [...improved].map((node) => ring(node, 'improved', 'cheaper')),
    ring(currentAt(lane, step), 'current', 'current'),
    [pointed, selected?.node].map((node) => ring(node, 'pointed', 'pointed')),
    ...labels,
    ruledOut.map((node) => cross({ x: centres[node].x + radius, y: centres[node].y - radius }, 9)),
  );
  return { view: wholeOf(projection.room), shapes };
}

/** The start is ringed, and a goal is a diamond, as on a maze. Where names do not fit inside, both are solid. */
function nodeOf(board: Graph, node: Node, look: NodeLook, layout: Layout): Shape {
  const { centres, radius, isCompact } = layout;
  const { status, ink } = look;
  const role = board.isGoal(node) ? 'goal' : node === board.start ? 'start' : undefined;
  const size = role ? radiusOfEnd(layout) : radius;
  const isSolid = role !== undefined && !isCompact && !look.symbol;
  const width = role && !isSolid ? Math.max(2.5, size / 5) : Math.min(1.6, size / 4);
  const dashes = status === 'waiting' && !role ? '4 2.5' : undefined;
  const edge = stroke(role ?? STATUS_PAINTS[status] ?? 'edge', width, dashes);
  const style = { fill: isSolid ? role : (look.fill ?? 'card'), ...edge };
  const name = board.name(node);
  return group(
    { class: 'node', transform: placed(centres[node]), 'data-node': name, 'data-status': status },
    role === 'goal'
      ? square(ORIGIN, size * 1.76, { rx: size / 5, transform: 'rotate(45)', ...style })
      : circle(ORIGIN, size, style),
    isCompact && text(name, { y: '0.35em', fill: ink }),
    isSolid &&
      text(role === 'goal' ? 'G' : 'S', {
        y: '0.35em',
        'font-size': size * 1.25,
        fill: 'on-strong',
      }),
    isCompact
      ? symbolOf(look, { x: 0, y: -size * 0.68 }, size * 0.2)
      : symbolOf(look, ORIGIN, size * 0.5),
  );
}
