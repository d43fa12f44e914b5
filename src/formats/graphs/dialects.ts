// Tells the ways of writing a graph from each other, and from a maze.
import type { Line } from '../text.ts';
import { ADJACENCY_LINE, DICTIONARY, readAdjacency, readDictionary } from './adjacency.ts';
import { DOT_OPENING, readDot } from './dot.ts';
import { hasHeadings, readEdgeList } from './edge-list.ts';
import { hasNamesOnTop, isBareMatrix, matrixNames, readAsMatrix } from './matrix.ts';
import { MERMAID_OPENING, readMermaid } from './mermaid.ts';
import { isAmount, type Listing } from './statements.ts';
import { NESTED_LISTS, tableIn } from './table.ts';

const SAMPLED_LINES = 300;
const SAMPLED_ROWS = 40;
const NAME = '(?:"[^"]+"|[\\p{L}\\p{N}][^"#|<>→←↔]*?)';
const EDGE = new RegExp(`^\\s*${NAME} ?(?:--?>?|<--?>?|[–—→←↔]) ?${NAME}(?: \\S+)?\\s*$`, 'u');
const SETTING = /^\s*(node\s+\S|.*\b(estimate|at)=)/;
export const ENDING = /^\s*(?:(?:start|goal):?[ \t]+\S|no goal\s*$)/i;

const sampleOf = (lines: readonly Line[]): string[] =>
  lines.slice(0, SAMPLED_LINES).map(({ text }) => unquoted(text.slice(0, 1000)).slice(0, 300));
const isMostly = (texts: readonly string[], test: (text: string) => boolean): boolean =>
  texts.filter(test).length * 2 > texts.length;
/** Names may hold anything if they are in quotes, so their text must not be looked at. */
export const unquoted = (text: string): string => text.replace(/"(?:[^"\\]|\\.)*"/g, '"q"');
const hasManyDashes = (text: string): boolean =>
  /^\S*-\S*-\S*-\S*$|(^| )-( .*)? -( |$)/.test(text.trim());
const isOurs = (text: string): boolean =>
  SETTING.test(text) || (EDGE.test(text) && !hasManyDashes(text));

function readTable(lines: readonly Line[]): Listing {
  const rows = tableIn(lines);
  if (rows.length === 0) return { nodes: [], edges: [], note: '' };
  return (hasHeadings(rows) ? undefined : readAsMatrix(rows)) ?? readEdgeList(rows);
}

