// Finds where the edges of a table begin, and which two columns hold their ends.
import type { Settings } from '../importer.ts';
import type { Source } from '../source.ts';
import { isNeverCost } from './cost-column.ts';
import { commentsIn } from './graph-text.ts';
import { isAmount, isWhole } from './numbers.ts';
import { usualWidth, type Row, type Table } from './table.ts';
import { headedEnds, titleCount } from './titles.ts';

export interface Columns {
  /** The rows above the edges and their counts. The last may hold the headings. */
  readonly titles: readonly Row[];
  readonly headings: readonly string[];
  readonly rows: readonly Row[];
  readonly from: number;
  readonly to: number;
}

export function columnsIn(table: Table, source: Source, settings: Settings): Columns {
  const all = table.rows;
  // Of the rows that the user has said are no edges, those of numbers are counts.
  const count = table.program
    ? Number(headedEnds(all[0].cells) !== undefined)
    : settings.header === undefined
      ? titleCount(all, settings)
      : all.slice(0, settings.header).findLastIndex(({ cells }) => !cells.every(isWhole)) + 1;
  // The headings may also stand under a line of counts.
  const [counts, under] = all.slice(count);
  const isUnder =
    under &&
    counts.cells.every(isWhole) &&
    headedEnds(under.cells) &&
    isAmount(all[count + 2]?.cells[2] ?? '');
  const titles = [...all.slice(0, count), ...(isUnder ? [under] : [])];
  const rows = all.slice(count).filter((row) => !titles.includes(row));
  const width = usualWidth(rows);

  const above = titles.at(-1)?.cells ?? [];
  const inComment = commentsIn(source)
    .slice(0, 20)
    .map((comment) => comment.replace(/^\W+/, '').split(/[\s,;]+/))
    .find((words) => words.length === width && headedEnds(words));
  const headings =
    headedEnds(above) || (above.length === width && (above[0] === '' || !above.some(isAmount)))
      ? above
      : (inComment ?? []);

  const usable = [...Array(width).keys()].filter((i) => !isNeverCost(headings[i] ?? 'name'));
  const named = usable.filter((i) =>
    rows.slice(-20).every(({ cells }) => !isAmount(cells[i] ?? '0')),
  );
  const [from, to] = headedEnds(headings) ??
    [named, usable].find(({ length }) => length > 1) ?? [0, 1];
  return { titles, headings, rows, from, to };
}

/** Whether a column counts the rows, from any number. */
export const countsRows = (rows: readonly Row[], column: number): boolean =>
  rows.every(({ cells }, i) => Number(cells[column]) === Number(rows[0].cells[column]) + i);

/** In `0 3 5 9`, `1 5 2 4`, the first numbers may be ids and not nodes. In a chain they are nodes. */
export function mayBeginWithIds({ headings, rows: all }: Columns): boolean {
  const width = usualWidth(all);
  const rows = all.filter(({ cells }) => cells.length === width);
  return (
    headings.length === 0 &&
    width > 3 &&
    rows.length > 2 &&
    rows.every(({ cells }) => cells.slice(0, 3).every(isWhole)) &&
    countsRows(rows, 0) &&
    !countsRows(rows, 1) &&
    rows.some(({ cells }) => Number(cells[1]) > 1)
  );
}
