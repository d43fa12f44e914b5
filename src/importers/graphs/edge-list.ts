// A table with an edge in each row: CSV, SNAP, Sedgewick's files, contest input, or a list in a program.
import { InputError } from '../../core/input-error.ts';
import { counted } from '../../core/words.ts';
import { FIT, type Fit, type Settings } from '../importer.ts';
import type { Source } from '../source.ts';
import { layoutsOf, type Layout } from './counts.ts';
import { directionColumn, statedDirection } from './direction.ts';
import { columnsIn, headedEnds, usualWidth, type Columns } from './edge-columns.ts';
import { commentsIn, endsIn } from './graph-text.ts';
import { assertRoom, type Edge, type End, type Listing } from './listing.ts';
import { isAmount, isWhole } from './numbers.ts';
import { MAZE_NAME, withProgram } from './program.ts';
import { graphImporter } from './readings.ts';
import { numberReader, topTable, wholeTable, type Row, type Table } from './table.ts';

const NAME = /^(\d+|(?=.*\p{L})[\p{L}\p{N}_][^=[\]{};]*)$/u;
const MAZE_SYMBOL = /^[01SGEXO]$/i;

export const edgeList = graphImporter({ fit, list });

const columnsOf = (source: Source, { rows, program }: Table, header?: number): Columns =>
  columnsIn(
    rows,
    commentsIn(source).slice(0, 20).at(-1),
    program && !headedEnds(rows[0]?.cells ?? []) ? 0 : header,
  );

function fit(source: Source, { header }: Settings): Fit {
  const table = topTable(source);
  const { program } = table;
  const { rows, from, to, isHeaded } = columnsOf(source, table, header);
  if (isHeaded) return FIT.certain;
  const width = usualWidth(rows);
  const body = rows.filter(({ cells }) => cells.length >= width || !cells.every(isWhole));
  const edges = body.filter(
    ({ cells }) =>
      cells.length <= Math.max(width, 3) && NAME.test(cells[from]) && NAME.test(cells[to] ?? ''),
  );
  if (edges.length * 2 <= body.length && !(edges.length > 1 && width <= 3)) return FIT.none;
  if (program?.isNamed && (width <= 3 || /edge/i.test(program.name))) return FIT.certain;

  const [starts, ends] = [from, to].map((column) => edges.map(({ cells }) => cells[column]));
  const names = new Set([...starts, ...ends]);
  const isNumbered = [...names].every(isWhole);
  const moves = new Set(
    starts.flatMap((name, i) => (name === ends[i] ? [] : `${name},${ends[i]}`)),
  );
  const hasCosts = width > 2 && edges.some(({ cells }) => cells.some(isAmount));
  // The rows of a narrow maze repeat, and the rows of other tables share no names.
  const isJoined = names.size < 2 * edges.length && ends.some(isWhole) === starts.some(isWhole);
  const isLikely =
    ![...names].every((name) => MAZE_SYMBOL.test(name)) &&
    !MAZE_NAME.test(program?.name ?? '') &&
    (isNumbered
      ? moves.size * 3 >= edges.length * 2 &&
        (width <= 3 || (width <= 5 && moves.size === edges.length && edges.length > width))
      : (width === 2 || hasCosts) &&
        (isJoined ||
          ends.some((name) => starts.includes(name)) ||
          (hasCosts && !ends.some(isWhole))));
  return isLikely ? FIT.likely : FIT.possible;
}

function list(source: Source, settings: Settings): Listing[] {
  const table = wholeTable(source);
  assertRoom(0, table.rows.length - 99);
  const { header } = settings;
  const columns = columnsOf(source, table, header);
  const { titles, rows, from } = columns;
  const layouts =
    table.program || (columns.headings === titles.at(-1)?.cells && columns.isHeaded) || from > 0
      ? [{ above: 0, edges: rows }]
      : layoutsOf(rows, settings, header === undefined ? undefined : header - titles.length);
  return layouts.map((layout) => {
    const edges = edgesIn(layout.edges, columns, table, statedDirection(source, table, titles));
    const skipped = [
      ...titles.slice(0, columns.isHeaded || undefined ? -1 : undefined),
      ...rows.slice(0, layout.above),
    ];
    const listing = {
      ...countedNodes(layout, edges, source, settings),
      edges,
      notes: [
        'Read as a list of edges.',
        ...skipped.map(({ line }) => `Line ${line} is not read as an edge.`),
        ...(layout.query && rows.indexOf(layout.edges.at(-1)!) < rows.length - 1
          ? [`Line ${layout.query.line} is read as the start and the goal.`]
          : []),
      ],
      choice: layouts.length > 1 ? { header: titles.length + layout.above } : undefined,
    };
    return withProgram(listing, table.program, source);
  });
}

