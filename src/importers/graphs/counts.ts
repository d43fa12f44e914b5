// The numbers around an edge list, as textbooks and contests give them: counts, and a start and a goal.
import { InputError } from '../../core/input-error.ts';
import { msg } from '../../locales/importers.ts';
import type { Settings } from '../importer.ts';
import type { Source } from '../source.ts';
import { endsFrom } from './graph-text.ts';
import { assertRoom, type Edge, type ParsedGraph } from './parsed-graph.ts';
import { isWhole } from './numbers.ts';
import { usualWidth, type Row } from './table.ts';

/** One way to divide the rows. */
interface Layout {
  /** How many rows stand above the edges. */
  readonly above: number;
  readonly edges: readonly Row[];
  readonly nodeCount?: number;
  /** The start and perhaps the goal. */
  readonly query?: Row;
  readonly isQueryApart?: boolean;
  /** Sedgewick's layout, whose nodes count from 0. */
  readonly hasCountsApart?: boolean;
}

const LAST_LINE = /^(end( of \w+)?|eof|-1( -1)*|0( 0)*)$/i;

const isNumbers = (row?: Row): boolean => row?.cells.every(isWhole) ?? false;
const endsOf = (rows: readonly Row[]): Set<string> =>
  new Set(rows.flatMap(({ cells }) => cells.slice(0, 2)));

/** The rows of counts: `n m`, `n m s` or `n m s t`, on one line or several. */
interface Counts {
  /** How many rows they take. */
  readonly height: number;
  readonly nodes: number;
  readonly edges?: number;
  /** The numbers after the counts. */
  readonly query: Row;
  readonly areApart: boolean;
  /** They cannot be an edge, since their row has another length. */
  readonly areSure: boolean;
}

/** `header` is how many rows the user says are no edges. */
export function layoutsOf(all: readonly Row[], settings: Settings, header?: number): Layout[] {
  const hasLastLine = all.length > 2 && LAST_LINE.test(all.at(-1)!.cells.join(' '));
  const rows = hasLastLine ? all.slice(0, -1) : all;
  const uncounted = { above: header ?? 0, edges: rows.slice(header) };
  const counts = header === 0 ? undefined : countsIn(rows);
  if (!counts) return [uncounted];

  const rest = rows.slice(counts.height);
  const layouts = [0, 1, 2].flatMap((before) => layoutWith(before, rest, counts) ?? []);
  if (header !== undefined) return [layouts.find(({ above }) => above === header) ?? uncounted];
  // `n m k`, where k is no node, is as likely to be an edge with a cost.
  const mayBeEdge =
    !counts.areSure && counts.query.cells.some((cell) => Number(cell) > counts.nodes);
  if (layouts.length === 1) return mayBeEdge ? [uncounted, ...layouts] : layouts;
  if (layouts.length > 1)
    return likeliest(layouts, settings) ?? (counts.areSure ? layouts : [uncounted, ...layouts]);

  // The counts do not match. A first row that could still count a connected graph is asked about.
  const { nodes, edges = 0, query } = counts;
  const mayCount = hasRoom(rest, nodes, false) && edges >= nodes - 1 && query.cells.length === 0;
  const isCutShort = mayCount && nodes !== rest.length && edges > nodes && edges > rest.length;
  if (counts.areSure || isCutShort) throw mismatch(counts, rest);
  const areSwapped =
    nodes > 2 && nodes === rest.length && endsOf(rest).size === edges && query.cells.length === 0;
  return (mayCount && nodes > 2) || areSwapped
    ? [uncounted, { above: counts.height, edges: rest }]
    : [uncounted];
}

function countsIn(rows: readonly Row[]): Counts | undefined {
  const singles = rows.findIndex((row) => row.cells.length > 1 || !isNumbers(row));
  // A contest may count its one case first.
  const first = Number(rows[0]?.cells.join() === '1' && singles !== 2 && isNumbers(rows[1]));
  const height = Math.max(singles, first + 1);
  if (!isNumbers(rows[0]) || singles < 0 || height >= rows.length) return undefined;
  const [nodes, edges, ...more] = rows.slice(first, height).flatMap(({ cells }) => cells);
  return {
    height,
    nodes: Number(nodes),
    edges: edges === undefined ? undefined : Number(edges),
    query: { cells: more, line: rows[first].line },
    areApart: height - first > 1,
    areSure: singles > 0 || rows[0].cells.length !== usualWidth(rows.slice(height)),
  };
}

