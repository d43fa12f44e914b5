// The boards that are written as rows of text, among titles and comments.
import { LARGEST_TRAY } from '../../worlds/puzzle/tiles.ts';
import type { Row } from '../text.ts';
import { BLANK_SIGN, mistakesIn, roleOf, cellsOf, type WrittenBoard } from './board.ts';

const BLOCK_COMMENT = /(?<!\d ?)\/\*[^]*?(\*\/|$)|^[ \t]*("""|''')[^]*?(\2|$(?![^]))/gm;
const COMMENT = /(#|\/\/|%).*/g;
const NAME = /^\s*["']?(\p{L}[^:=]*[:=]|(start|goal) )/iu;
const BULLET = /^\s*- (?=\[)/;
const ARROW = /[-=]>|→/;
const ROW_END = /[\])};|]/;
const WORD = /[^\s,;|&\\[\](){}"'─-╿]+/g;
const RUN_TOGETHER = /^(?!-1$)[\d_.*x-]+$/i;
const DATE = /\b(\d{4}([-/.]\d\d?){2}|(\d\d?[-/.]){2}\d{4})\b/;
const SIZE = /^(\d ?\d?|[2-9] ?([x×*]|by) ?[2-9])$/i;
const MOST_ROWS_TO_CUT = 30;

export const withoutComments = (text: string): string =>
  text.replace(BLOCK_COMMENT, (comment) => comment.replace(/./g, '')).replace(COMMENT, '');

export function boardsInRows(text: string): WrittenBoard[] {
  const sections = sectionsIn(text);
  const all = sections.flatMap(({ rows }) => rows);
  const size = beginsWithSize(all) ? all[0] : undefined;
  const isSizeAgain = ({ cells }: Row): boolean =>
    cells.join() === size?.cells.join() && cells.length !== all.at(-1)!.cells.length;
  return sections.flatMap(({ rows, heading }) => {
    const stacked = cutApart(rows.filter((row) => row !== size && !isSizeAgain(row)));
    return stacked.map((each, i) => ({ rows: each, size, heading: i === 0 ? heading : '' }));
  });
}

/** The rows under each heading. */
function sectionsIn(text: string): WrittenBoard[] {
  const written = text.split('\n');
  const lines = withoutComments(text).split('\n');
  const names = lines.map((line) => NAME.exec(line)?.[0] ?? '');
  const rows = lines.map((line, i) => rowsIn(line.slice(names[i].length), i + 1));
  const sections: { rows: Row[]; heading: string }[] = [];
  let titles: string[] = [];
  for (const [i, line] of lines.entries()) {
    const [cells, ...beside] = [i, i - 1, i + 1].map((y) => cellsOf(rows[y] ?? []));
    titles.unshift(written[i]);
    // `Level: 2` is a title.
    if (DATE.test(line) || (names[i] && cells.length < 2) || !isTiles(cells, beside)) continue;
    const heading = [names[i], ...titles].find(roleOf) ?? '';
    if (heading || names[i] || sections.length === 0) sections.push({ rows: [], heading });
    sections.at(-1)!.rows.push(...rows[i]);
    titles = [];
  }
  return sections;
}

function rowsIn(code: string, line: number): Row[] {
  const cellsIn = (text: string): string[] => text.match(WORD) ?? [];
  const slashed = code.includes('/') ? code.replace(ARROW, '/') : code.replace(BULLET, '');
  const rows = slashed.split('/').flatMap((text) => {
    // These marks end rows, unless they stand between all the tiles.
    const parts = text.split(ROW_END).map(cellsIn);
    return parts.some(({ length }) => length > 1) ? parts : [parts.flat()];
  });
  return rows
    .filter(({ length }) => length > 0)
    .map((cells) => cells.filter((word) => cells.length <= LARGEST_TRAY || !ARROW.test(word)))
    .map((cells) => ({ cells: RUN_TOGETHER.test(cells.join()) ? [...cells[0]] : cells, line }));
}

/** A line with one word that is not a tile is a row with a mistake, if its length is a row's. */
function isTiles(cells: readonly string[], beside: readonly (readonly string[])[]): boolean {
  const texts = cells.filter((word) => /\p{L}/u.test(word) && !BLANK_SIGN.test(word)).length;
  if (!/\d/.test(cells.join()) || texts > 1) return false;
  if (texts === 0 || cells[1] === 'by') return true;
  if (/^\p{L}{2}|puzzle|\d{3}/iu.test(cells.join())) return false;
  return cells.length > LARGEST_TRAY || beside.some(({ length }) => length === cells.length);
}

/** `3 2` and `3 x 2` can also be rows. Then they are a size only above a board of that size. */
function beginsWithSize([first, ...rest]: readonly Row[]): boolean {
  if (!first || !SIZE.test(first.cells.join(' '))) return false;
  if (first.cells.length === 1 || first.cells.length !== rest[0]?.cells.length) return true;
  const count = Number(first.cells[0]) * Number(first.cells.at(-1));
  const cells = cellsOf(rest);
  const hasSides = /^[2-5]\D+[2-5]$/.test(first.cells.join());
  return hasSides && cells.length % count === 0 && mistakesIn(cells.slice(0, count)) <= 1;
}

function halfOf({ cells, line }: Row, half: number): Row {
  return { cells: cells.slice((half * cells.length) / 2, ((half + 1) * cells.length) / 2), line };
}

/** Boards stand side by side, or the first ends at a gap or where its tiles are a full set. */
function cutApart(rows: readonly Row[]): (readonly Row[])[] {
  if (rows.length === 0) return [];
  if (rows.length > MOST_ROWS_TO_CUT) return [rows];
  const halves = [0, 1].map((half) => rows.map((row) => halfOf(row, half)));
  const isWide = rows[0].cells.length > LARGEST_TRAY;
  if (isWide && halves.every((half) => mistakesIn(cellsOf(half)) === 0)) return halves;

  const isSquare = rows.length === rows[0].cells.length;
  const isNext = (y: number): boolean => rows[y]?.line === rows[y - 1]?.line + 1;
  const heights = rows.slice(0, LARGEST_TRAY).map((_, y) => y + 1);
  const gap = heights.find((y) => !isSquare && isNext(y - 1) && !isNext(y) && isNext(y + 1));
  const full = heights.findLast((y) => {
    const [above, below] = [cellsOf(rows.slice(0, y)), cellsOf(rows.slice(y))];
    const isRestBoard = below.length === 0 || 2 * below.length > above.length;
    return above.length >= 4 && mistakesIn(above) <= 1 && isRestBoard;
  });
  const height = gap ?? full ?? rows.length;
  return [rows.slice(0, height), ...cutApart(rows.slice(height))];
}
