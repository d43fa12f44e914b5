// Tells the titles and headings above a graph's table from its first row.
import type { Endpoints } from '../importer.ts';
import { isAmount } from './numbers.ts';
import { usualWidth, type Row } from './table.ts';

const NOUN = '(?:node|vertex|city|station|airport)';
const heading = (words: string): RegExp =>
  new RegExp(`^(?:${NOUN}[ _]?)?(?:${words})(?:[ _]?${NOUN})?(?:[ _]?(?:id|name))?$`, 'i');
const FROM_HEADING = heading(
  'from|source|src|origin|tail|start|u|parent|von|de|desde|orig(?:en|ine|em)|départ|откуда|起点',
);
export const TO_HEADING = heading(
  'to|target|dst|dest|destination|head|end|v|child|nach|ziel|à|vers|hasta|destino|arrivée|куда|终点',
);
const FIRST_OF_TWO = /^(\p{L}{2,})(?:[ _]?1|[ _]a|(?<=\p{Ll})A)$/iu;
const TITLE_WORD =
  /^(graph|edges?|list|map|network|roads|nodes?|vertices|week|lab|example|exercise|problem|question|homework|input|(un)?directed)\W*$/i;
const MOST_TITLES = 9;

/** The columns headed `from` and `to`, or `city1` and `city2`, and the like. */
export function headedEnds(cells: readonly string[]): [from: number, to: number] | undefined {
  if (cells.some(isAmount)) return undefined;
  const from = cells.findIndex((cell) => FROM_HEADING.test(cell));
  const to = cells.findIndex((cell) => TO_HEADING.test(cell));
  if (from >= 0 && to >= 0) return [from, to];
  const first = cells.findIndex(
    (cell, i) => FIRST_OF_TWO.test(cell) && cell.slice(0, -1) === cells[i + 1]?.slice(0, -1),
  );
  return first >= 0 ? [first, first + 1] : undefined;
}

/** How many rows at the top are titles or headings. A row that names a node is neither. */
export function titleCount(rows: readonly Row[], { start, goal }: Endpoints): number {
  if (rows.length === 1 && rows[0].cells.length > 2)
    return Number(headedEnds(rows[0].cells) !== undefined);
  const most = Math.min(MOST_TITLES, rows.length - 1);
  for (let count = 0; count < most; count++) {
    const { cells } = rows[count];
    const rest = rows.slice(count + 1).filter((row) => row.cells.length > 1);
    const nodes = new Set([start, goal, ...rest.map((row) => row.cells.slice(0, 2))].flat());
    const hasCost = cells.length > 2 && [cells[2], cells.at(-1)!].some(isAmount);
    const namesNode = cells
      .slice(0, hasCost ? 3 : 2)
      .some((cell) => !isAmount(cell) && nodes.has(cell));
    if (cells.every(isAmount)) return count;
    if (headedEnds(cells) && areHeadings(cells, rest)) return count + 1;
    const hasEdgeShape = hasCost || cells.length <= Math.max(3, usualWidth(rest));
    if (namesNode ? hasEdgeShape : isLikeEdge(cells, rest)) return count;
  }
  return Math.max(0, most);
}

/** Nodes may be called `u` and `v`, or `Room 1` and `Room 2`. Then others are too. */
function areHeadings(cells: readonly string[], rest: readonly Row[]): boolean {
  const ends = headedEnds(cells)!.map((column) => cells[column]);
  const stem = FIRST_OF_TWO.test(ends[0]) && ends[0].slice(0, -1);
  return !rest.some(
    (row) =>
      String(row.cells) !== String(cells) &&
      row.cells.some((cell) => ends.includes(cell) || cell.slice(0, -1) === stem),
  );
}

/** Whether a row that shares no node with the rest has their shape. */
function isLikeEdge(cells: readonly string[], rest: readonly Row[]): boolean {
  const sample = rest.slice(-20).map((row) => row.cells);
  const isTitleWord = (cell: string): boolean =>
    TITLE_WORD.test(cell) && !sample.flat().includes(cell);
  // A table that pandas writes has no heading above its first column.
  if (cells[0] === '' || cells.some(isTitleWord)) return false;
  if (cells.length !== usualWidth(rest))
    return cells.length > 3 && isAmount(cells[2]) && isAmount(sample[0]?.[2] ?? '');
  const cost = cells.findIndex((_, i) => i > 1 && sample.every((row) => isAmount(row[i] ?? '0')));
  if (cost >= 0) return /^[-−]?\d/.test(cells[cost]);
  if (sample.every((row) => isAmount(row[0]) && isAmount(row[1])) && !cells.some(isAmount))
    return false;
  const isSmall = (cell: string): boolean => /^\p{Ll}/u.test(cell);
  if (cells.every(isSmall) && !sample.some((row) => row.slice(0, 2).some(isSmall))) return false;
  const isWord = (cell: string): boolean => cell.length > 2 && !isAmount(cell);
  return !isWord(cells[0]) || sample.some((row) => isWord(row[0]) || isWord(row[1]));
}
