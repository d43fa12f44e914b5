import type { Point } from '../../../worlds/cell-names.ts';
import type { Size } from '../scene-data.ts';
import type { Box } from './geometry.ts';

/** One axis may be drawn this much larger than the other, to use the room. */
const MOST_STRETCH = 1.45;

/** Between a graph's own coordinates and the pixels of the room that it is drawn in. */
export class Projection {
  readonly room: Size;
  readonly bounds: Box;
  readonly scale: Point;

  constructor(bounds: Box, room: Size) {
    const margin = Math.min(room.width / 16, room.height / 9);
    const fit = (space: number, extent: number): number => (space - 2 * margin) / extent;
    const [across, down] = [
      fit(room.width - margin / 2, bounds.width),
      fit(room.height, bounds.height),
    ];
    const least = Math.min(across, down) === Infinity ? 1 : Math.min(across, down);
    this.room = room;
    this.bounds = bounds;
    this.scale = {
      x: Math.min(across, least * MOST_STRETCH),
      y: Math.min(down, least * MOST_STRETCH),
    };
  }

  toScreen({ x, y }: Point): Point {
    return {
      x: this.room.width / 2 + (x - this.bounds.x) * this.scale.x,
      y: this.room.height / 2 + (y - this.bounds.y) * this.scale.y,
    };
  }
}
