// Cuts a picture into cells.
import { attempt, InputError } from '../../core/input-error.ts';
import { msg } from '../../locales/importers.ts';
import { assertWithinLimit } from '../../worlds/maze/read-maze.ts';
import type { RawMaze } from '../mazes/raw-maze.ts';
import {
  axisAt,
  fittedAxes,
  gapsBetween,
  hasWidth,
  isConvincing,
  middleOf,
  type Axis,
} from './axes.ts';
import { gcd, type Box } from '../arithmetic.ts';
import { withLines } from './lines.ts';
import { DARK, HUES, LEAST_CONTRAST, NOISE, symbolOf, WHITE, type Picture } from './tones.ts';

/** Text, drawings and thin walls can all be cut into blocks smaller than this. */
const SURE_SCALE = 5;
/** The blurred rim of a mark is this many pixels wide. */
const RIM = 3;

export interface FittedMaze {
  readonly raw: RawMaze;
  readonly axes: Axis[];
  readonly hasLines: boolean;
}

type Differ = (pixel: number, before: number) => boolean;

/** The cells that fit the edges in the box, or else blocks of a whole number of pixels. */
export function mazeIn(picture: Picture, box: Box): FittedMaze {
  const { tones, divide, marks, isCrisp } = picture;
  const crosses: Differ = (a, b) => symbolOf(tones[a], divide) !== symbolOf(tones[b], divide);
  const edges = edgesIn(picture, box, crosses);
  const bands = edges.flatMap(gapsBetween);
  const scale = bands.length === 2 ? 1 : bands.reduce(gcd);
  const hasBlocks =
    scale >= SURE_SCALE || (isCrisp && bands.includes(scale) && !mayBeEnlarged(edges));
  const marksAreBlocks =
    marks.length > 0 && marks.every(({ width, height }) => width * height === scale ** 2);

  const fitted = attempt(() => fittedMaze(picture, box));
  if (fitted && !(fitted instanceof InputError)) {
    // Below a scale of 2, a mark may still be one pixel.
    const beatsBlocks = marksAreBlocks ? fitted.axes[0].pitch < 2 : fitted.hasLines || scale === 1;
    if (beatsBlocks || !hasBlocks) return fitted;
  }
  const isSure = marksAreBlocks || scale >= SURE_SCALE;
  if (hasBlocks && (isSure || !hasLargerCells(picture, box, crosses))) {
    const axes = edges.map((list) => axisAt(list, scale)!);
    return { raw: cellsIn(picture, axes, WHITE / 2).raw, axes, hasLines: false };
  }
  throw fitted instanceof InputError ? fitted : new InputError(msg('mazePicture.uneven'));
}

/** For each column, and each row, the share of its pixels that differ from the one before. It is 1 at the box's sides. */
function sharesIn({ width, tones }: Picture, box: Box, differ: Differ): Float32Array[] {
  const [columns, rows] = [box.width, box.height].map((size) =>
    new Float32Array(size + 1).fill(1).fill(0, 1, size),
  );
  for (let y = 0; y < box.height; y++) {
    for (let x = 0, at = (box.top + y) * width + box.left; x < box.width; x++, at++) {
      if (x && tones[at] !== tones[at - 1] && differ(at, at - 1)) columns[x] += 1 / box.height;
      if (y && tones[at] !== tones[at - width] && differ(at, at - width)) rows[y] += 1 / box.width;
    }
  }
  return [columns, rows];
}

/** The x, and the y, of each edge. */
function edgesIn(picture: Picture, box: Box, differ: Differ): number[][] {
  return sharesIn(picture, box, differ).map((shares, i) =>
    [...shares.keys()].filter((at) => shares[at] > 0).map((at) => at + (i ? box.top : box.left)),
  );
}

/** Whether the rows and columns that repeat are those that a scale below 2 would repeat. */
function mayBeEnlarged(lists: number[][]): boolean {
  const [across, down] = lists.map((edges) => {
    const [span, bands] = [edges.at(-1)! - edges[0], edges.length - 1];
    // The maze itself may have had some that repeat, but fewer than the scale added.
    const counts = [bands, bands + 1, bands + 2].filter((count) => count - bands < span - count);
    const axes = counts.flatMap((count) => axisAt(edges, span / count) ?? []);
    return axes.filter(({ pitch }) => bands > 4 && pitch < 2);
  });
  // Each side is rounded by up to half a pixel.
  const isOneScale = (a: Axis, b: Axis): boolean =>
    Math.abs(a.pitch - b.pitch) <= 0.5 / a.count + 0.5 / b.count;
  return across.some((a) => down.some((b) => isOneScale(a, b)));
}

