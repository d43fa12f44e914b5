// Adjacency matrices, with names along the top, down the side, on both or on neither.
import { InputError } from '../../core/input-error.ts';
import { counted } from '../../core/words.ts';
import { MAX_AMOUNT } from '../../worlds/graph.ts';
import { FIT, type Fit, type Settings } from '../importer.ts';
import type { Source } from '../source.ts';
import { statedDirection } from './direction.ts';
import { assertRoom, type Edge, type Listing } from './listing.ts';
import { isAmount, isWhole } from './numbers.ts';
import { MAZE_NAME, withProgram } from './program.ts';
import { graphImporter } from './readings.ts';
import { isCut, numberReader, topTable, wholeTable, type Row } from './table.ts';

const NO_EDGE =
  /^(0+([.,]0*)?|-1(\.0*)?|[-–—x∞]|[\w.]*inf\w*|[\w.]*max\w*|n\/?a|nan|none|null|false|)$/i;
const MOST_TITLES = 6;

interface Matrix {
  readonly names?: readonly string[];
  /** Without their names. Those that have names are in any order. */
  readonly rows: readonly Row[];
  readonly side?: readonly string[];
  readonly titles: readonly Row[];
}

export const matrix = graphImporter({ fit, list });

const isEntry = (cell: string): boolean =>
  isAmount(cell) || NO_EDGE.test(cell) || /^true$/i.test(cell);
const valueOf = (cell = ''): number =>
  NO_EDGE.test(cell) ? 0 : parseFloat(cell.replace(',', '.')) || 1;

function fit(source: Source, { start }: Settings): Fit {
  const table = topTable(source);
  const { program } = table;
  const found = matrixIn(table.rows);
  if (!found) return FIT.none;
  const { names, side, rows } = found;
  const size = names?.length ?? rows[0].cells.length;
  if (names && side && !names.every(isAmount)) return FIT.certain;
  const mayBeCut = rows.length < size && isCut(table);
  const isSquare = rows.length === size || mayBeCut;
  const diagonal = rows.map(({ cells }, i) => valueOf(cells[i]));
  const hasNoLoops = diagonal.every((value) => value === 0);
  const isSymmetric = rows.every(({ cells }, i) =>
    rows.every((other, j) => j >= size || valueOf(cells[j]) === valueOf(other.cells[i])),
  );
  const hasCosts = rows.some(({ cells }) =>
    cells.some((cell) => valueOf(cell) > 1 || /inf/i.test(cell)),
  );

  if (!isSquare) return hasNoLoops && isSymmetric && hasCosts && size > 3 ? FIT.likely : FIT.none;
  if (/edge/i.test(program?.name ?? '') && !hasNoLoops) return FIT.none;
  if (MAZE_NAME.test(program?.name ?? '') && !isWhole(start ?? '')) return FIT.possible;
  if (program?.isNamed && (hasNoLoops || size > 3)) return FIT.certain;
  if (hasNoLoops && isSymmetric && size > 2 && (hasCosts || names)) return FIT.certain;
  const isPlausible = hasNoLoops || side || (isSymmetric && new Set(diagonal).size === 1);
  const isAskedFor = isWhole(start ?? '') && (size > 3 || !hasCosts);
  return (isPlausible && size > 2) || isAskedFor ? FIT.likely : FIT.possible;
}

