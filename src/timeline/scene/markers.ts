// Shapes that several worlds draw alike.
import type { Node } from '../../core/problem.ts';
import type { Point } from '../../worlds/cell-names.ts';
import type { Lane } from '../lane.ts';
import type { Shape } from './scene-data.ts';
import { circle, group, line, ORIGIN, path, polyline, text } from './shapes.ts';
import { BOLD, CENTRED, halo, placed, ROUND, stroke } from './styles.ts';
import { edgeLabelOn, marksOn, outcomeEdgesAt, type NodeLook } from './step-facts.ts';

/** More than this would run into the nodes. */
const MOST_MARKS = 5;

/** Marks a wrong answer. */
export function cross(at: Point, radius: number): Shape {
  return group(
    { transform: placed(at, radius), ...stroke('on-strong', 0.2), ...ROUND },
    circle(ORIGIN, 1, { fill: 'ink' }),
    path('M-.4 -.4l.8 .8m0 -.8l-.8 .8'),
  );
}

/** A category's second cue. */
export function symbolOf({ symbol }: NodeLook, at: Point, radius: number): Shape | undefined {
  if (!symbol) return undefined;
  return path(symbol, {
    class: 'category',
    transform: placed(at, radius),
    fill: 'ink',
    stroke: 'none',
  });
}

/** Strokes across an edge that runs along `way` at `middle`. `way` is one unit long. */
export function marksPath(count: number, middle: Point, way: Point, length: number): string {
  const shown = Math.min(Math.round(count), MOST_MARKS);
  return Array.from({ length: shown }, (_, i) => {
    const along = ((i - (shown - 1) / 2) * length) / 3;
    const end = (side: number): Point => ({
      x: middle.x + way.x * along - way.y * side,
      y: middle.y + way.y * along + way.x * side,
    });
    return polyline([end(length / 2), end(-length / 2)]);
  }).join('');
}

/** An arrowhead on the side of a cell, which points to its parent. */
function parentArrow(cell: Point, parent: Point): string {
  const [x, y] = [parent.x - cell.x, parent.y - cell.y];
  const at = (along: number, side: number): Point => ({
    x: cell.x + x * along - y * side,
    y: cell.y + y * along + x * side,
  });
  const isBeside = Math.round(Math.hypot(x, y)) === 1;
  return isBeside ? polyline([at(0.42, 0.14), at(0.56, 0), at(0.42, -0.14)]) : '';
}

/** What lies between these cells, which are one unit wide: an outcome's edges, parents, marks and labels. */
export function cellEdges(
  lane: Lane,
  step: number,
  cells: readonly Node[],
  centreOf: (cell: Node) => Point,
): Shape {
  const { board } = lane;
  const edges = (lane.layer('marks') || lane.layer('edgeLabel') ? cells : []).flatMap((from) =>
    board.neighbours(from).flatMap((to) => {
      if (to < from || board.isWall?.(from)) return [];
      const [one, other] = [centreOf(from), centreOf(to)];
      const length = Math.hypot(other.x - one.x, other.y - one.y);
      const way = { x: (other.x - one.x) / length, y: (other.y - one.y) / length };
      return { from, to, way, middle: { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 } };
    }),
  );
  const marks = edges.map(({ from, to, middle, way }) =>
    marksPath(marksOn(lane, from, to, step), middle, way, 0.48),
  );
  const arrows = (lane.solver.drawsParents ? cells : []).map((cell) =>
    parentArrow(centreOf(cell), centreOf(lane.run.parentAt(cell, step) ?? cell)),
  );
  const chosen = outcomeEdgesAt(lane, step).map((ends) => polyline(ends.map(centreOf)));
  return group(
    { ...CENTRED, ...BOLD, 'font-size': 24 },
    chosen.length > 0 && line(chosen.join(''), 'current', 0.14, 'outcome'),
    arrows.length > 0 && line(arrows.join(''), 'trail', 0.06, 'parents'),
    line(marks.join(''), 'trail', 0.07, 'marks'),
    edges.map(({ from, to, middle }) => {
      const label = edgeLabelOn(lane, from, to, step);
      const transform = placed(middle, 0.01);
      return label !== undefined && text(label, { transform, y: 8, fill: 'ink', ...halo(7) });
    }),
  );
}
