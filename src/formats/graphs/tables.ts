// Graphs from a spreadsheet: a list of edges, or an adjacency matrix.
import { InputError } from '../../core/input-error.ts';
import { counted } from '../../core/words.ts';
import type { Line } from '../text.ts';
import { assertRoom, isAmount, paired, type Edge, type Listing } from './statements.ts';

const FROM = /^(from|source|src|origin|tail|start|u|(node|city|vertex) ?[1a]|von|de|откуда|起点)$/i;
const TO =
  /^(to|target|dst|dest|destination|head|end|v|(node|city|vertex) ?[2b]|nach|à|vers|куда|终点)$/i;
const COST = /weight|cost|dist|length|km|mile|time|minutes/i;
const NO_EDGE = /^(0([.,]0*)?|-|–|x|inf(inity)?|∞|nan?|)$/i;

interface Row {
  readonly cells: string[];
  readonly line: number;
}

/** The rows of a table, without the titles above it and the empty cells after each. */
export function tableIn(lines: readonly Line[]): Row[] {
  const sample = lines.slice(0, 20).map(({ text }) => text.replace(/"[^"]*"/g, ''));
  const parter = ['\t', ';', ',', '|'].find(
    (mark) => sample.filter((text) => text.includes(mark)).length * 2 > sample.length,
  );
  const field = new RegExp(
    parter ? ` *(?:"((?:[^"]|"")*)" *|([^${parter}]*))(?:\\${parter}|$)` : ' *(?:"([^"]*)"|(\\S+))',
    'gy',
  );
  const rows = lines.flatMap(({ text, number }) => {
    if (/^\s*sep=.\s*$|^[\s|:]*---[\s|:-]*$/.test(text)) return [];
    const bare = parter === '|' ? text.trim().replace(/^\|/, '') : text;
    const cells = Array.from(bare.matchAll(field), ([, quoted, plain]) =>
      (quoted?.replaceAll('""', '"') ?? plain).trim(),
    );
    cells.length = cells.findLastIndex(Boolean) + 1;
    return cells.length > 0 ? { cells, line: number } : [];
  });
  return rows.slice(
    Math.max(
      0,
      rows.findIndex(({ cells }) => cells.length > 1),
    ),
  );
}

/** The names along the top, if the same ones stand down the side. */
export function matrixNames([top, ...rows]: readonly Row[]): string[] | undefined {
  if (rows.length < 2) return undefined;
  const names = top.cells.slice(top.cells.length - rows.length);
  const isRepeated =
    names.length === rows.length &&
    (top.cells.length === rows.length ||
      (top.cells.length === rows.length + 1 && !isAmount(top.cells[0])));
  return isRepeated &&
    new Set(names).size === names.length &&
    names.every((name, i) => name === rows[i].cells[0])
    ? names
    : undefined;
}

export function isBareMatrix(rows: readonly Row[]): boolean {
  return (
    rows.length > 1 &&
    rows.every(
      ({ cells }, i) =>
        cells.length === rows.length &&
        NO_EDGE.test(cells[i]) &&
        cells.every((cell) => isAmount(cell) || NO_EDGE.test(cell)),
    )
  );
}

export function hasHeadings([{ cells }]: readonly Row[]): boolean {
  return cells.some((cell) => FROM.test(cell)) && cells.some((cell) => TO.test(cell));
}

export function readTable(lines: readonly Line[]): Listing {
  const rows = tableIn(lines);
  if (rows.length === 0) return { nodes: [], edges: [], note: '' };
  const names = matrixNames(rows);
  if (names)
    return readMatrix(
      names,
      rows.slice(1).map(({ cells, line }) => ({ cells: cells.slice(1), line })),
      '',
    );
  if (isBareMatrix(rows))
    return readMatrix(
      rows.map((_, i) => String(i + 1)),
      rows,
      ' Its nodes are numbered from 1.',
    );
  if (rows[0].cells[0] === '' && rows[0].cells.length > 2)
    throw new InputError(
      'an adjacency matrix needs the same names along its top and down its side.',
      rows[0].line,
    );
  return readEdgeList(rows);
}

const withPoint = (cost: string): string =>
  /^[^.,]*,\d+$/.test(cost) ? cost.replace(',', '.') : cost;
const commaNote = (rows: readonly Row[]): string =>
  rows.some(({ cells }) => cells.some((cell) => /^\d+,\d+$/.test(cell)))
    ? ' A comma in a number is its decimal point.'
    : '';

function readMatrix(names: readonly string[], rows: readonly Row[], remark: string): Listing {
  const edges: Edge[] = [];
  rows.forEach(({ cells, line }, i) => {
    if (cells.length > names.length)
      throw new InputError(
        `this row has ${counted(cells.length, 'number')}, for ${counted(names.length, 'node')}.`,
        line,
      );
    for (const [j, cost] of cells.entries())
      if (!NO_EDGE.test(cost))
        assertRoom(
          0,
          edges.push({ from: names[i], to: names[j], cost: withPoint(cost), isOneWay: true, line }),
        );
  });
  // A table of distances is often filled in on one side only.
  const isHalf = [1, -1].some((side) =>
    rows.every(({ cells }, i) => cells.every((cell, j) => (j - i) * side >= 0 || cell === '')),
  );
  return {
    nodes: names.map((name, i) => ({ name, line: rows[i].line })),
    edges: isHalf ? edges.map((edge) => ({ ...edge, isOneWay: false })) : paired(edges),
    note: `Read as an adjacency matrix, ${isHalf ? 'with each edge running both ways' : 'from row to column'}. A 0 or a blank is no edge.${remark}${commaNote(rows)}`,
  };
}

function readEdgeList(all: readonly Row[]): Listing {
  const [top, next] = all;
  const isHeaded =
    hasHeadings(all) ||
    (top.cells.length > 2 && !isAmount(top.cells[2]) && isAmount(next?.cells[2] ?? ''));
  const headings = isHeaded ? top.cells : [];
  const [from, to] = hasHeadings(all)
    ? [FROM, TO].map((kind) => headings.findIndex((cell) => kind.test(cell)))
    : [0, 1];
  const others = [...top.cells.keys()].filter((column) => column !== from && column !== to);
  const kind = others.find((column) => /^(type|directed)$/i.test(headings[column]));
  const cost =
    others.find((column) => COST.test(headings[column] ?? '')) ??
    (others.length > 1 || kind !== undefined ? undefined : (others[0] ?? 2));
  const rows = all.slice(Number(isHeaded));

  const moves = new Set(rows.map(({ cells }) => `${cells[from]}\n${cells[to]}`));
  const hasReverse = rows.some(
    ({ cells }) => cells[from] !== cells[to] && moves.has(`${cells[to]}\n${cells[from]}`),
  );
  const edges = rows.map(({ cells, line }): Edge => {
    if (!cells[from] || !cells[to] || cells.length > Math.max(headings.length, 3))
      throw new InputError(
        `this row has ${counted(cells.length, 'cell')}, where an edge has two names and perhaps a cost. Put quotes around anything with a comma in it.`,
        line,
      );
    const isOneWay = kind === undefined ? hasReverse : /^(directed|true|yes|1)$/i.test(cells[kind]);
    return {
      from: cells[from],
      to: cells[to],
      cost: cells[cost!] ? withPoint(cells[cost!]) : undefined,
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
    edges: paired(edges),
    note: `Read as a list of edges${way}.${costs}${commaNote(rows)}`,
  };
}
