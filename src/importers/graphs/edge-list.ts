// A table with an edge in each row: CSV, SNAP, Sedgewick's files, contest input, or a list in a program.
import { InputError } from '../../core/input-error.ts';
import { msg } from '../../locales/importers.ts';
import { inOrder } from '../../locales/message.ts';
import { range } from '../arithmetic.ts';
import { FIT, type Fit, type Settings } from '../importer.ts';
import type { Source } from '../source.ts';
import { countedNodes, layoutsOf } from './counts.ts';
import { directionColumn, statedDirection } from './direction.ts';
import { columnsIn, countsRows, mayBeginWithIds, type Columns } from './edge-columns.ts';
import { assertRoom, type Edge, type ParsedGraph } from './parsed-graph.ts';
import { isAmount, isWhole } from './numbers.ts';
import { EDGE_CALL, MAZE_NAME } from './program.ts';
import { withProgram } from './program-details.ts';
import { numberReader, topTable, usualWidth, wholeTable, type Row, type Table } from './table.ts';
import { headedEnds } from './titles.ts';
import { isTupleName } from './tuple-names.ts';

const MOST_COLUMNS = 12;
const MOST_OTHER_ROWS = 99;
const NAME = /^(\d+|(?=.*\p{L})(?!.*( - |->|\([^)]*$))[\p{L}\p{N}_][^=[\]{};]*)$/u;
const MAZE_SYMBOL = /^[01SGEXO]$/i;

export const edgeList = { fit, list };

function fit(source: Source, settings: Settings): Fit {
  const table = topTable(source);
  const { program } = table;
  const columns = columnsIn(table, source, settings);
  const { titles, rows, headings, from, to } = columns;
  if (headedEnds(headings)) return FIT.certain;
  const width = usualWidth(rows);
  if (width > MOST_COLUMNS) return FIT.none;
  const joinsTuples = ({ cells }: Row): boolean =>
    isTupleName(cells[from]) && isTupleName(cells[to]);
  if (rows.filter(joinsTuples).length * 2 > rows.length) return FIT.certain;
  const body = rows.filter(({ cells }) => cells.length >= width || !cells.every(isWhole));
  const edges = body
    .map(({ cells }) => cells)
    .filter(
      (cells) =>
        cells.length <= Math.max(width, 3) && NAME.test(cells[from]) && NAME.test(cells[to] ?? ''),
    );
  if (edges.length * 2 <= body.length && !(edges.length > 1 && width <= 3)) return FIT.none;
  if (!program && statedDirection(source, table, titles) !== undefined) return FIT.certain;
  if (program?.isNamed && (width <= 3 || /edge/i.test(program.name))) return FIT.certain;

  const [starts, ends] = [from, to].map((column) => edges.map((cells) => cells[column]));
  const names = [...new Set([...starts, ...ends])];
  // A table of names and numbers, such as ages, has no name in both columns.
  if (ends.every(isWhole) && !starts.some(isWhole)) return FIT.none;
  // The rows of a narrow maze repeat.
  const moves = new Set(
    starts.flatMap((name, i) => (name === ends[i] ? [] : `${name},${ends[i]}`)),
  );
  const isLikeMaze =
    moves.size * 2 < edges.length ||
    names.every((name) => MAZE_SYMBOL.test(name)) ||
    MAZE_NAME.test(program?.name ?? '');
  if (isLikeMaze && edges.length > 2 && (width > 3 || names.length <= 2)) return FIT.none;
  const hasCosts = edges.some((cells) =>
    cells.some((cell, i) => i !== from && i !== to && isAmount(cell)),
  );
  const isLikely = names.every(isWhole)
    ? width <= 3 ||
      Number(rows[0].cells[1]) === body.length ||
      (width <= 5 && moves.size === edges.length && edges.length >= width)
    : hasCosts
      ? width <= 6
      : names.length < 2 * edges.length &&
        (width === 2 || ends.some((name) => starts.includes(name)));
  // A long table with ids is refused, and must not then open as a grid of costs.
  if (!program && width <= 5 && edges.length > width && mayBeginWithIds(columns))
    return FIT.certain;
  return isLikely && !isLikeMaze ? FIT.likely : FIT.possible;
}