/** The layout with so many rows of a query before the edges, if that agrees with the counts. */
function layoutWith(before: number, rows: readonly Row[], counts: Counts): Layout | undefined {
  const length = edgeRowCount(rows, counts);
  const edges = rows.slice(before, before + length);
  const width = edges[0]?.cells.length ?? 0;
  if (edges.length < length || width < 2 || edges.some(({ cells }) => cells.length !== width))
    return undefined;

  // Several queries stand after the edges, and they are counted or else have no costs.
  const after = rows.slice(before + length);
  const hasCount = after[1]?.cells.length > 1 && after[0].cells.join() === String(after.length - 1);
  const mayBeSeveral =
    hasCount ||
    width > 2 ||
    standsApart(after[0], edges) ||
    counts.query.cells[0] === String(after.length);
  const queries = [...rows.slice(0, before), ...after.slice(Number(hasCount))];
  const ends = queries.flatMap(({ cells }) => cells);
  if (queries.some(({ cells }) => cells.length > 2)) return undefined;
  if (ends.length > 2 && (before > 0 || !mayBeSeveral)) return undefined;

  const query = ends.length > 0 ? { cells: ends.slice(0, 2), line: queries[0].line } : counts.query;
  const countsEdges = counts.edges === undefined && length === counts.nodes;
  const named = counts.areSure || ends.length === 0 ? edges : [...edges, query];
  if (!countsEdges && !hasRoom(named, counts.nodes, counts.areSure)) return undefined;
  return {
    above: counts.height + before,
    edges,
    nodeCount: hasRoom(edges, counts.nodes, false) ? counts.nodes : undefined,
    query: query.cells.length <= 2 ? query : undefined,
    isQueryApart: standsApart(queries[0], edges),
    hasCountsApart: counts.areApart,
  };
}

/** Whether a blank line or a comment separates this row from the edges, which have none between them. */
function standsApart(row: Row | undefined, edges: readonly Row[]): boolean {
  const [first, last] = [edges[0].line, edges.at(-1)!.line];
  if (!row || edges.length < 2 || last - first >= edges.length) return false;
  return row.line > last + 1 || row.line < first - 1;
}

/** An edge that is counted once may be listed from both of its ends. */
function edgeRowCount(rows: readonly Row[], { edges }: Counts): number {
  const width = usualWidth(rows);
  if (edges === undefined) return rows.findLastIndex(({ cells }) => cells.length >= width) + 1;
  const moves = new Set(rows.map(({ cells: [from, to] }) => `${from},${to}`));
  const areAllReversed = rows.every(({ cells: [from, to] }) => moves.has(`${to},${from}`));
  return rows.length === 2 * edges && areAllReversed ? rows.length : edges;
}

function mismatch({ nodes, edges, query }: Counts, rows: readonly Row[]): InputError {
  const width = usualWidth(rows);
  const listed = rows.filter(({ cells }) => cells.length === width);
  const found = { foundNodes: endsOf(listed).size, foundEdges: listed.length };
  const id = edges === undefined ? 'edgeList.wrongCount' : 'edgeList.wrongCounts';
  return new InputError(msg(id, { nodes, edges, ...found }), query.line);
}

/** Whether the edges can be those of so many nodes. */
function hasRoom(edges: readonly Row[], count: number, isSurelyCount: boolean): boolean {
  const names = [...endsOf(edges)];
  if (isSurelyCount || names.length === count || !names.every(isWhole))
    return names.length <= count;
  return names.every((name) => Number(name) < count + Number(!names.includes('0')));
}

/** A query and an edge without a cost look alike. A blank line, the edges' order, or the ends that are given, may tell. */
function likeliest(layouts: readonly Layout[], { start, goal }: Settings): Layout[] | undefined {
  const isSorted = ({ edges }: Layout): boolean =>
    edges.length > 2 &&
    edges.every(({ cells: [from, to] }, i) => {
      const [lastFrom, lastTo] = edges[i - 1]?.cells ?? [-Infinity];
      return +from < +to && (+from - +lastFrom || +to - +lastTo) > 0;
    });
  const isApart = ({ isQueryApart = false }: Layout): boolean => isQueryApart;
  const isAsked = ({ query }: Layout): boolean => String(query?.cells) === String([start, goal]);
  return [isApart, isSorted, isAsked]
    .map((test) => layouts.filter(test))
    .find((some) => some.length === 1);
}

/** The nodes that a count declares, of which some may have no edge, and the ends that a query gives. */
export function countedNodes(
  { nodeCount = 0, query, hasCountsApart }: Layout,
  edges: readonly Edge[],
  source: Source,
  settings: Settings,
): Pick<ParsedGraph, 'nodes' | 'ends'> {
  const inEdges = new Set(edges.flatMap(({ from, to }) => [from, to]));
  const named = new Set([
    ...inEdges,
    ...(query?.cells ?? []),
    ...[settings.start, settings.goal].flat().map(String),
  ]);
  const last = String(nodeCount);
  // If neither node 0 nor node n is named, Sedgewick counts from 0, and contests from 1.
  const first = Number(
    inEdges.has(last) || (!named.has('0') && (named.has(last) || !hasCountsApart)),
  );
  const isCounted = [...inEdges].every(
    (name) => isWhole(name) && Number(name) < nodeCount + first && String(+name) === name,
  );
  assertRoom(nodeCount, 0);
  const names = Array.from({ length: isCounted ? nodeCount : 0 }, (_, i) => String(i + first));
  // A lone number that is no node is some other part of the task. A pair that is not is refused.
  const { cells = [] } = query ?? {};
  const isEnds = cells.length > 1 || inEdges.has(cells[0]) || names.includes(cells[0]);
  const ends = endsFrom(source, isEnds ? query : undefined);
  return { nodes: names.map((name) => ({ name })), ends };
}