function edgesIn(
  rows: readonly Row[],
  columns: Columns,
  table: Table,
  stated: boolean | undefined,
): Edge[] {
  const { headings, from, to } = columns;
  const width = Math.max(headings.length, usualWidth(rows));
  const isNumbered = rows.every(({ cells }) => isWhole(cells[from]) && isWhole(cells[to]));
  for (const row of rows) assertIsEdge(row, columns, width, isNumbered);
  assertOneTable(rows, columns);

  const direction = rows.length > 0 ? directionColumn(headings, rows) : undefined;
  const others = [...Array(Math.max(width, 3)).keys()].filter(
    (i) => ![from, to, direction?.column].includes(i) && (headings.length > 0 || i > from),
  );
  const readers = others.map((i) =>
    numberReader(
      rows.map(({ cells }) => cells[i] ?? ''),
      table,
    ),
  );
  // With no heading to say so, named nodes with no pair reversed run both ways. With all reversed, they do not.
  const moves = new Set(rows.map(({ cells }) => `${cells[from]}\n${cells[to]}`));
  const reversed = new Set(
    rows.flatMap(({ cells }) =>
      cells[from] === cells[to] ? [] : moves.has(`${cells[to]}\n${cells[from]}`),
    ),
  );
  const isCalls = table.program?.value.opening === undefined && table.program?.isNamed;
  const usual =
    stated ?? (isNumbered || isCalls || reversed.size > 1 ? undefined : reversed.has(true));
  return rows.map((row) => {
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
}

function assertIsEdge(
  { cells, line }: Row,
  { from, to, headings }: Columns,
  width: number,
  isNumbered: boolean,
): void {
  const refuse = (reason: string): InputError => new InputError(reason, line);
  if (cells.length > Math.max(width, headings.length > 0 || isNumbered ? 0 : 3))
    throw refuse(
      `this row has ${counted(cells.length, 'cell')}, but the others have ${width}. Put quotes around anything with a comma or a space in it.`,
    );
  if (!cells[from] || !cells[to])
    throw refuse('one end of this edge is empty. Name both nodes, or remove the row.');
  if (cells.length < width && isNumbered && headings.length === 0)
    throw refuse(
      `this row has ${counted(cells.length, 'number')}, but the others have ${width}. Add its cost, or remove it.`,
    );
}

/** A table of positions or estimates beside the edges has numbers where they have names. */
function assertOneTable(rows: readonly Row[], { from, to }: Columns): void {
  const hasNumberedStart = rows.some(({ cells }) => isWhole(cells[from]));
  const isOther = ({ cells }: Row): boolean =>
    isAmount(cells[to]) && !(hasNumberedStart && isWhole(cells[to]));
  const changes = rows.filter((row, i) => i > 0 && isOther(row) !== isOther(rows[i - 1]));
  const starts = new Set(rows.map(({ cells }) => cells[from]));
  const headed = rows
    .slice(1)
    .filter(
      ({ cells }) =>
        headedEnds(cells) && /^(from|source|node)/i.test(cells[from]) && !starts.has(cells[to]),
    );
  const [second] = changes.length === 1 && rows.filter(isOther).length > 1 ? changes : headed;
  if (second)
    throw new InputError('a second table begins here. Keep only the table of edges.', second.line);
  const decimal = rows.find(({ cells }) =>
    [from, to].some((i) => isAmount(cells[i]) && !isWhole(cells[i])),
  );
  if (decimal)
    throw new InputError(
      'an edge begins with its two nodes, and their numbers must be whole.',
      decimal.line,
    );
}

/** The nodes that a count declares, of which some may have no edge, and the ends that a query gives. */
function countedNodes(
  { nodeCount = 0, query, hasCountsApart }: Layout,
  edges: readonly Edge[],
  source: Source,
  settings: Settings,
): Pick<Listing, 'nodes' | 'ends'> {
  const inEdges = new Set(edges.flatMap(({ from, to }) => [from, to]));
  const named = new Set([
    ...inEdges,
    ...(query?.cells ?? []),
    ...[settings.start, settings.goal].flat().map(String),
  ]);
  const last = String(nodeCount);
  const first = Number(
    inEdges.has(last) || (!named.has('0') && (named.has(last) || !hasCountsApart)),
  );
  const isCounted = [...inEdges].every(
    (name) => isWhole(name) && Number(name) < nodeCount + first && String(+name) === name,
  );
  assertRoom(nodeCount, 0);
  const names = Array.from({ length: isCounted ? nodeCount : 0 }, (_, i) => String(i + first));
  const asked = query?.cells.every((name) => inEdges.has(name) || names.includes(name))
    ? query.cells
    : [];
  const ends = asked.map((name, i): End => ({
    role: i ? 'goal' : 'start',
    name,
    line: query!.line,
  }));
  const written = endsIn(source);
  return { nodes: names.map((name) => ({ name })), ends: written.length > 0 ? written : ends };
}
