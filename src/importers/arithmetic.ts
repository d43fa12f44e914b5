// Arithmetic on the rows and columns of mazes and pictures.
import type { Size } from '../worlds/cell-names.ts';

/** So many numbers, evenly spaced. */
export const range = (count: number, from = 0, stride = 1): number[] =>
  Array.from({ length: count }, (_, i) => from + i * stride);

export const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

export const isUneven = (rows: readonly ArrayLike<unknown>[]): boolean =>
  rows.some((row) => row.length !== rows[0].length);

export interface Box extends Size {
  readonly left: number;
  readonly top: number;
}

/** The smallest box around the cells or pixels that pass a test. */
export function boxOf(
  pixels: Uint8Array,
  width: number,
  passes: (value: number) => boolean,
): Box | undefined {
  const isIn = Uint8Array.from({ length: 256 }, (_, value) => Number(passes(value)));
  let [left, right, first, last] = [width, -1, -1, -1];
  for (let i = 0; i < pixels.length; i++) {
    if (!isIn[pixels[i]]) continue;
    left = Math.min(left, i % width);
    right = Math.max(right, i % width);
    if (first < 0) first = i;
    last = i;
  }
  const [top, bottom] = [Math.floor(first / width), Math.floor(last / width)];
  return last < 0 ? undefined : { left, top, width: right - left + 1, height: bottom - top + 1 };
}
