// The numbers around an edge list, as textbooks and contests give them: counts, and a start and a goal.
import { InputError } from '../../core/input-error.ts';
import { counted } from '../../core/words.ts';
import type { Settings } from '../importer.ts';
import type { Source } from '../source.ts';
import { endsIn } from './graph-text.ts';
import { assertRoom, type Edge, type End, type Listing } from './listing.ts';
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
  /** Sedgewick's layout, whose nodes count from 0. */
  readonly hasCountsApart?: boolean;
}

const LAST_LINE = /^(end( of \w+)?|eof|-1( -1)*|0( 0)*)$/i;

const isNumbers = (row?: Row): boolean => row?.cells.every(isWhole) ?? false;
const endsOf = (rows: readonly Row[]): Set<string> =>
  new Set(rows.flatMap(({ cells }) => cells.slice(0, 2)));

/** `header` is how many rows the user says are no edges. */
export function layoutsOf(all: readonly Row[], settings: Settings, header?: number): Layout[] {
  const rows =
    all.length > 2 && LAST_LINE.test(all.at(-1)!.cells.join(' ')) ? all.slice(0, -1) : all;
  const plain = { above: header ?? 0, edges: rows.slice(header) };
  if (header === 0 || !isNumbers(rows[0])) return [plain];

  const singles = rows.findIndex((row) => row.cells.length > 1 || !isNumbers(row));
  // A contest may count its one case first.
  const hasOneCase = rows[0].cells.join() === '1' && singles !== 2 && isNumbers(rows[1]);
  const counts = rows.slice(Number(hasOneCase), Math.max(singles, Number(hasOneCase) + 1));
  const top = counts.length + Number(hasOneCase);
  const [nodeCount, edgeCount, ...more] = counts.flatMap(({ cells }) => cells.map(Number));
  const rest = rows.slice(top);
  if (singles < 0 || rest.length === 0) return [plain];

  const isApart = singles > 0 || rows[0].cells.length !== usualWidth(rest);
  const layouts = divisions(rest, edgeCount, more, counts[0].line)
    .filter(
      ({ edges, query }) =>
        hasRoom(query && !isApart ? [...edges, query] : edges, nodeCount, isApart) ||
        (edgeCount === undefined && edges.length === nodeCount),
    )
    .map((each) => ({
      ...each,
      above: top + each.above,
      nodeCount: hasRoom(each.edges, nodeCount, false) ? nodeCount : undefined,
      hasCountsApart: counts.length > 1,
    }));
  if (header !== undefined) return [layouts.find(({ above }) => above === header) ?? plain];
  if (layouts.length > 1)
    return likeliest(layouts, settings) ?? [...(isApart ? [] : [plain]), ...layouts];
  if (layouts.length === 1) return layouts;

  const mayCount =
    hasRoom(rest, nodeCount, false) && edgeCount >= nodeCount - 1 && more.length === 0;
  const isCount = isApart || (mayCount && edgeCount > nodeCount && rest.length < edgeCount);
  if (!isCount) return mayCount && nodeCount > 2 ? [plain, { above: top, edges: rest }] : [plain];
  const edges = rest.filter(({ cells }) => cells.length === usualWidth(rest));
  const given =
    edgeCount === undefined
      ? `the count ${nodeCount}`
      : `${counted(nodeCount, 'node')} and ${counted(edgeCount, 'edge')}`;
  throw new InputError(
    `this gives ${given}, but the rows below have ${counted(endsOf(edges).size, 'node')} and ${counted(edges.length, 'edge')}. Fix the counts, or the rows. If several cases follow, keep one.`,
    counts[0].line,
  );
}

/** The ways to find `count` edges in these rows, with nothing but queries around them. */
function divisions(
  rows: readonly Row[],
  count: number | undefined,
  more: readonly number[],
  line: number,
): Layout[] {
  const width = usualWidth(rows);
  const isQuery = ({ cells }: Row): boolean => cells.length <= 2;
  const edgeRows = rows.findLastIndex(({ cells }) => cells.length >= width) + 1;
  const moves = new Set(rows.map(({ cells }) => cells.slice(0, 2).join()));
  const isDoubled =
    rows.length === 2 * count! && rows.every(({ cells }) => moves.has([cells[1], cells[0]].join()));
  const length = isDoubled ? rows.length : (count ?? edgeRows);

  return [0, 1, 2].flatMap((above): Layout[] => {
    const [before, edges, after] = [
      rows.slice(0, above),
      rows.slice(above, above + length),
      rows.slice(above + length),
    ];
    const around = [...before, ...after];
    const isCounted =
      after[0]?.cells.join() === String(after.length - 1) &&
      after.length > 1 &&
      after[1].cells.length > 1;
    const queries = around.slice(Number(isCounted));
    const words = queries.flatMap(({ cells }) => cells);
    const isSeveral =
      above === 0 && (isCounted || more[0] === after.length || edges[0]?.cells.length > 2);
    const areEdges =
      edges.length === length &&
      edges.every(({ cells }) => cells.length === edges[0].cells.length && cells.length > 1);
    if (!areEdges || !queries.every(isQuery) || (words.length > 2 && !isSeveral)) return [];
    const query =
      words.length > 0
        ? { cells: words.slice(0, 2), line: queries[0].line }
        : { cells: more.map(String), line };
    return [
      {
        above,
        edges,
        query: query.cells.length > 0 && query.cells.length <= 2 ? query : undefined,
      },
    ];
  });
}

/** Whether the edges can be those of so many nodes. */
function hasRoom(edges: readonly Row[], count: number, isSurelyCount: boolean): boolean {
  const names = [...endsOf(edges)];
  if (isSurelyCount || names.length === count || !names.every(isWhole))
    return names.length <= count;
  return names.every((name) => Number(name) < count + Number(!names.includes('0')));
}

/** A query and an edge without a cost look alike. The edges' order, or the ends that are given, may tell. */
function likeliest(layouts: readonly Layout[], { start, goal }: Settings): Layout[] | undefined {
  const isSorted = ({ edges }: Layout): boolean =>
    edges.length > 2 &&
    edges.every(({ cells: [from, to] }) => +from < +to) &&
    edges
      .slice(1)
      .every(
        ({ cells: [from, to] }, i) => (+from - +edges[i].cells[0] || +to - +edges[i].cells[1]) > 0,
      );
  const isAsked = ({ query }: Layout): boolean => String(query?.cells) === String([start, goal]);
  return [isSorted, isAsked].map((test) => layouts.filter(test)).find((some) => some.length === 1);
}

/** The nodes that a count declares, of which some may have no edge, and the ends that a query gives. */
export function countedNodes(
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
