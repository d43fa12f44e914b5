// Distances between the things on a graph's board, in pixels.
import type { Point } from '../../../worlds/cell-names.ts';
import type { Size } from '../scene-data.ts';

export interface Segment {
  readonly from: Point;
  readonly to: Point;
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

/** A rectangle, by its centre. */
export interface Box extends Point, Size {}

export const pointBox = ({ x, y }: Point): Box => ({ x, y, width: 0, height: 0 });
export const boundsOf = (points: readonly Point[]): Box => boxAround(points.map(pointBox));
export const gapBetween = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

export const segmentOf = (from: Point, to: Point): Segment => ({
  from,
  to,
  left: Math.min(from.x, to.x),
  right: Math.max(from.x, to.x),
  top: Math.min(from.y, to.y),
  bottom: Math.max(from.y, to.y),
});

export function gapToPoint(box: Box, { x, y }: Point): number {
  const across = Math.max(0, Math.abs(box.x - x) - box.width / 2);
  const down = Math.max(0, Math.abs(box.y - y) - box.height / 2);
  return Math.sqrt(across * across + down * down);
}

function gapToSegment(box: Box, { from, to }: Segment): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const side = (box.x - from.x) * dy - (box.y - from.y) * dx;
  const crosses =
    Math.abs(side) <= (box.width * Math.abs(dy) + box.height * Math.abs(dx)) / 2 &&
    Math.abs(box.x - from.x - dx / 2) <= (box.width + Math.abs(dx)) / 2 &&
    Math.abs(box.y - from.y - dy / 2) <= (box.height + Math.abs(dy)) / 2;
  if (crosses) return 0;
  // The nearest point of the segment is the nearest to the corner that faces it.
  const x = box.x - (Math.sign(side * dy) * box.width) / 2;
  const y = box.y + (Math.sign(side * dx) * box.height) / 2;
  const along = ((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy || 1);
  const t = Math.min(1, Math.max(0, along));
  return gapToPoint(box, { x: from.x + dx * t, y: from.y + dy * t });
}

/** Segments that are further off than `within` may be left out. With none left, the gap is `Infinity`. */
export function gapToLine(box: Box, segments: readonly Segment[], within = Infinity): number {
  const left = box.x - box.width / 2 - within;
  const right = box.x + box.width / 2 + within;
  const top = box.y - box.height / 2 - within;
  const bottom = box.y + box.height / 2 + within;
  let least = Infinity;
  for (let i = 0; i < segments.length && least > 0; i++) {
    const each = segments[i];
    if (each.left < right && each.right > left && each.top < bottom && each.bottom > top)
      least = Math.min(least, gapToSegment(box, each));
  }
  return least;
}

/** Boxes count as overlapping until there is a small space between them. */
export function overlap(a: Box, b: Box): boolean {
  return (
    Math.abs(a.x - b.x) < (a.width + b.width) / 2 + 3 &&
    Math.abs(a.y - b.y) < (a.height + b.height) / 2 + 1
  );
}

export function fitsIn(room: Size, { x, y, width, height }: Box): boolean {
  return (
    Math.abs(x - room.width / 2) <= (room.width - width) / 2 &&
    Math.abs(y - room.height / 2) <= (room.height - height) / 2
  );
}

export function boxAround(boxes: readonly Box[]): Box {
  let left = Infinity;
  let right = -Infinity;
  let top = Infinity;
  let bottom = -Infinity;
  for (const { x, y, width, height } of boxes) {
    left = Math.min(left, x - width / 2);
    right = Math.max(right, x + width / 2);
    top = Math.min(top, y - height / 2);
    bottom = Math.max(bottom, y + height / 2);
  }
  return {
    x: (left + right) / 2,
    y: (top + bottom) / 2,
    width: right - left,
    height: bottom - top,
  };
}
