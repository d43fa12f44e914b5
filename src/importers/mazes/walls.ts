// Which of 0 and 1 is the wall. Whether there is a path never decides it: that is the user's question.
import { DIRECTIONS } from '../../core/direction.ts';
import type { Node } from '../../core/problem.ts';
import { beside } from '../../worlds/beside.ts';
import { borderOf, countsIn, MOST_OPEN, stretchesOf, type RawMaze } from './raw-maze.ts';
import { costsAmong, WALLS } from './symbols.ts';

const EITHER = ['1', '0'];
/** An outer wall has a way in and a way out. */
const USUAL_GAPS = 2;
/** Corridors fill at least this share of what an outer wall encloses. */
const LEAST_FLOOR = 0.4;
const MOST_MARKS = 99;

/** Both if the cells do not settle it, and neither if this is no table of 0s and 1s. */
export function likelyWalls(raw: RawMaze): string[] {
  const { symbols, cells, width, height } = raw;
  if (!symbols.includes('0') || raw.thinWalls || symbols.some((each) => WALLS.includes(each)))
    return [];
  const counts = countsIn(raw);
  const [zeros, ones, costs] = [counts.get('0') ?? 0, counts.get('1') ?? 0, costsAmong(counts)];
  // One or two other digits may be mistakes, which are better refused than asked about.
  if (costs > 2 || (costs > 0 && ones >= zeros && !hasOuterWall(raw, '1'))) return ['0', '1'];
  const marks = cells.length - zeros - ones;
  if (zeros === 0 || ones === 0 || costs > 0 || marks > MOST_MARKS) return [];
  if (hasOuterWall(raw, '1')) return ['1'];

  const at = (cell: Node): string => symbols[cells[cell]];
  const border = borderOf(raw);
  if (marks > 0) {
    const marked: Node[] = [];
    cells.forEach((_, cell) => at(cell) === '0' || at(cell) === '1' || marked.push(cell));
    const enclosedBy = (wall: string): number =>
      marked.filter((cell) => besides(raw, cell).every((next) => at(next) === wall)).length;
    if (enclosedBy('0') > 0) return ['1'];
    if (marks > 1 && enclosedBy('1') === marks && ones > zeros) return ['0'];
    const isMostlyOnes = ones > 2 * zeros && gapsIn(raw, '1').length > USUAL_GAPS;
    const mayEndOnOnes = marks === 1 && at(0) !== '0' && at(cells.length - 1) !== '0';
    return enclosedBy('1') > 0 ||
      mayEndOnOnes ||
      (Math.min(width, height) > 2 && areJoinedByOnes(raw, marked)) ||
      isMostlyOnes ||
      hasCorridorsOfOnes(raw)
      ? EITHER
      : ['1'];
  }
  // A maze with no marks runs from its first cell to its last, unless those are in an outer wall.
  if (at(0) !== at(cells.length - 1)) return EITHER;
  if (at(0) === '0') return hasCorridorsOfOnes(raw) ? EITHER : ['1'];
  const gaps = gapsIn(raw, '1');
  const open = gaps.flat().length / border.length;
  const isNoOuterWall = open > MOST_OPEN || (gaps.length > 2 * USUAL_GAPS && open > MOST_OPEN / 2);
  return isNoOuterWall && ones >= width * height * LEAST_FLOOR ? ['0'] : EITHER;
}

/** Whether the border is of this symbol, but for marks and a few gaps that lead to enough floor inside. */
export function hasOuterWall(raw: RawMaze, wall: string): boolean {
  const { symbols, cells, width, height } = raw;
  const [border, gaps] = [borderOf(raw), gapsIn(raw, wall)];
  const open = gaps.flat().length / border.length;
  if (Math.min(width, height) < 3 || open > (gaps.length > USUAL_GAPS ? 0.04 : MOST_OPEN))
    return false;
  const onBorder = new Set(border);
  const isFloor = (cell: Node): boolean => symbols[cells[cell]] !== wall;
  const leadsIn = (cell: Node): boolean =>
    besides(raw, cell).some((next) => !onBorder.has(next) && isFloor(next));
  const openings = border.filter(isFloor);
  const floor = cells.length - (countsIn(raw).get(wall) ?? 0) - openings.length;
  return (
    floor > 1 &&
    floor >= (width - 2) * (height - 2) * LEAST_FLOOR &&
    (openings.length === 0 || openings.some(leadsIn)) &&
    gaps.every((gap) => gap.some(leadsIn))
  );
}

/** Inside an outer wall of 0s, the other cells touch often enough to be all of one piece. */
function hasCorridorsOfOnes(raw: RawMaze): boolean {
  const { cells, width, height } = raw;
  if (Math.min(width, height) < 5 || !hasOuterWall(raw, '0')) return false;
  const zero = raw.symbols.indexOf('0');
  let pieces = 0;
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] === zero) continue;
    pieces++;
    if (cell % width > 0 && cells[cell - 1] !== zero) pieces--;
    if (cell >= width && cells[cell - width] !== zero) pieces--;
  }
  return pieces <= 1 && gapsIn(raw, '0').length !== 1;
}

/** Whether the 1s make a path between two marks, as they do in the "rat in a maze". */
function areJoinedByOnes(raw: RawMaze, [first, ...others]: readonly Node[]): boolean {
  const reached = new Uint8Array(raw.cells.length).fill(1, first, first + 1);
  for (const stack = [first]; stack.length > 0;)
    for (const next of besides(raw, stack.pop()!)) {
      if (reached[next] || raw.symbols[raw.cells[next]] !== '1') continue;
      reached[next] = 1;
      stack.push(next);
    }
  return others.some((mark) => besides(raw, mark).some((cell) => cell !== first && reached[cell]));
}

const gapsIn = (raw: RawMaze, wall: string): Node[][] =>
  stretchesOf(raw, (cell) => raw.symbols[raw.cells[cell]] === (wall === '1' ? '0' : '1'));

const besides = (raw: RawMaze, cell: Node): Node[] =>
  DIRECTIONS.flatMap((way) => beside(cell, way, raw) ?? []);
