// Finds the evenly spaced boundaries between the cells of a picture.
import { WHITE, type Box, type Picture } from './picture-tones.ts';

/** The share of the pitch that a line and its blur may take. */
const WIDEST_LINE = 0.42;
/** The blurred rim of a mark is this many pixels wide. */
const RIM = 2;

/** Boundary `i`, from 0 to `count`, covers `thickness` pixels from `start + i * pitch`. */
export interface Axis {
  readonly start: number;
  readonly pitch: number;
  readonly thickness: number;
  readonly count: number;
  /** The edges that it was fitted to. */
  readonly edges: readonly number[];
}

/** The x and the y of each place where a pixel differs from the one before, and of the box's sides. */
export function edgesIn(
  { width, tones }: Picture,
  box: Box,
  differ: (a: number, b: number) => boolean,
  skipsMarks: boolean,
): number[][] {
  const isNearMark = (pixel: number): boolean => {
    for (let y = -RIM - 1; y <= RIM; y++)
      for (let x = -RIM - 1; x <= RIM; x++) if (tones[pixel + y * width + x] > WHITE) return true;
    return false;
  };
  const isEdge = (pixel: number, before: number): boolean =>
    tones[pixel] !== tones[before] &&
    differ(tones[pixel], tones[before]) &&
    !(skipsMarks && Math.abs(tones[pixel] - tones[before]) < WHITE / 2 && isNearMark(pixel));
  const [columns, rows] = [box.width, box.height].map((size) =>
    new Uint8Array(size + 1).fill(1).fill(0, 1, size),
  );
  for (let y = 0; y < box.height; y++) {
    for (let x = 0, pixel = (box.top + y) * width + box.left; x < box.width; x++, pixel++) {
      if (!columns[x] && isEdge(pixel, pixel - 1)) columns[x] = 1;
      if (!rows[y] && isEdge(pixel, pixel - width)) rows[y] = 1;
    }
  }
  return [columns, rows].map((flags, i) =>
    [...flags.keys()].filter((at) => flags[at]).map((at) => at + (i ? box.top : box.left)),
  );
}

export function gapsBetween(edges: readonly number[]): number[] {
  return edges.slice(1).map((edge, i) => edge - edges[i]);
}

/** The axis of this pitch, if all the edges lie in boundaries that are thin enough. */
export function axisAt(edges: readonly number[], pitch: number): Axis | undefined {
  let [start, end, count] = [edges[0], edges[0], 0];
  for (const edge of edges) {
    count = Math.round((edge - edges[0]) / pitch);
    start = Math.min(start, edge - count * pitch);
    end = Math.max(end, edge - count * pitch);
    // Rounding to whole pixels moves an edge by less than one.
    if (end - start >= Math.max(1, WIDEST_LINE * pitch)) return undefined;
  }
  return { start, pitch, thickness: end - start, count, edges };
}

/** An axis for each list of edges, with one pitch: of the largest that fit, the one that fits most closely. */
export function fittedAxes(lists: readonly number[][]): Axis[] {
  const spans = lists.map((edges) => edges.at(-1)! - edges[0]);
  const widestGap = Math.min(...lists.map((edges) => Math.max(...gapsBetween(edges))));
  const step = 1 / Math.max(...spans);
  let [best, leastSlack, smallest]: [Axis[], number, number] = [[], Infinity, 1];
  // Each step moves the last boundary by a small part of a pixel, or of a large cell.
  for (
    let pitch = 2 * widestGap;
    pitch > smallest;
    pitch *= 1 - step * Math.max(0.1, pitch / 200)
  ) {
    const axes = lists.flatMap((edges, i) => {
      // A scaled picture's width and height are each rounded to whole pixels.
      const count = Math.round(spans[i] / pitch);
      return (
        axisAt(edges, Math.abs(count * pitch - spans[i]) < 0.6 ? spans[i] / count : pitch) ?? []
      );
    });
    if (axes.length < lists.length || axes.some(({ count }) => count < 2)) continue;
    if (best.length === 0) smallest = Math.max(1, pitch * 0.45);
    const slack = axes.reduce(
      (sum, axis) => sum + (hasWidth(axis) ? axis.thickness + 0.5 : 1) / axis.pitch,
      0,
    );
    if (slack < leastSlack) [best, leastSlack] = [axes, slack];
  }
  return best;
}

/** Whether its boundaries take more room than rounding to whole pixels explains. */
export const hasWidth = ({ thickness }: Axis): boolean => thickness > 0.99;

/** How many of the boundaries have an edge. */
export function boundariesSeen({ pitch, edges }: Axis): number {
  return new Set(edges.map((edge) => Math.round((edge - edges[0]) / pitch))).size;
}

/** The middle pixel of a cell. */
export function middleOf({ start, pitch, thickness }: Axis, cell: number): number {
  return Math.floor(start + thickness / 2 + (cell + 0.5) * pitch);
}
