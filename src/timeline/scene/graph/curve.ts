import type { Point } from '../../../worlds/cell-names.ts';
import { gapBetween, segmentOf, type Segment } from './geometry.ts';

const SAMPLES = 12;

const mix = (a: Point, b: Point, t: number): Point => ({
  x: a.x + (b.x - a.x) * t,
  y: a.y + (b.y - a.y) * t,
});
const written = ({ x, y }: Point): string => `${x.toFixed(1)} ${y.toFixed(1)}`;

/** The line of one edge on the screen, from rim to rim. */
export class Curve {
  /** Two for a straight line, and otherwise the four of a cubic curve. */
  readonly #points: readonly Point[];

  private constructor(points: readonly Point[]) {
    this.#points = points;
  }

  /** `bow` is how far its middle swings to the right of the way it runs. */
  static between(from: Point, to: Point, radius: number, bow: number): Curve {
    const length = gapBetween(from, to) || 1;
    const aside = {
      x: ((from.y - to.y) / length) * bow * 1.33,
      y: ((to.x - from.x) / length) * bow * 1.33,
    };
    const [near, far] = [1 / 3, 2 / 3].map((t) => {
      const { x, y } = mix(from, to, t);
      return { x: x + aside.x, y: y + aside.y };
    });
    const rim = (centre: Point, towards: Point): Point =>
      mix(centre, towards, Math.min(1.4, radius / (gapBetween(centre, towards) || 1)));
    const [first, last] = [rim(from, near), rim(to, far)];
    return new Curve(bow === 0 ? [first, last] : [first, near, far, last]);
  }

  /** `angle` is the way that it sticks out, clockwise from straight up. */
  static loop({ x, y }: Point, radius: number, angle: number): Curve {
    const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
    const at = (aside: number, out: number): Point => ({
      x: x + aside * cos + out * sin,
      y: y + aside * sin - out * cos,
    });
    const reach = radius + 14;
    return new Curve([
      at(-radius * 0.6, radius * 0.8),
      at(-reach * 0.8, reach * 1.5),
      at(reach * 0.8, reach * 1.5),
      at(radius * 0.6, radius * 0.8),
    ]);
  }

  /** Straight lines that follow it closely. */
  get segments(): Segment[] {
    const points = this.#points.length > 2 ? this.samples(Infinity) : this.#points;
    return points.slice(1).map((to, i) => segmentOf(points[i], to));
  }

  get reversed(): Curve {
    return new Curve(this.#points.toReversed());
  }

  get path(): string {
    const [first, ...rest] = this.#points;
    return `M${written(first)}${rest.length > 1 ? 'C' : 'L'}${rest.map(written).join(' ')}`;
  }

  at(t: number): Point {
    let points = this.#points;
    while (points.length > 1) points = points.slice(1).map((point, i) => mix(points[i], point, t));
    return points[0];
  }

  /** The way it runs there, one pixel long. */
  wayAt(t: number): Point {
    const [before, after] = [this.at(t - 0.05), this.at(t)];
    const length = gapBetween(before, after) || 1;
    return { x: (after.x - before.x) / length, y: (after.y - before.y) / length };
  }

  arrowhead(size: number): string {
    const [tip, way] = [this.at(1), this.wayAt(1)];
    const barb = (side: number): string =>
      written({
        x: tip.x - (way.x + way.y * side) * size,
        y: tip.y - (way.y - way.x * side) * size,
      });
    return `M${barb(0.42)}L${written(tip)}L${barb(-0.42)}z`;
  }

  /** Points along it, at most about `spacing` apart. */
  samples(spacing: number): Point[] {
    const count = Math.max(SAMPLES, Math.ceil(gapBetween(this.at(0), this.at(1)) / spacing));
    return Array.from({ length: count + 1 }, (_, i) => this.at(i / count));
  }
}
