// Reads the cells of a picture, and any thin walls, once its axes are known.
import { InputError } from '../../core/input-error.ts';
import { openCells, setThinWall } from '../../worlds/cells.ts';
import { middleOf, type Axis } from './picture-axes.ts';
import { HUES, LEAST_CONTRAST, WHITE, type Picture } from './picture-tones.ts';
import { assertWithinLimit, type Sheet } from './sheet.ts';

export const [DARK, LIGHT] = [0, 1];

/** The most ink that the blurred rim of a mark adds to a side. */
const RIM_INK = 100;

/** A stretch of a boundary, between two open cells or beside one at the border. */
interface Side {
  readonly cells: number[];
  /** How far its pixels are from the tone of the floor, added up across it. */
  readonly ink: number;
  /** A mark is drawn over it. */
  readonly isCovered: boolean;
}

export const symbolOf = (tone: number, divide: number): number =>
  tone > WHITE ? tone - WHITE + LIGHT : tone > divide ? LIGHT : DARK;

/** The cells by their middle pixels. If all have one tone, they are walls up to `plainDivide`. */
export function cellsIn(
  picture: Picture,
  [across, down]: Axis[],
  plainDivide: number,
): { sheet: Sheet; floor: number; greys: number } {
  const [width, height] = [across.count, down.count];
  assertWithinLimit(width, height);
  const tones = new Uint8Array(width * height).map(
    (_, cell) =>
      picture.tones[
        middleOf(down, Math.floor(cell / width)) * picture.width + middleOf(across, cell % width)
      ],
  );
  const greys = [...new Set(tones)].filter((tone) => tone <= WHITE);
  const [darkest, floor] = [Math.min(...greys), Math.max(...greys)];
  const contrast = floor - darkest;
  const divide = contrast > LEAST_CONTRAST ? darkest + contrast / 5 : plainDivide;
  if (
    contrast > LEAST_CONTRAST &&
    greys.some((grey) => grey > divide && grey < floor - contrast / 3)
  )
    throw new InputError(
      'there is no maze here: some cells are neither as dark as the walls nor as light as the floor. Remove any shading, text or solution, and do not smooth the picture.',
    );
  const cells = tones.map((tone) => symbolOf(tone, divide));
  return {
    sheet: { width, height, symbols: ['black', 'white', ...HUES], cells },
    floor,
    greys: greys.length,
  };
}

/** The sides along each boundary of one direction. */
export function sidesIn(
  picture: Picture,
  axes: Axis[],
  { sheet, floor }: ReturnType<typeof cellsIn>,
  noise: number,
): Side[][][] {
  return axes.map(({ start, pitch, thickness, count, edges }, i) => {
    const other = axes[1 - i];
    const [pixelStep, pixelsAlong] = i ? [picture.width, 1] : [1, picture.width];
    const [cellStep, cellsAlong] = i ? [sheet.width, 1] : [1, sheet.width];
    return Array.from({ length: count + 1 }, (_, line) => {
      const from = Math.max(edges[0], Math.round(start + line * pitch));
      const to = Math.min(edges.at(-1)!, Math.round(start + line * pitch + thickness));
      const beside = [line - 1, line].filter((at) => at >= 0 && at < count);
      return Array.from({ length: other.count }, (_, along) => {
        let [ink, isCovered] = [0, false];
        for (let at = from; at < to; at++) {
          const tone = picture.tones[middleOf(other, along) * pixelsAlong + at * pixelStep];
          if (tone > WHITE) isCovered = true;
          else if (Math.abs(tone - floor) > noise) ink += Math.abs(tone - floor);
        }
        return { ink, isCovered, cells: beside.map((at) => along * cellsAlong + at * cellStep) };
      });
    });
  });
}

/** Grid lines are all there and even from end to end. Other lines are thin walls. */
export function linesIn(sheet: Sheet, sides: Side[][][]): { sheet: Sheet; hasLines: boolean } {
  const inner = sides.flatMap((lines) => lines.slice(1, -1));
  const isUnmarked = ({ cells }: Side): boolean =>
    cells.every((cell) => sheet.cells[cell] === LIGHT);
  const visible = inner
    .map((line) =>
      line.filter(
        ({ cells, isCovered }) => !isCovered && cells.every((cell) => sheet.cells[cell] !== DARK),
      ),
    )
    .filter((line) => line.length > 0);
  const faintest = visible.map((line) => Math.min(...line.map(({ ink }) => ink)));
  const boldest = visible.map((line) =>
    Math.max(...line.map((side) => side.ink - (isUnmarked(side) ? 0 : RIM_INK))),
  );
  const [least, most] = [Math.min(...faintest), Math.max(0, ...boldest)];
  if (least > 0 && boldest.every((ink, line) => ink < 1.5 * faintest[line]))
    return { sheet, hasLines: visible.length > 0 };
  if (most < LEAST_CONTRAST) return { sheet, hasLines: false };

  const share = ({ ink }: Side): number => (ink - least) / (most - least);
  const isWall = (side: Side): boolean => share(side) > 0.45;
  // A line along the middle of the corridors halves the pitch, so the true walls come in pairs.
  const isHalved = sides.every(
    (lines) =>
      lines.length % 2 === 1 &&
      lines.length > 5 &&
      lines
        .slice(1, -1)
        .every(
          (line, i) =>
            i % 2 === 0 || line.every((side, at) => isWall(side) === isWall(line[at - (at % 2)])),
        ),
  );
  if (
    sheet.cells.includes(DARK) ||
    isHalved ||
    inner.some((line) =>
      line.some((side) => isUnmarked(side) && share(side) > 0.25 && !isWall(side)),
    )
  )
    throw new InputError(
      'this picture has lines that are neither walls nor an even grid. Remove any solution that is drawn on it.',
    );

  // A program may draw two of the outer walls just outside the picture.
  const outer = sides
    .flatMap((lines) => [lines[0], lines.at(-1)!])
    .filter((line) => line.some(isWall));
  const open = outer.flat().filter((side) => !isWall(side));
  if (outer.length < 2 || open.length > outer.flat().length / 4)
    throw new InputError('there is no maze here: the thin lines have no outer wall around them.');
  const walls = openCells(sheet.width, sheet.height, 'thin');
  for (const line of inner)
    for (const side of line) setThinWall(walls, side.cells[0], side.cells[1], isWall(side));
  const gaps = [...new Set(open.map(({ cells }) => cells[0]))].sort((a, b) => a - b);
  return { sheet: { ...sheet, thinWalls: walls.thinWalls, gaps }, hasLines: true };
}
