// Finds the evenly spaced boundaries between the cells of a picture.

/** The share of the pitch that a line and its blur may take. */
const WIDEST_LINE = 0.42;
/** In bits. With less, edges could fit an axis by chance. */
const LEAST_EVIDENCE = 7;

/** Boundary `i`, from 0 to `count`, covers `thickness` pixels from `start + i * pitch`. */
export interface Axis {
  readonly start: number;
  readonly pitch: number;
  readonly thickness: number;
  readonly count: number;
  /** The edges that it was fitted to, and how many boundaries have one. */
  readonly edges: readonly number[];
  readonly seen: number;
}

export function gapsBetween(edges: readonly number[]): number[] {
  return edges.slice(1).map((edge, i) => edge - edges[i]);
}

/** The axis of this pitch, if all the edges lie in boundaries that are thin enough. */
export function axisAt(edges: readonly number[], pitch: number): Axis | undefined {
  let [start, end, count, seen] = [edges[0], edges[0], 0, 1];
  for (const edge of edges) {
    const boundary = Math.round((edge - edges[0]) / pitch);
    if (boundary > count) [count, seen] = [boundary, seen + 1];
    start = Math.min(start, edge - count * pitch);
    end = Math.max(end, edge - count * pitch);
    // Rounding to whole pixels moves an edge by less than one.
    if (end - start >= Math.max(1, WIDEST_LINE * pitch)) return undefined;
  }
  return { start, pitch, thickness: end - start, count, edges, seen };
}

/** An axis for each list of edges, with one pitch: of the largest that fit, the one that fits most closely. */
export function fittedAxes(lists: readonly number[][]): Axis[] {
  const spans = lists.map((edges) => edges.at(-1)! - edges[0]);
  const widestGap = Math.min(...lists.map((edges) => Math.max(...gapsBetween(edges))));
  // Each step moves the last boundary by a small part of a pixel, or of a large cell.
  const step = (pitch: number): number => (pitch * Math.max(0.1, pitch / 200)) / Math.max(...spans);
  const slackOf = (axis: Axis): number => (hasWidth(axis) ? axis.thickness + 0.5 : 1) / axis.pitch;
  let [best, leastSlack, smallest]: [Axis[], number, number] = [[], Infinity, 1];
  for (let pitch = 2 * widestGap; pitch > smallest; pitch -= step(pitch)) {
    const axes = lists.flatMap((edges, i) => {
      // A scaled picture's width and height are each rounded to whole pixels.
      const count = Math.round(spans[i] / pitch);
      const fillsSpan = Math.abs(count * pitch - spans[i]) < 0.6;
      return axisAt(edges, fillsSpan ? spans[i] / count : pitch) ?? [];
    });
    if (axes.length < lists.length || axes.some(({ count }) => count < 2)) continue;
    if (best.length === 0) smallest = Math.max(1, pitch * 0.45);
    const slack = axes.reduce((sum, axis) => sum + slackOf(axis), 0);
    if (slack < leastSlack) [best, leastSlack] = [axes, slack];
  }
  return best;
}

/** Whether most boundaries have an edge, and they are too many to fit by chance. */
export function isConvincing(axes: Axis[]): boolean {
  const bits = axes.reduce(
    (sum, { seen, pitch, thickness }) =>
      sum + (seen - 1) * Math.log2(pitch / Math.max(1, thickness)),
    0,
  );
  return bits >= LEAST_EVIDENCE && axes.some(({ seen, count }) => seen > 0.6 * (count + 1));
}

/** Whether its boundaries take more room than rounding to whole pixels explains. */
export const hasWidth = ({ thickness }: Axis): boolean => thickness > 0.99;

/** The middle pixel of a cell. */
export function middleOf({ start, pitch, thickness }: Axis, cell: number): number {
  return Math.floor(start + thickness / 2 + (cell + 0.5) * pitch);
}
