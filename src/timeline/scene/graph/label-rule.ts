// The rule that every label keeps: it is nearer to its own node or edge than to any other.
import type { Node } from '../../../core/problem.ts';
import type { Point } from '../../../worlds/cell-names.ts';
import { fitsIn, gapToLine, gapToPoint, pointBox, type Box, type Segment } from './geometry.ts';
import type { Size } from '../scene-data.ts';
import { leastOf, type TextBox } from './text-box.ts';

/** In pixels. It also allows for fonts whose letters are a little taller or shorter. */
const MARGIN = 2;
/** A label is easiest to read when all else is this many pixels further off than its owner. */
const CLEAR_MARGIN = 9;
/** A thing that is this much further off than the owner makes no difference, so it is not measured. */
const IGNORED = CLEAR_MARGIN + 1;
const CROSSED = 30;

/** A node's outline lies between two circles, since a goal is not round. */
export interface NodeShape extends Point {
  readonly inner: number;
  readonly outer: number;
}

export interface EdgeShape {
  readonly ends: readonly Node[];
  readonly segments: readonly Segment[];
}

export interface Shapes {
  readonly room: Size;
  readonly nodes: readonly NodeShape[];
  readonly edges: readonly EdgeShape[];
}

/** Gives the penalty for a text in this box, which is `Infinity` if it breaks the rule. */
export type Judge = (box: TextBox) => number;

/** Like `gapToLine`, for the outlines of nodes. */
function gapToNodes(box: Box, nodes: readonly NodeShape[], within: number): number {
  let least = Infinity;
  for (let i = 0; i < nodes.length; i++) {
    const node = nodes[i];
    if (Math.abs(node.y - box.y) < box.height / 2 + node.outer + within)
      least = Math.min(least, gapToPoint(box, node) - node.outer);
  }
  return least;
}

function gapToCentres({ x, y }: Point, centres: readonly Point[]): number {
  let least = Infinity;
  for (let i = 0; i < centres.length; i++) {
    const across = centres[i].x - x;
    const down = centres[i].y - y;
    const squared = across * across + down * down;
    if (squared < least) least = squared;
  }
  return Math.sqrt(least);
}

/** Leaves out what is too far from `area` to matter, so that a label is judged against few shapes. */
function shapesNear(area: Box, reach: number, { room, nodes, edges }: Shapes): Shapes {
  return {
    room,
    nodes: nodes.filter((node) => gapToPoint(area, node) - node.outer < reach),
    edges: edges.filter(({ segments }) => gapToLine(area, segments, reach + 1) < reach),
  };
}

/** `lead` is how much further off the nearest other thing is than the label's owner. */
function penaltyFor(lead: number): number {
  return lead < MARGIN ? Infinity : 2 * Math.max(0, CLEAR_MARGIN - lead);
}

/** Judges the texts of one node, which all lie within `area`. The node's own edges are no rivals. */
export function nodeJudge(node: Node, area: Box, shapes: Shapes): Judge {
  const own = shapes.nodes[node];
  const { nodes, edges } = shapesNear(area, Math.hypot(area.width, area.height) / 2, shapes);
  const others = nodes.filter((other) => other !== own);
  const segmentsOf = (isOwn: boolean): Segment[] =>
    edges.flatMap(({ ends, segments }) => (ends.includes(node) === isOwn ? segments : []));
  const [ownEdges, otherEdges] = [segmentsOf(true), segmentsOf(false)];
  const ownAlone = [own];
  const leadOfMiddle = (box: Box): number =>
    gapToCentres(box, others) - gapToCentres(box, ownAlone);

  return (box) => {
    if (!fitsIn(shapes.room, box)) return Infinity;
    const shortest = leastOf(box);
    const gap = gapToPoint(shortest, own) - own.inner;
    const toNodes = gapToNodes(box, others, gap + IGNORED) - gap;
    if (toNodes < MARGIN) return Infinity;
    const toEdges = gapToLine(box, otherEdges, gap + IGNORED) - gap;
    if (toEdges < MARGIN) return Infinity;
    const lead = Math.min(toNodes, toEdges, leadOfMiddle(box), leadOfMiddle(shortest));
    return penaltyFor(lead) + (gapToLine(box, ownEdges, 1) < 0.5 ? CROSSED : 0);
  };
}

/** Judges the text of one edge, which lies within `area`. */
export function edgeJudge(own: EdgeShape, area: Box, reach: number, shapes: Shapes): Judge {
  const { nodes, edges } = shapesNear(area, reach + CLEAR_MARGIN, shapes);
  const others = edges.flatMap((edge) => (edge === own ? [] : edge.segments));
  function leadOfMiddle(box: Box): number {
    const middle = pointBox(box);
    const gap = gapToLine(middle, own.segments);
    return gapToLine(middle, others, gap + IGNORED) - gap;
  }

  return (box) => {
    if (!fitsIn(shapes.room, box)) return Infinity;
    const shortest = leastOf(box);
    const gap = gapToLine(shortest, own.segments);
    if (gapToNodes(box, nodes, gap + MARGIN) - gap < MARGIN / 2) return Infinity;
    const toEdges = gapToLine(box, others, gap + IGNORED) - gap;
    if (toEdges < MARGIN) return Infinity;
    return penaltyFor(Math.min(toEdges, leadOfMiddle(box), leadOfMiddle(shortest)));
  };
}
