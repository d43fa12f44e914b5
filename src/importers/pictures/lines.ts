// Tells whether the lines between the cells of a picture are a grid or thin walls.
import { InputError } from '../../core/input-error.ts';
import { msg } from '../../locales/importers.ts';
import { openCells, setThinWall } from '../../worlds/maze/cells.ts';
import type { RawMaze } from '../mazes/raw-maze.ts';
import { middleOf, type Axis } from './axes.ts';
import { DARK, LEAST_CONTRAST, LIGHT, NOISE, WHITE, type Picture } from './tones.ts';

/** A stretch of a boundary, between two cells or beside one at the border. */
interface Side {
  readonly cells: number[];
  /** How far its pixels are from the tone of the floor, added up across it. */
  readonly ink: number;
}

/** The sides along each boundary, for each of the two directions. */
function sidesIn({ width, tones }: Picture, axes: Axis[], floor: number): Side[][][] {
  return axes.map(({ start, pitch, thickness, count, edges }, i) => {
    const other = axes[1 - i];
    const [pixelStep, pixelsAlong] = i ? [width, 1] : [1, width];
    const [cellStep, cellsAlong] = i ? [other.count, 1] : [1, count];
    return Array.from({ length: count + 1 }, (_, line) => {
      const from = Math.max(edges[0], Math.round(start + line * pitch));
      const to = Math.min(edges.at(-1)!, Math.round(start + line * pitch + thickness));
      const beside = [line - 1, line].filter((at) => at >= 0 && at < count);
      return Array.from({ length: other.count }, (_, along) => {
        let ink = 0;
        for (let at = from; at < to; at++) {
          const tone = tones[middleOf(other, along) * pixelsAlong + at * pixelStep];
          if (tone <= WHITE && Math.abs(tone - floor) > NOISE) ink += Math.abs(tone - floor);
        }
        return { ink, cells: beside.map((at) => along * cellsAlong + at * cellStep) };
      });
    });
  });
}

/** The maze with any thin walls, or nothing if there are no lines. */
export function withLines(
  picture: Picture,
  axes: Axis[],
  raw: RawMaze,
  floor: number,
): RawMaze | undefined {
  const sides = sidesIn(picture, axes, floor);
  const inner = sides.flatMap((lines) => lines.slice(1, -1));
  const isOnFloor = ({ cells }: Side): boolean => cells.every((cell) => raw.cells[cell] === LIGHT);
  const inks = inner.map((line) => line.filter(isOnFloor).map(({ ink }) => ink));
  const [faintest, boldest] = [Math.min, Math.max].map((pick) => inks.map((line) => pick(...line)));
  const [least, most] = [Math.min(...faintest), Math.max(...boldest)];
  // Grid lines are all there, and even from end to end.
  const isGrid = most > 0 && least > 0 && boldest.every((ink, line) => ink < 1.5 * faintest[line]);
  // With no blur, a line has two edges. More are doors, and light lines all round dark cells are aisles.
  const hasDoors = picture.isCrisp && axes.some(({ edges, seen }) => edges.length > 2 * seen);
  if (isGrid) return hasDoors || floor < WHITE / 2 ? undefined : raw;
  if (most < LEAST_CONTRAST) return undefined;

  const share = ({ ink }: Side): number => (ink - least) / (most - least);
  const isWall = (side: Side): boolean => share(side) > 0.45;
  const isFaint = (side: Side): boolean => isOnFloor(side) && share(side) > 0.25 && !isWall(side);
  // A solution along the middle of the corridors halves the pitch, so the true walls come in pairs.
  const isPaired = (line: Side[]): boolean =>
    line.every((side, at) => isWall(side) === isWall(line[at - (at % 2)]));
  const isHalved = (lines: Side[][]): boolean =>
    lines.length % 2 === 1 &&
    lines.length > 5 &&
    lines.slice(1, -1).every((line, i) => i % 2 === 0 || isPaired(line));
  if (raw.cells.includes(DARK) || sides.every(isHalved) || inner.flat().some(isFaint))
    throw new InputError(msg('mazePicture.strayLines'));

  // A program may draw two of the outer walls just outside the picture.
  const outer = sides
    .flatMap((lines) => [lines[0], lines.at(-1)!])
    .filter((line) => line.some(isWall));
  const open = outer.flat().filter((side) => !isWall(side));
  if (outer.length < 2 || open.length > outer.flat().length / 4)
    throw new InputError(msg('mazePicture.noOuterWall'));
  const walls = openCells(raw.width, raw.height, 'thin');
  for (const side of inner.flat()) setThinWall(walls, side.cells[0], side.cells[1], isWall(side));
  const gaps = [...new Set(open.map(({ cells }) => cells[0]))].sort((a, b) => a - b);
  return { ...raw, thinWalls: walls.thinWalls, gaps };
}
