// Finds an adjacency matrix in a table, with names along the top, down the side, on both or on neither.
import { InputError } from '../../core/input-error.ts';
import { msg } from '../../locales/importers.ts';
import { isAmount } from './numbers.ts';
import type { Row } from './table.ts';

export const NO_EDGE =
  /^(0+([.,]0*)?|-1(\.0*)?|[-–—x∞]|[\w.]*inf\w*|[\w.]*max\w*|n\/?a|nan|none|null|false|)$/i;
const MOST_TITLES = 6;

interface Matrix {
  readonly names?: readonly string[];
  /** Without their names. Those that have names are in any order. */
  readonly rows: readonly Row[];
  readonly side?: readonly string[];
  readonly titles: readonly Row[];
}

const isEntry = (cell: string): boolean =>
  isAmount(cell) || NO_EDGE.test(cell) || /^true$/i.test(cell);

export function matrixIn(all: readonly Row[]): Matrix | undefined {
  for (let top = 0; top < Math.min(MOST_TITLES, all.length - 1); top++) {
    const [titles, { cells }, rest] = [all.slice(0, top), all[top], all.slice(top + 1)];
    const names = namesOnBothSides(cells, rest);
    if (names) return { names, titles, ...withoutSide(rest) };
  }
  const isRow = ({ cells }: Row, from = 0): boolean =>
    cells.length > 1 + from &&
    cells.slice(from).filter(isEntry).length * 3 > (cells.length - from) * 2;
  const width = all.findLast((row, i) => row.cells.length > 2 || i === 1)?.cells.length ?? 0;
  const first = all.findIndex((row) => row.cells.length === width && (isRow(row) || isRow(row, 1)));
  const rows = all.slice(first, all.findLastIndex(({ cells }) => cells.length === width) + 1);
  // `A - B 5` is an edge, and not a name with its entries.
  const areEdges = rows.every(({ cells }) => cells[1] === '-');
  if (first < 0 || first > MOST_TITLES || rows.length < 2) return undefined;
  const titles = all.slice(0, first);
  const hasName = (row: Row): boolean => !isEntry(row.cells[0]) && isRow(row, 1);
  if (!areEdges && width > 3 && rows.length === width - 1 && rows.every(hasName)) {
    const cut = withoutSide(rows);
    return new Set(cut.side).size === rows.length ? { names: cut.side, titles, ...cut } : undefined;
  }
  if (!rows.every((row) => isRow(row))) return undefined;
  const above = titles.at(-1)?.cells ?? [];
  // A title mixes capitals with small words, and a row of names does not.
  const hasNames =
    new Set(above).size === width &&
    new Set(above.map((cell) => /^\p{Ll}/u.test(cell))).size === 1 &&
    !above.some((cell) => isAmount(cell) || /^(graph|matrix|maze)$/i.test(cell));
  // A row that numbers the columns makes one row too many.
  const isNumbered =
    rows.length === width + 1 &&
    rows[0].cells.every((cell, i) => Number(cell) === Number(rows[0].cells[0]) + i);
  if (isNumbered) return { names: rows[0].cells, rows: rows.slice(1), titles };
  return { names: hasNames ? above : undefined, rows, titles };
}

/** The names along the top, if most of them stand down the side too. */
function namesOnBothSides(top: readonly string[], rows: readonly Row[]): string[] | undefined {
  const side = new Set(rows.map(({ cells }) => (cells[0] ?? '').replace(/:$/, '').toLowerCase()));
  const hasCorner = !side.has(top[0]?.toLowerCase());
  const names = top.slice(Number(hasCorner));
  const shared = new Set(names.filter((name) => side.has(name.toLowerCase()))).size;
  const isWhole =
    shared === names.length && shared === rows.length && !(hasCorner && isAmount(top[0]));
  const isNearly = !names.some(isAmount) && shared > Math.min(names.length, rows.length) * 0.6;
  // An empty corner marks a matrix, even with a column of remarks. That column is refused later.
  const isEntryColumn = (i: number): boolean =>
    top[0] !== '' || !names[i] || side.has(names[i].toLowerCase());
  const entries = rows
    .slice(0, 20)
    .flatMap(({ cells }) => cells.slice(1).filter((_, i) => isEntryColumn(i)));
  const fits =
    rows.some(({ cells }) => cells.length > 2) &&
    names.every(isAmount) === names.some(isAmount) &&
    entries.filter(isEntry).length > entries.length * 0.8;
  const isWide =
    !names.every(isAmount) ||
    rows.every(({ cells }) => cells.length > names.length || top[0] === '');
  const areShared = shared > 1 && (isWhole || isNearly) && side.size > rows.length * 0.6;
  return areShared && fits && isWide ? names : undefined;
}

function withoutSide(rows: readonly Row[]): Pick<Matrix, 'rows' | 'side'> {
  return {
    side: rows.map(({ cells }) => cells[0].replace(/:$/, '')),
    rows: rows.map(({ cells, line }) => ({ cells: cells.slice(1), line })),
  };
}

/** The rows in the order of the columns. */
export function inOrderOf(names: readonly string[], { rows, side }: Matrix): Row[] {
  const isExact = new Set([...names, ...side!]).size === new Set(names).size;
  const keyOf = (name: string): string => (isExact ? name : name.toLowerCase());
  const waiting = new Map(names.map((name, place) => [keyOf(name), place]));
  const unmatched = (name: string, line: number): InputError =>
    new InputError(msg('matrixFile.unmatchedName', { name: name.slice(0, 40) }), line);
  const ordered: Row[] = [];
  side!.forEach((name, i) => {
    const place = waiting.get(keyOf(name));
    if (place === undefined) throw unmatched(name, rows[i].line);
    waiting.delete(keyOf(name));
    ordered[place] = rows[i];
  });
  const missing = names.find((_, place) => !ordered[place]);
  if (missing !== undefined) throw unmatched(missing, rows[0].line - 1);
  return ordered;
}