function matrixIn(all: readonly Row[]): Matrix | undefined {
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
  if (first < 0 || first > MOST_TITLES || rows.length < 2) return undefined;
  const titles = all.slice(0, first);
  if (
    rows.length === width - 1 &&
    rows.every((row) => !isEntry(row.cells[0]) && isRow(row, 1)) &&
    width > 3
  ) {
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
  const side = new Set(rows.map(({ cells }) => (cells[0] ?? '').toLowerCase()));
  const hasCorner = !side.has(top[0]?.toLowerCase());
  const names = top.slice(Number(hasCorner));
  const shared = new Set(names.filter((name) => side.has(name.toLowerCase()))).size;
  const isWhole =
    shared === names.length && shared === rows.length && !(hasCorner && isAmount(top[0]));
  const isNearly = !names.every(isEntry) && shared > Math.min(names.length, rows.length) * 0.6;
  const entries = rows.slice(0, 20).flatMap(({ cells }) => cells.slice(1));
  const fits =
    rows.some(({ cells }) => cells.length > 2) &&
    entries.filter(isEntry).length > entries.length * 0.8;
  const isWide =
    !names.every(isAmount) ||
    rows.every(({ cells }) => cells.length > names.length || top[0] === '');
  return shared > 1 && (isWhole || isNearly) && fits && isWide && side.size > rows.length * 0.6
    ? names
    : undefined;
}

function withoutSide(rows: readonly Row[]): Pick<Matrix, 'rows' | 'side'> {
  return {
    side: rows.map(({ cells }) => cells[0]),
    rows: rows.map(({ cells, line }) => ({ cells: cells.slice(1), line })),
  };
}

function list(source: Source): Listing {
  const table = wholeTable(source);
  const found = matrixIn(table.rows);
  if (!found)
    throw new InputError(
      'the last rows are not rows of the matrix. Keep only the matrix.',
      table.rows.at(-1)!.line,
    );
  const first = table.program ? 0 : 1;
  const names = found.names ?? found.rows[0].cells.map((_, i) => String(i + first));
  assertRoom(names.length, 0);
  const rows = found.side ? inOrderOf(names, found) : found.rows;
  const odd = rows.find(
    ({ cells }) => cells.length > names.length || (!found.side && cells.length < names.length),
  );
  if (odd)
    throw new InputError(
      `this row has ${counted(odd.cells.length, 'number')}, for ${counted(names.length, 'node')}.`,
      odd.line,
    );
  if (rows.length !== names.length)
    throw new InputError(
      `an adjacency matrix is square, but this has ${counted(names.length, 'column')} and ${counted(rows.length, 'row')}.`,
      rows.at(-1)!.line,
    );

  const entries = [...new Set(rows.flatMap(({ cells }) => [...new Set(cells)]))].filter(
    (cell) => !NO_EDGE.test(cell),
  );
  const [readNumber, infinity] = [numberReader(entries, table), standInForInfinity(entries)];
  const edges: Edge[] = [];
  const sides = new Set<number>();
  rows.forEach(({ cells, line }, i) =>
    cells.forEach((cell, j) => {
      if (cell === infinity || NO_EDGE.test(cell)) return;
      const cost = /^true$/i.test(cell) ? '1' : readNumber(cell, line);
      assertRoom(0, edges.push({ from: names[i], to: names[j], cost, line }));
      if (i !== j) sides.add(Math.sign(j - i));
    }),
  );
  // A table of distances is often filled in on one side only, and so is that of a graph with no cycle.
  const isOneWay = sides.size === 1 ? statedDirection(source, table, found.titles) : true;
  const notes = [
    `Read as an adjacency matrix, from row to column. ${infinity ? `${infinity}, ` : ''}0, -1 or a blank is no edge.`,
    ...table.rows
      .filter(
        ({ cells, line }) =>
          cells.every(isWhole) &&
          cells.length < names.length &&
          !rows.some((row) => row.line === line),
      )
      .map(({ line }) => `Line ${line} is not read as a part of it.`),
    ...(found.names ? [] : [`Its nodes are numbered from ${first}.`]),
  ];
  const nodes = names.map((name, i) => ({ name, line: rows[i].line }));
  return withProgram(
    { nodes, edges: edges.map((edge) => ({ ...edge, isOneWay })), notes },
    table.program,
    source,
  );
}

/** Programs write a number such as 9999, far above every cost, where there is no edge. */
function standInForInfinity(entries: readonly string[]): string | undefined {
  const [largest, next] = entries
    .filter(isAmount)
    .sort((one, other) => valueOf(other) - valueOf(one));
  const isRound = /^(9{2,}|10{4,}|1e\+?\d+)(\.0*)?$/.test(largest) || valueOf(largest) > MAX_AMOUNT;
  return isRound && next && valueOf(largest) >= 5 * valueOf(next) ? largest : undefined;
}

/** The rows in the order of the columns. */
function inOrderOf(names: readonly string[], { rows, side }: Matrix): Row[] {
  const isExact = new Set([...names, ...side!]).size === new Set(names).size;
  const keyOf = (name: string): string => (isExact ? name : name.toLowerCase());
  const waiting = new Map(names.map((name, place) => [keyOf(name), place]));
  const unmatched = (name: string, line: number): InputError =>
    new InputError(
      `an adjacency matrix needs the same names along its top and down its side, once each. Look at "${name.slice(0, 40)}".`,
      line,
    );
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