/** Whether the long edges alone make large cells, so that any others are text or a solution. */
function hasLargerCells(picture: Picture, box: Box, differ: Differ): boolean {
  return sharesIn(picture, box, differ).some((shares) => {
    // An edge with almost no breaks is the outer wall, or the wall of a room.
    const long = [...shares.keys()].filter((at) => shares[at] > 0.28 && shares[at] < 0.75);
    // The edges of shelves or pillars are all of one length.
    const isVaried = new Set(long.map((at) => shares[at])).size > 2;
    const [axis] = long.length > 6 && isVaried ? fittedAxes([long]) : [];
    return axis?.pitch >= SURE_SCALE && axis.seen > Math.max(4, 0.4 * axis.count);
  });
}

/** Cells of any size, with any lines between them. They are square if they can be. */
function fittedMaze(picture: Picture, box: Box): FittedMaze | InputError | undefined {
  const { tones, width, marks, isCrisp } = picture;
  const isRim = (pixel: number): boolean =>
    !isCrisp && marks.some((mark) => isNear(mark, pixel % width, pixel / width));
  const differ: Differ = (a, b) =>
    Math.max(tones[a], tones[b]) <= WHITE && Math.abs(tones[a] - tones[b]) > NOISE && !isRim(a);
  const edges = edgesIn(picture, box, differ);
  const square = attempt(() => mazeOn(picture, fittedAxes(edges)));
  if (square && !(square instanceof InputError)) return square;
  const axes = edges.flatMap((list) => fittedAxes([list]));
  const oblong = mazeOn(picture, axes);
  return oblong?.hasLines ? oblong : square;
}

function isNear({ left, top, width, height }: Box, x: number, y: number): boolean {
  return x > left - RIM && x < left + width + RIM && y > top - RIM && y < top + height + RIM;
}

function mazeOn(picture: Picture, axes: Axis[]): FittedMaze | undefined {
  if (axes.length < 2 || !isConvincing(axes)) return undefined;
  const [{ pitch, thickness }, down] = axes;
  if (Math.abs(thickness - down.thickness) > (picture.isCrisp ? 1.5 : 3 + pitch / 10))
    return undefined;
  // Where every cell is dark, they are the floor between light lines.
  const { raw, floor } = cellsIn(picture, axes, -1);
  const hues = new Set(raw.cells.filter((symbol) => symbol > 1));
  const [widest, tallest] = axes.map((axis) => axis.pitch + axis.thickness + 2);
  const isTooLarge = ({ width, height }: Box): boolean => width > widest || height > tallest;
  if (hues.size < picture.marks.length || picture.marks.some(isTooLarge))
    throw new InputError(msg('mazePicture.largeMark'));
  const lined = pitch > 2.5 && axes.every(hasWidth) && withLines(picture, axes, raw, floor);
  if (lined) return { raw: lined, axes, hasLines: true };
  const mostBlur = picture.isCrisp ? 1 : 1.5 + pitch / 5;
  const isSharp = axes.every((axis) => axis.thickness < mostBlur);
  return isSharp && raw.cells.includes(DARK) ? { raw, axes, hasLines: false } : undefined;
}

/** The cells by their middle pixels. If all have one tone, they are walls up to `plainDivide`. */
function cellsIn(
  picture: Picture,
  [across, down]: Axis[],
  plainDivide: number,
): { raw: RawMaze; floor: number } {
  const [width, height] = [across.count, down.count];
  assertWithinLimit(width, height);
  const tones = new Uint8Array(width * height).map((_, cell) => {
    const [x, y] = [middleOf(across, cell % width), middleOf(down, Math.floor(cell / width))];
    return picture.tones[y * picture.width + x];
  });
  const greys = [...new Set(tones)].filter((tone) => tone <= WHITE);
  const [darkest, floor] = [Math.min(...greys), Math.max(...greys)];
  const contrast = floor - darkest;
  const divide = contrast > LEAST_CONTRAST ? darkest + contrast / 5 : plainDivide;
  const isShading = (grey: number): boolean => grey > divide && grey < floor - contrast / 3;
  if (contrast > LEAST_CONTRAST && greys.some(isShading))
    throw new InputError(msg('mazePicture.shaded'));
  const cells = tones.map((tone) => symbolOf(tone, divide));
  return { raw: { width, height, symbols: ['black', 'white', ...HUES], cells }, floor };
}
