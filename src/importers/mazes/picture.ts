// Turns a picture of a maze into cells, whose symbols are the names of colours.
import { attempt, InputError } from '../../core/input-error.ts';
import {
  axisAt,
  boundariesSeen,
  edgesIn,
  fittedAxes,
  gapsBetween,
  hasWidth,
  middleOf,
  type Axis,
} from './picture-axes.ts';
import { cellsIn, DARK, LIGHT, linesIn, sidesIn, symbolOf } from './picture-cells.ts';
import { boxOf, HUES, pictureOf, WHITE, type Box, type Picture } from './picture-tones.ts';
import { outerSymbol, type Sheet } from './sheet.ts';

/** Changes of tone up to these are passed over: first in a clean picture, then in one that was a JPEG. */
const NOISES = [10, 48];
/** Text, drawings and thin walls can all be cut into blocks smaller than this. */
const SURE_SCALE = 5;
const SMALL_MAZE = 64;
/** With more, a picture of small blocks has been smoothed. */
const MOST_GREYS = 3;
/** In bits. With less, a small maze of single pixels could pass for a scaled one. */
const LEAST_EVIDENCE = 7;

interface Found {
  readonly sheet: Sheet;
  readonly axes: Axis[];
  readonly hasLines: boolean;
}

const isSmall = (axes: Axis[]): boolean => axes.every(({ count }) => count <= SMALL_MAZE);
const divisor = (a: number, b: number): number => (b === 0 ? a : divisor(b, a % b));

export function readPicture(bytes: Uint8Array, notes: string[]): Sheet {
  const picture = pictureOf(bytes);
  const { width, height, tones } = picture;
  const causes: InputError[] = [];
  const whole = { left: 0, top: 0, width, height };
  const box =
    (tones[0] <= WHITE && boxOf(tones, width, (tone) => Math.abs(tone - tones[0]) > NOISES[0])) ||
    whole;
  // What looks like a margin may be rows of floor, or the outer wall.
  const isLight = tones[0] > WHITE / 2;
  const inner =
    box.width * box.height < tones.length ? mazeIn(picture, box, isLight ? causes : []) : undefined;
  const isAllRound =
    Math.min(box.left, box.top, width - box.left - box.width, height - box.top - box.height) > 0;
  const isWalled = inner && isAllRound && outerSymbol(inner.sheet) === 'black';
  const isMargin = inner?.hasLines || isWalled;
  const outer = isLight && isMargin ? undefined : mazeIn(picture, whole, causes);
  const isFiner = outer && inner?.sheet.thinWalls && 2 * outer.axes[0].pitch < inner.axes[0].pitch;
  const found = outer && !isFiner ? outer : (isMargin || (isLight && isAllRound)) && inner;
  if (!found)
    throw (
      causes[0] ??
      new InputError(
        'there is no maze here: the picture is not an even grid of cells. Crop it to the maze, remove any text or solution, and scale it by a whole number with no smoothing.',
      )
    );

  const [across, down] = found.axes.map(({ pitch }) => Number(pitch.toFixed(1)));
  const outerLines = 2 * Math.round(found.axes[0].thickness);
  if (found === inner && Math.max(width - box.width, height - box.height) > outerLines)
    notes.push('The margin around the maze is left out.');
  notes.push(
    across > 1
      ? `Each cell is read as ${across} by ${down} pixels.`
      : 'Each pixel is read as one cell.',
  );
  if (picture.paint)
    notes.push(`There is too much ${picture.paint} for a mark, so it is read as wall or floor.`);
  if (found.hasLines)
    notes.push(
      `The lines between cells are read as ${found.sheet.thinWalls ? 'thin walls' : 'a grid, not as walls'}.`,
    );
  return found.sheet;
}

/** The reading with the largest cells. Adds the cause of each failure to `causes`. */
function mazeIn(picture: Picture, box: Box, causes: InputError[]): Found | undefined {
  const tried = (read: () => Found | undefined): Found | undefined => {
    const result = attempt(read);
    return result instanceof InputError ? void causes.push(result) : result;
  };
  const { divide } = picture;
  const crosses = (a: number, b: number): boolean => symbolOf(a, divide) !== symbolOf(b, divide);
  const blocks = tried(() => wholeBlocks(picture, edgesIn(picture, box, crosses, false)));
  // Where a mark takes several blocks, the blocks are not the cells.
  const cellsOf = (hue: number): number =>
    blocks!.sheet.cells.filter((symbol) => symbol === LIGHT + 1 + hue).length;
  const rival =
    blocks && picture.marks.every((mark, hue) => !mark || cellsOf(hue) < 2)
      ? blocks.axes[0].pitch
      : 0;
  for (const noise of NOISES) {
    const differ = (a: number, b: number): boolean =>
      Math.max(a, b) <= WHITE && (Math.abs(a - b) > noise || crosses(a, b));
    const edges = edgesIn(picture, box, differ, true);
    // Cells are square if they can be.
    for (const axes of [fittedAxes(edges), edges.flatMap((list) => fittedAxes([list]))]) {
      const found = axes.length === 2 && tried(() => fittedCells(picture, axes, noise, rival));
      if (found) return found;
    }
  }
  return blocks;
}

