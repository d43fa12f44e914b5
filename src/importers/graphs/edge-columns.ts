// Finds where the edges of a table begin, and which two columns hold their ends.
import { isNeverCost } from './cost-column.ts';
import { isAmount, isWhole } from './numbers.ts';
import type { Row } from './table.ts';

const heading = (words: string): RegExp =>
  new RegExp(
    `^(?:(?:node|vertex|city)[ _]?)?(?:${words})(?:[ _]?(?:node|vertex|city|station|airport))?(?:[ _]?(?:id|name))?$`,
    'i',
  );
const FROM_HEADING = heading(
  'from|source|src|origin|tail|start|u|parent|von|de|desde|origen|origine|origem|départ|откуда|起点',
);
export const TO_HEADING = heading(
  'to|target|dst|dest|destination|head|end|v|child|neighbou?r|nach|ziel|à|vers|hasta|destino|arrivée|куда|终点',
);
const TITLE_WORD =
  /^(graph|edges?|list|map|network|roads|nodes?|vertices|week|lab|example|exercise)\W*$/i;
const MOST_TITLES = 9;

export interface Columns {
  /** The rows above the edges and their counts. The last may hold the headings. */
  readonly titles: readonly Row[];
  readonly headings: readonly string[];
  readonly rows: readonly Row[];
  readonly from: number;
  readonly to: number;
  /** The headings name both ends. */
  readonly isHeaded: boolean;
}

/** The columns headed `from` and `to`, or `city1` and `city2`, and the like. */
export function headedEnds(cells: readonly string[]): [from: number, to: number] | undefined {
  if (cells.some(isAmount)) return undefined;
  const [from, to] = [FROM_HEADING, TO_HEADING].map((words) =>
    cells.findIndex((cell) => words.test(cell)),
  );
  if (from >= 0 && to >= 0) return [from, to];
  const stemOf = (cell = '', last: RegExp): string | undefined => last.exec(cell)?.[1];
  const first = cells.findIndex((cell, i) => {
    const stem = stemOf(cell, /^(\p{L}{2,})(?:[ _]?1|[ _]a|A)$/u);
    return stem !== undefined && stem === stemOf(cells[i + 1], /^(\p{L}{2,})(?:[ _]?2|[ _]b|B)$/u);
  });
  return first >= 0 ? [first, first + 1] : undefined;
}

/** `comment` is the last comment above the rows, which may hold their headings. */
export function columnsIn(all: readonly Row[], comment = '', header?: number): Columns {
  const count = header === undefined ? titleCount(all) : leadingWords(all, header);
  const [titles, rows] = [all.slice(0, count), all.slice(count)];
  const width = usualWidth(rows);
  const inComment = comment.replace(/^\W+/, '').split(/[\s,;]+/);
  const above = titles.at(-1)?.cells ?? [];
  const headings =
    headedEnds(above) || above.length === width
      ? above
      : headedEnds(inComment) && inComment.length === width
        ? inComment
        : [];
  const headed = headedEnds(headings);
  const usable = [...Array(Math.max(width, 2)).keys()].filter(
    (i) => width < 3 || !isNeverCost(headings[i] ?? 'x'),
  );
  const named = usable.filter((i) =>
    rows.slice(-20).every(({ cells }) => !isAmount(cells[i] ?? '0')),
  );
  const [from = 0, to = 1] = headed ?? (named.length > 1 ? named : usable.length > 1 ? usable : []);
  return { titles, headings, rows, from, to, isHeaded: headed !== undefined };
}

export function usualWidth(rows: readonly Row[]): number {
  const widths = rows
    .slice(0, 999)
    .map(({ cells }) => cells.length)
    .filter((width) => width > 1);
  return widths.sort((one, other) => one - other)[widths.length >> 1] ?? 0;
}

/** Of the rows that the user has said are no edges, those above any counts. */
function leadingWords(rows: readonly Row[], header: number): number {
  return rows.slice(0, header).findLastIndex(({ cells }) => !cells.every(isWhole)) + 1;
}

function titleCount(rows: readonly Row[]): number {
  let count = 0;
  while (
    count < Math.min(MOST_TITLES, rows.length - 1) &&
    isTitle(rows[count], rows.slice(count + 1))
  )
    if (headedEnds(rows[count++].cells)) break;
  return count;
}

/** A row that may be an edge is never a title. */
function isTitle({ cells }: Row, rest: readonly Row[]): boolean {
  if (cells.every(isAmount)) return false;
  const edges = rest.filter((row) => row.cells.length > 1 && !headedEnds(row.cells));
  const width = usualWidth(edges);
  const names = new Set(edges.flatMap((row) => row.cells.slice(0, 2)));
  const ends = cells.slice(0, 2);
  if (ends.some((cell) => !isAmount(cell) && names.has(cell)) && cells.length <= Math.max(width, 3))
    return false;
  if (headedEnds(cells))
    return !edges.some(
      (row) =>
        headedEnds([cells[0], row.cells[1]]) ||
        (/\d$/.test(cells[0]) && row.cells[0].startsWith(cells[0].slice(0, -1))),
    );
  const areShort =
    [...names].filter((name) => name.length > 2 && !isAmount(name)).length * 4 < names.size;
  if (cells.length > 2 && cells.length === width) {
    const last = edges.slice(-20);
    const isNumber = (i: number): boolean => last.every((row) => isAmount(row.cells[i] ?? '0'));
    if (cells.some((cell, i) => i > 1 && isNumber(i)))
      return (
        !cells.some((cell, i) => i > 1 && /^-?\d/.test(cell)) ||
        ends.some((cell) => TITLE_WORD.test(cell))
      );
  } else if (cells.length !== 2 && !(cells.length === 3 && isAmount(cells[2]) && !areShort))
    return true;
  return (
    cells.some((cell) => TITLE_WORD.test(cell)) ||
    (areShort && ends[0].length > 2) ||
    (width > 2 && cells.length === 2)
  );
}
