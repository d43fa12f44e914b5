// A table with an edge in each row.
import { InputError } from '../../core/input-error.ts';
import { counted } from '../../core/words.ts';
import { isAmount, type Edge, type Listing } from './statements.ts';
import { commaNote, costIn, type Row } from './table.ts';

const FROM =
  /^(from|source|src|origin|tail|start|u|(node|city|vertex) ?[1a]|parent|von|de|откуда|起点)$/i;
const TO =
  /^(to|target|dst|dest|destination|head|end|v|(node|city|vertex) ?[2b]|child|nach|à|vers|куда|终点)$/i;
/** In order of claim. */
const COSTS = [/weight|cost/i, /dist|length|km|mile|time|minutes/i];
const NEIGHBOURS = /neighbou?rs|adjacent/i;

export function hasHeadings([{ cells }]: readonly Row[]): boolean {
  return cells.some((cell) => FROM.test(cell)) && cells.some((cell) => TO.test(cell));
}

/** Whether the first row is no edge: it holds headings, or counts the nodes and the edges. */
function isAboutTheRest(all: readonly Row[]): boolean {
  const [{ cells: top }, ...rest] = all;
  const names = new Set(rest.flatMap(({ cells }) => cells.slice(0, 2)));
  const counts = top.length === 2 && Number(top[1]) === rest.length && Number(top[0]) >= names.size;
  if (counts || hasHeadings(all)) return true;
  const isStrange = rest.length > 1 && !names.has(top[0]) && !names.has(top[1]);
  if (top.length === 2) return isStrange;
  return (
    !names.has(top[0]) &&
    !names.has(top[1]) &&
    !isAmount(top[2]) &&
    isAmount(rest[0]?.cells[2] ?? '')
  );
}

/** `A,"B, C"` under such a heading stands for two rows. */
function oneEdgeARow([top, ...rest]: readonly Row[]): readonly Row[] {
  if (!NEIGHBOURS.test(top.cells[1] ?? '')) return [top, ...rest];
  const rows = rest.flatMap(({ cells: [from, ...lists], line }) =>
    lists
      .flatMap((list) => list.split(/[,;]/))
      .map((to) => ({ cells: [from, to.trim(), 'directed'], line })),
  );
  return [{ cells: ['from', 'to', 'type'], line: top.line }, ...rows];
}

export function readEdgeList(table: readonly Row[]): Listing {
  const all = oneEdgeARow(table);
  const [top] = all;
  const isHeaded = isAboutTheRest(all);
  const headings = isHeaded ? top.cells : [];
  const [from, to] = hasHeadings(all)
    ? [FROM, TO].map((kind) => headings.findIndex((cell) => kind.test(cell)))
    : [0, 1];
  const others = [...top.cells.keys()].filter((column) => column !== from && column !== to);
  const kind = others.find((column) => /^(type|directed)$/i.test(headings[column]));
  const cost =
    COSTS.flatMap((words) => others.filter((column) => words.test(headings[column] ?? '')))[0] ??
    (others.length > 1 || kind !== undefined ? undefined : (others[0] ?? 2));
  const rows = all.slice(Number(isHeaded));

  const moves = new Set(rows.map(({ cells }) => `${cells[from]}\n${cells[to]}`));
  const hasReverse = rows.some(
    ({ cells }) => cells[from] !== cells[to] && moves.has(`${cells[to]}\n${cells[from]}`),
  );
  const edges = rows.map((row): Edge => {
    const { cells, line } = row;
    if (!cells[from] || !cells[to] || cells.length > Math.max(headings.length, 3))
      throw new InputError(
        `this row has ${counted(cells.length, 'cell')}, where an edge has two names and perhaps a cost. Put quotes around anything with a comma in it.`,
        line,
      );
    const isOneWay = kind === undefined ? hasReverse : /^(directed|true|yes|1)$/i.test(cells[kind]);
    return {
      from: cells[from],
      to: cells[to],
      cost: cells[cost!] ? costIn(cells[cost!], row) : undefined,
      isOneWay,
      line,
    };
  });
  const way =
    kind !== undefined
      ? ''
      : hasReverse
        ? ', each one way since some are listed in both'
        : ', each running both ways';
  const costs =
    isHeaded && others.length > 0
      ? cost === undefined
        ? ' No column is read as the cost.'
        : ` The cost is "${headings[cost]}".`
      : '';
  return {
    nodes: [],
    edges,
    note: `Read as a list of edges${way}.${isHeaded && !hasHeadings(all) ? ` Line ${top.line} is not read as an edge.` : ''}${costs}${commaNote(rows)}`,
  };
}