function list(source: Source, settings: Settings): ParsedGraph[] {
  const table = wholeTable(source);
  const columns = columnsIn(table, source, settings);
  const { titles, headings, rows } = columns;
  assertRoom(0, rows.length - MOST_OTHER_ROWS);
  if (!table.program && mayBeginWithIds(columns))
    throw new InputError(msg('edgeList.mayBeIds'), rows[0].line);
  const isUnderHeadings = headings === titles.at(-1)?.cells && titles.at(-1)!.line < rows[0]?.line;
  const header = settings.header === undefined ? undefined : settings.header - titles.length;
  const layouts =
    table.program || (isUnderHeadings && headedEnds(headings))
      ? [{ above: 0, edges: rows }]
      : layoutsOf(rows, settings, header);
  const stated = statedDirection(source, table, titles);
  return layouts.map((layout) => {
    const { edges, mayBeUndirected } = edgesIn(layout.edges, columns, table, stated);
    const used = new Set([...layout.edges, headedEnds(headings) && titles.at(-1)]);
    const skipped = table.rows.filter((row) => !used.has(row)).map(({ line }) => line);
    const notes = [msg('edgeList.read')];
    const [lines, hasMore] = [inOrder(skipped.slice(0, 9)), skipped.length > 9];
    if (skipped.length > 0) notes.push(msg('edgeList.skipped', { lines, hasMore }));
    const choice = layouts.length > 1 ? { header: titles.length + layout.above } : undefined;
    const parsed = { ...countedNodes(layout, edges, source, settings), edges, notes, choice };
    const isPlainTable = !table.program && !rows.some(({ attributes }) => attributes);
    return withProgram({ ...parsed, isPlainTable, mayBeUndirected }, source, table.program);
  });
}

function edgesIn(
  rows: readonly Row[],
  columns: Columns,
  table: Table,
  stated?: boolean,
): Pick<ParsedGraph, 'edges' | 'mayBeUndirected'> {
  const { headings, from, to } = columns;
  const width = headings.length || usualWidth(rows);
  const isNumbered = rows.every(({ cells }) => isWhole(cells[from]) && isWhole(cells[to]));
  assertOneTable(rows, columns);
  for (const row of rows) assertIsEdge(row, columns, width);

  const direction = rows.length > 0 ? directionColumn(columns, rows) : undefined;
  const isIndex = (column: number): boolean =>
    !table.program && headings.length === 0 && countsRows(rows, column);
  const others = range(Math.max(width, 3)).filter(
    (i) => ![from, to, direction?.column].includes(i) && !(i < from && isIndex(i)),
  );
  const cellsIn = (column: number): string[] => rows.map(({ cells }) => cells[column] ?? '');
  const readers = others.map((column) => numberReader(cellsIn(column), table));
  // Named edges run both ways if no pair is reversed, and one way if all are. Anything else is asked.
  const moves = new Set(rows.map(({ cells }) => `${cells[from]}\n${cells[to]}`));
  const reversed = new Set(
    rows.flatMap(({ cells }) =>
      cells[from] === cells[to] ? [] : moves.has(`${cells[to]}\n${cells[from]}`),
    ),
  );
  const isCalls = EDGE_CALL.test(table.program?.name ?? '');
  const usual =
    stated ?? (isNumbered || isCalls || reversed.size > 1 ? undefined : reversed.has(true));
  const edges = rows.map((row): Edge => {
    const values = others.flatMap((i, place) =>
      i < row.cells.length
        ? [[headings[i] ?? String(i + 1), readers[place](row.cells[i], row.line)] as const]
        : [],
    );
    return {
      from: row.cells[from],
      to: row.cells[to],
      isOneWay: direction?.isOneWay(row) ?? usual,
      values: new Map([...values, ...(row.attributes ?? [])]),
      line: row.line,
    };
  });
  return { edges, mayBeUndirected: !stated && !direction };
}

function assertIsEdge({ cells, line }: Row, { from, to, headings }: Columns, width: number): void {
  const count = cells.length;
  if (count > Math.max(width, headings.length > 0 ? 3 : 0))
    throw new InputError(msg('edgeList.longRow', { count, width }), line);
  if (!cells[from] || !cells[to]) throw new InputError(msg('edgeList.emptyEnd'), line);
  if (count < width && headings.length === 0)
    throw new InputError(msg('edgeList.shortRow', { count, width }), line);
}

/** A table of positions or heuristic values beside the edges has numbers where they have names. */
function assertOneTable(rows: readonly Row[], { from, to }: Columns): void {
  const hasNumberedStart = rows.some(({ cells }) => isWhole(cells[from]));
  const isOther = ({ cells }: Row): boolean =>
    isAmount(cells[to] ?? '') && !(hasNumberedStart && isWhole(cells[to]));
  const changes = rows.filter((row, i) => i > 0 && isOther(row) !== isOther(rows[i - 1]));
  const starts = new Set(rows.map(({ cells }) => cells[from]));
  const isHeadings = ({ cells }: Row, i: number): boolean =>
    i > 0 &&
    headedEnds(cells) !== undefined &&
    /^(from|source|node)/i.test(cells[from]) &&
    !starts.has(cells[to]);
  const [second] =
    changes.length === 1 && rows.filter(isOther).length > 1 ? changes : rows.filter(isHeadings);
  if (second) throw new InputError(msg('edgeList.secondTable'), second.line);
  const decimal = rows.find(({ cells }) =>
    [from, to].some((i) => isAmount(cells[i] ?? '') && !isWhole(cells[i])),
  );
  if (decimal) throw new InputError(msg('edgeList.decimalNode'), decimal.line);
}