/** Square cells of as many pixels as divide every band of like columns or rows. */
function wholeBlocks(picture: Picture, edges: number[][]): Found | undefined {
  const bands = edges.flatMap(gapsBetween);
  const scale = bands.length === 2 ? 1 : bands.reduce(divisor);
  const axes = edges.map((list) => axisAt(list, scale)!);
  // A true maze with small cells is small, or has few rows that repeat and is not nearly blank.
  const isDetailed = axes.every(({ count, edges }) => edges.length > 0.85 * count);
  if (scale < SURE_SCALE && !(bands.includes(scale) && (isSmall(axes) || isDetailed)))
    return undefined;
  const { sheet, greys } = cellsIn(picture, axes, WHITE / 2);
  const walls = sheet.cells.filter((symbol) => symbol === DARK).length / sheet.cells.length;
  const isClean = greys <= MOST_GREYS && (isSmall(axes) || Math.min(walls, 1 - walls) > 0.08);
  return scale >= SURE_SCALE || isClean ? { sheet, axes, hasLines: false } : undefined;
}

/** Cells of any size, with any lines between them. `rival` is the scale of any whole blocks that fit too, or 0. */
function fittedCells(
  picture: Picture,
  axes: Axis[],
  noise: number,
  rival: number,
): Found | undefined {
  const [across, down] = axes;
  // Each boundary with an edge in it makes it less likely that the axes fit by chance.
  const unit = rival ? axes.flatMap(({ edges }) => gapsBetween(edges)).reduce(divisor, rival) : 1;
  const bits = axes.reduce(
    (sum, axis) =>
      sum + (boundariesSeen(axis) - 1) * Math.log2(axis.pitch / Math.max(unit, axis.thickness)),
    0,
  );
  const seen = Math.max(...axes.map((axis) => boundariesSeen(axis) / (axis.count + 1)));
  const isAlike = Math.abs(across.thickness - down.thickness) <= 3 + across.pitch / 10;
  if (bits < LEAST_EVIDENCE || seen < 0.4 || !isAlike) return undefined;

  // Where every cell is dark, they are the floor between light lines.
  const read = cellsIn(picture, axes, -1);
  const marks = picture.marks.flatMap((box, hue) => (box ? { hue, ...placeOf(box, axes) } : []));
  for (const { hue, cell } of marks) read.sheet.cells[cell] = LIGHT + 1 + hue;
  const { sheet, hasLines } =
    across.pitch > 2.5 && axes.every(hasWidth)
      ? linesIn(read.sheet, sidesIn(picture, axes, read, noise))
      : { sheet: read.sheet, hasLines: false };
  const isSquare = Math.abs(across.pitch - down.pitch) < 0.1 * across.pitch;
  const isSharp = axes.every(({ thickness, pitch }) => thickness < 1.5 + pitch / 5);
  // If many boundaries have no edge, oblong cells may have been cut into squares.
  const isFull = seen > 0.6;
  const isSure = hasLines
    ? isFull
    : isSharp &&
      sheet.cells.includes(DARK) &&
      (isSquare
        ? across.pitch >= SURE_SCALE || seen > (isSmall(axes) ? 0.6 : 0.85)
        : isFull && !rival);
  if (!isSure) return undefined;
  const large = marks.find(({ isLarge }) => isLarge);
  if (large)
    throw new InputError(
      `${HUES[large.hue]} covers more than one cell, but a colour marks only the start or the goal. Remove any solution that is drawn on the picture.`,
    );
  // Where no lines show the cells, a mark that is off centre means that they are smaller.
  return (hasLines && !rival) || marks.every(({ isCentred }) => isCentred)
    ? { sheet, axes, hasLines }
    : undefined;
}

function placeOf(
  { left, top, width, height }: Box,
  axes: Axis[],
): { cell: number; isLarge: boolean; isCentred: boolean } {
  const [sizes, middles] = [
    [width, height],
    [left + width / 2, top + height / 2],
  ];
  const [x, y] = axes.map(({ start, pitch, thickness, count }, i) =>
    Math.max(0, Math.min(count - 1, Math.floor((middles[i] - start - thickness / 2) / pitch))),
  );
  return {
    cell: y * axes[0].count + x,
    isLarge: axes.some(({ pitch, thickness }, i) => sizes[i] > pitch + thickness + 2),
    isCentred: axes.every(
      (axis, i) =>
        Math.abs(middles[i] - 0.5 - middleOf(axis, i ? y : x)) < Math.max(0.6, axis.pitch / 5),
    ),
  };
}
