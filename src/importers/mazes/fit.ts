// How much some rows look like a maze, and not like prose, code or a graph's table.
import { FIT, type Fit } from '../importer.ts';
import type { Source } from '../source.ts';
import { isDrawn, type Line } from '../text.ts';
import { cutterFor } from './cells.ts';
import { BLANK } from './sheet.ts';
import type { ProseTest } from './surroundings.ts';
import { ODD_SIGN, type Drawing } from './survey.ts';
import { FLOORS, GROUND, MARKS, NUMBER, WALLS } from './symbols.ts';

/** How many characters of a file decide its fit. */
export const SAMPLE = 60_000;
const SAMPLED_ROWS = 40;
const SAMPLED_CELLS = 200;
/** A longer table of three columns is an edge list. */
const MOST_NARROW_ROWS = 5;

/** `lines` are the drawing's rows, and all that stands around them. */
export function drawingFit(
  { rows: all, isThin, header }: Drawing,
  lines: readonly Line[],
  isProse: ProseTest,
  source?: Source,
): Fit {
  const drawn = all.filter(isDrawn);
  const sample = drawn.slice(0, SAMPLED_ROWS);
  const rows = sample.filter(({ text }) => !isProse(text.replace(/start|goal|end|exit/gi, '')));
  const around = lines.filter(isDrawn).length - drawn.length;
  const text = sample.map((row) => row.text).join('');
  if (source?.mayBeGarbled && text.split(ODD_SIGN).length > text.length / 3) return FIT.likely;
  if (rows.length * 2 < sample.length) return FIT.none;
  if (isThin) return FIT.certain;

  const { cut } = cutterFor(rows) ?? { cut: (row: string) => [...row.trim()] };
  const cells = rows.map((row) => cut(row.text));
  // A legend, or an end such as `start B2`, is written only beside a maze.
  const symbols = new Set(cells.flat());
  const [start] = header.spots.start;
  const isTold =
    [...header.legend].some(([symbol, role]) => role === 'wall' && symbols.has(symbol)) ||
    (start && [...symbols].every((each) => (start.name ? /^[#.\d]$/ : /^[#.01]$/).test(each)));
  if (isTold) return FIT.certain;
  if (around > 0 && rows.length < 2 && !/S.*G|G.*S/.test(text)) return FIT.none;
  const fit = tableFit(cells, around > 0);
  // An adjacency matrix has the same letters along its top and down its side.
  const hasNames = [/^\W*A\W+B\W/, /^\W*B\W+\d/].every((row) =>
    lines.some(({ text }) => row.test(text)),
  );
  if (hasNames && fit === FIT.likely) return FIT.possible;
  // A few lines among many words may be a banner or a piece of code.
  if (around <= rows.length) return fit;
  const isEven = cells.every((row) => row.length === cells[0].length);
  return fit === FIT.certain ? FIT.likely : isEven ? fit : FIT.none;
}

export function tableFit(table: readonly (readonly string[])[], hasHeading = false): Fit {
  const whole = table.slice(0, SAMPLED_ROWS).map((row) => row.slice(0, SAMPLED_CELLS));
  const rows = whole.map((row) => row.filter((cell) => cell !== BLANK));
  const cells = rows.flat();
  if (cells.length === 0) return FIT.none;
  const share = (test: (cell: string) => boolean): number =>
    cells.filter(test).length / cells.length;
  const walls = share((cell) => WALLS.includes(cell));
  const drawn = walls + share((cell) => FLOORS.includes(cell));
  const ends = share((cell) => /^[SG]$/.test(cell));
  if (walls > 0 && drawn + ends > 0.6)
    return new Set(whole.flat()).size > 1 ? FIT.certain : FIT.possible;

  const outerWall = rows[0].length > 2 && new Set(rows[0]).size === 1 ? rows[0][0] : '';
  const isGround = (cell: string): boolean =>
    GROUND.includes(cell) || NUMBER.test(cell) || cell === outerWall || /^\p{So}$/u.test(cell);
  const isName = (cell = ''): boolean => /^\p{L}/u.test(cell) && !isGround(cell);
  const namesEdges =
    rows.every(([first]) => isName(first)) &&
    (rows.length > 2 || isName(rows[0][1]) || rows[0][1] === '-');
  if (namesEdges && cells.length > 2 && drawn < 0.25) return FIT.none;
  const marks = cells.filter((cell) => MARKS.includes(cell) && !isGround(cell));
  const strays = cells.length * (1 - share(isGround)) - Math.min(marks.length, 2);
  if (strays > Math.max(cells.length * 0.25, drawn > 0 ? 1.5 : 0)) return FIT.none;
  // An edge list has its nodes in two columns.
  if (
    /^[EG]S$/i.test(
      marks
        .map(([initial]) => initial)
        .sort()
        .join(''),
    ) &&
    strays < 0.5 &&
    rows.some((row) => row.length > 3 || marks.includes(row[2]))
  )
    return FIT.certain;
  if (drawn > 0.25 || marks.length > 1 || share((cell) => NUMBER.test(cell)) < 0.5)
    return FIT.likely;
  return numbersFit(rows, hasHeading);
}

function numbersFit(rows: readonly string[][], hasHeading: boolean): Fit {
  const cells = rows.flat();
  const others = cells.filter((cell) => cell !== '0' && cell !== '1');
  if (others.length === 0) return FIT.likely;
  if (rows.filter((row) => row.some((cell) => /^[-:>]$/.test(cell))).length * 2 > rows.length)
    return FIT.none;
  const width = rows[Math.floor(rows.length / 2)].length;
  const areCosts = others.every((cell) => cell.length === 1 || (cell === '-1' && width > 2));
  if (!areCosts) return width > 3 ? FIT.possible : FIT.none;
  const isEdgeList = width < 3 || (width === 3 && (rows.length > MOST_NARROW_ROWS || hasHeading));
  if (isEdgeList && cells.includes('0') && others.length > 2) return FIT.none;
  const isRagged = rows.filter((row) => row.length !== width).length > rows.length / 4;
  const isDistances = rows.every((row, y) =>
    row.every((cell, x) => (x === y ? cell === '0' : cell === rows[x]?.[y])),
  );
  return isEdgeList || isRagged || isDistances || rows.length < 2 ? FIT.possible : FIT.likely;
}
