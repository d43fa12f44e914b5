import type { Node } from '../../../core/problem.ts';
import type { Point } from '../../../worlds/cell-names.ts';
import type { Graph } from '../../../worlds/graph/graph.ts';
import type { Lane } from '../../lane.ts';
import { cached } from '../cached.ts';
import type { Paint } from '../colours.ts';
import { DEFAULT_SIDE, type SceneSettings } from '../drawing.ts';
import { holdsBothEnds, improvedAt } from '../edge-facts.ts';
import { endAt } from '../ends.ts';
import { cross } from '../markers.ts';
import { wholeOf, type Scene, type Shape, type Size } from '../scene-data.ts';
import { circle, group, keyed } from '../shapes.ts';
import { BOLD, CENTRED, outline } from '../styles.ts';
import { currentAt, edgeLabelOn } from '../step-facts.ts';
import { isCrowded, longestCaptions, noteOn, wordOn } from './captions.ts';
import { edgesAt } from './edges.ts';
import { labelsOf } from './labels.ts';
import { layoutOf, type Layout } from './layout.ts';
import { nodeLooksAt, nodeOf, STATUS_PAINTS } from './nodes.ts';
import { Projection } from './projection.ts';
import { boundsOf } from './geometry.ts';
import type { withTags } from './tag-shapes.ts';

type Positions = readonly Point[];

/** The width over the height of a room that suits it. Many labels need a taller one. */
export function ratioOf(board: Graph, positions: Positions): number {
  const { width, height } = boundsOf(positions);
  return Math.min(Math.max((width / height || 2) * (isCrowded(board) ? 0.7 : 0.85), 1.1), 2.2);
}

export function layoutFor(lane: Lane, positions: Positions, projection: Projection): Layout {
  return cached(lane, 'layout', [projection], () => {
    const board = lane.board as Graph;
    const centres = positions.map((at) => projection.toScreen(at));
    return layoutOf(board, centres, projection.room, longestCaptions(lane));
  });
}

function projectionOf(board: Graph, positions: Positions, room?: Size): Projection {
  return cached(board, 'projection', [room?.width, room?.height], () => {
    const size = room ?? {
      width: DEFAULT_SIDE,
      height: Math.round(DEFAULT_SIDE / ratioOf(board, positions)),
    };
    return new Projection(boundsOf(positions), size);
  });
}

export type DrawGraph = (
  lane: Lane,
  step: number,
  settings: SceneSettings,
  positions: Positions,
) => Scene;

/** Most graphs have room for every name, so a page brings the code for tags only if it needs them. */
export function drawGraph(
  lane: Lane,
  step: number,
  settings: SceneSettings,
  positions: Positions,
  addTags?: typeof withTags,
): Scene {
  const board = lane.board as Graph;
  const { named = [], ruledOut = [], pointed, selected } = settings;
  const { projection = projectionOf(board, positions, settings.room) } = settings;
  const layout = layoutFor(lane, positions, projection);
  const { centres, radius, fontSize } = layout;
  const looks = nodeLooksAt(lane, step);
  const improved = new Set(improvedAt(lane, step, settings));
  const current = holdsBothEnds(lane) ? undefined : currentAt(lane, step);
  const pickedOut = lane.stateAt(step).outcome?.nodes ?? [];

  function ring(node: Node | undefined, name: string, paint: Paint): Shape | undefined {
    if (node === undefined || !centres[node]) return undefined;
    const size = Math.max(radius, 5) * (endAt(node, board, [lane]) === 'goal' ? 1.25 : 1.08) + 3;
    return circle(centres[node], size, { class: `ring ${name}`, ...outline(paint, 3.5) });
  }
  const [uncovered, tags] = addTags?.(board, layout, named) ?? [layout, []];
  const labels = labelsOf(
    board,
    uncovered,
    tags,
    (node) => {
      const paint = STATUS_PAINTS[looks[node].status];
      const fill = improved.has(node) ? 'cheaper' : (paint ?? 'ink');
      return [noteOn(lane, node, step), { fill, ...((paint ?? looks[node].symbol) && BOLD) }];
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
      looks.map((look, node) => nodeOf(lane, node, look, layout)),
    ),
    [...improved].map((node) => ring(node, 'improved', 'cheaper')),
    pickedOut.map((node) => !looks[node].symbol && ring(node, 'picked', 'ink')),
    ring(current, 'current', 'current'),
    [pointed, selected?.node].map((node) => ring(node, 'pointed', 'pointed')),
    ...labels,
    ruledOut.map((node) => cross({ x: centres[node].x + radius, y: centres[node].y - radius }, 9)),
  );
  return { view: wholeOf(projection.room), shapes };
}