/** The reader for these lines, or nothing if they are in our own format. They hold no comment, start or goal. */
export function dialectOf(
  lines: readonly Line[],
): ((lines: readonly Line[]) => Listing) | undefined {
  const sample = sampleOf(lines);
  const top = sample.join('\n');
  if (sample.some((text) => SETTING.test(text)) && !/[[{]/.test(top)) return undefined;
  if (DOT_OPENING.test(top)) return readDot;
  if (MERMAID_OPENING.test(top)) return readMermaid;
  const keys = lines
    .slice(0, SAMPLED_LINES)
    .map(({ text }) => text.slice(0, 300))
    .join('\n');
  if (
    DICTIONARY.test(top) &&
    !/["']?(edges|links)["']?\s*:/.test(keys) &&
    !/["']?(maze|grid|map|board)["']?\s*:/i.test(keys)
  )
    return readDictionary;
  if (NESTED_LISTS.test(top) && !/^\s*\w+ *(:|->)/.test(top)) return readTable;
  const isListed = (text: string): boolean =>
    ADJACENCY_LINE.test(text) && !/[;\t]|"/.test(text.split(/:|->/)[0]);
  const hasLists = sample.some(
    (text) =>
      !/ (-|->) .*: *[\d.]+$/.test(text) && /^[^"]*(:|(->|→)[^"]*, *\p{L}[^"]*$)/u.test(text),
  );
  if (hasLists && isMostly(sample, isListed)) return readAdjacency;
  if (sample.length === 0) return undefined;
  const isParted = isMostly(
    sample,
    (text) =>
      /[,;\t|]/.test(text.replace(/\d,\d+$/, '').replace(/"[^"]*"/g, '')) &&
      !/[ \t](--?>?|<-)[ \t]/.test(text),
  );
  return isParted ||
    (!sample.some((text) => EDGE.test(text) || /\s-|[>→←]/.test(text)) && sample.length > 1)
    ? readTable
    : undefined;
}

/** A row of a maze can look like one edge, so most of the lines must be a graph's. */
export function looksLikeGraph(all: readonly Line[]): boolean {
  const lines = all.filter(({ text }) => !/^\s*(#+ +\p{L}{2}|\/\/)/u.test(text));
  const body = lines.filter(({ text }) => !ENDING.test(text));
  const sample = sampleOf(body);
  if (sampleOf(all).every((text) => /^[#%.SGABPo2-9 ]*$/.test(text))) return false;
  const dialect = dialectOf(body);
  if (dialect === undefined)
    return (
      (lines.length > 0 &&
        isMostly(sampleOf(lines), (text) => isOurs(text) || ENDING.test(text)) &&
        (sample.length === 0 || isMostly(sample, isOurs))) ||
      sample.filter((text) => /\p{L} (--?>|- [\p{L}\d]+ \d)/u.test(text)).length > 1
    );
  if (dialect === readAdjacency)
    return isMostly(
      sample,
      (text) =>
        /(:|->|→)[\s[{("']*($|[\p{L}\p{N}])/u.test(text) &&
        !/: *[01xXoO][01xXoOSG ]{4,}$/.test(text),
    );
  if (dialect !== readTable) return true;

  const few = tableIn(
    body.slice(0, SAMPLED_ROWS).map((line) => ({ ...line, text: line.text.slice(0, 20_000) })),
  );
  const mayBeSquare =
    Math.abs(body.length - (few[0]?.cells.length ?? 0)) < 9 && body[0].text.length < 20_000;
  const rows = mayBeSquare ? tableIn(body) : few;
  if (
    rows.length < 2 ||
    (NESTED_LISTS.test(sample.join('')) && /maze|grid|board/i.test(body[0].text.slice(0, 99)))
  )
    return false;
  const names = matrixNames(rows);
  const values = rows.slice(0, SAMPLED_LINES).flatMap(({ cells }) => cells);
  const hasCosts =
    values.filter((cell) => isAmount(cell) && Number(cell.replace(',', '.')) > 1).length > 3;
  const inner = rows.slice(1).map((row) => ({ ...row, cells: row.cells.slice(1) }));
  if (names)
    return (
      (!names.every(isAmount) ||
        (isBareMatrix(inner) &&
          inner.some(({ cells }) => cells.some((cell) => Number(cell) > 1 && cell !== '6')))) &&
      rows.slice(1).every(({ cells }) => !cells.slice(1).some((cell) => /^[#.SG]$/.test(cell)))
    );
  if (isBareMatrix(rows)) return hasCosts;
  if (hasHeadings(rows) || hasNamesOnTop(rows)) return true;
  // Names tell a list of edges from a narrow maze, and costs or short rows tell it from sentences.
  const edges = rows.slice(1, SAMPLED_LINES);
  const isEdge = ({ cells }: (typeof rows)[number]): boolean =>
    (cells.length === 2 || (cells.length === 3 && isAmount(cells[2]))) &&
    cells.slice(0, 2).every((cell) => /^[\p{L}\p{N}]/u.test(cell) && !/^[01xXoO]{2,}$/.test(cell));
  const nodes = new Set(
    edges.flatMap(({ cells }) => cells.slice(0, 2)).filter((cell) => !/^[01SGxXoO]$/.test(cell)),
  );
  return edges.filter(isEdge).length >= edges.length * 0.8 && nodes.size > 1;
}
