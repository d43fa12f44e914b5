// A table with a node and its neighbours in each row: `1 2 3 4`, `1 2,4 3,9`, or `A,"B, C"` under headings.
import { InputError } from '../../core/input-error.ts';
import { FIT, type Fit } from '../importer.ts';
import type { Source } from '../source.ts';
import type { Line } from '../text.ts';
import { bodyLines, topLines } from './graph-text.ts';
import { assertRoom, type Edge, type Listing } from './listing.ts';
import { isAmount, isWhole } from './numbers.ts';
import { topProgram } from './program.ts';
import { graphImporter } from './readings.ts';
import { topTable, wholeTable, type Row, type Table } from './table.ts';

const PAIR = /^([^\s,]+),(-?[\d.]+)$/;
const NEIGHBOURS_HEADING = /neighbou?rs|adjacent|adjacency/i;

export const adjacencyRows = graphImporter({ fit, list });

const wordsOf = ({ text, number: line }: Line): Row => ({ cells: text.trim().split(/\s+/), line });
const hasHeadings = ({ rows }: Table): boolean =>
  NEIGHBOURS_HEADING.test(rows[0]?.cells[1] ?? '') &&
  rows[0].cells.length === 2 &&
  !/^(list|matrix)/i.test(rows[0].cells[1]);
const isPairs = ({ cells: [node, ...rest] }: Row): boolean =>
  !node.includes(',') && rest.every((cell) => PAIR.test(cell));

function hasPairs(source: Source): boolean {
  const rows = topLines(source)
    .map(wordsOf)
    .filter(({ cells }) => cells.length > 1);
  return rows.filter(isPairs).length * 2 > rows.length;
}

/** The rows below any titles and counts. A title's first word is no other row's neighbour or like one. */
function withoutTitles(rows: readonly Row[]): Row[] {
  const names = new Set(
    rows.slice(3).flatMap(({ cells }) => cells.map((cell) => cell.split(',')[0])),
  );
  const isTitle = ({ cells }: Row, i: number): boolean =>
    (rows.length > 2 &&
      !cells.some(
        (cell) => !isAmount(cell) && rows.some((other, j) => j > i && other.cells.includes(cell)),
      ) &&
      cells[0].length > 2 &&
      !isWhole(cells[0]) &&
      !names.has(cells[0]) &&
      !cells.some((cell) => PAIR.test(cell))) ||
    (cells.length <= 2 &&
      cells.every(isWhole) &&
      Number(cells[0]) === rows.length - i - 1 &&
      rows.slice(i + 1).every((row) => row.cells[0] !== undefined) &&
      (cells.length === 1 || rows.slice(i + 1).some((row) => row.cells[0] === cells[0])));
  return rows.slice(
    Math.max(
      0,
      rows.slice(0, 4).findIndex((row, i) => !isTitle(row, i)),
    ),
  );
}

function fit(source: Source): Fit {
  if (topProgram(source)) return FIT.none;
  const table = topTable(source);
  if (hasHeadings(table) || hasPairs(source)) return FIT.certain;
  const rows = withoutTitles(table.rows).map(({ cells }) => cells);
  const lists = new Map(rows.map(([node, ...rest]) => [node, rest]));
  const isName = (cell: string): boolean =>
    /^[\p{L}\p{N}_][\p{L}\p{N}_ .'-]*$/u.test(cell) && (isWhole(cell) || !isAmount(cell));
  const areLists =
    rows.every(([, ...rest]) => new Set(rest).size === rest.length) && rows.flat().every(isName);
  if (!areLists || lists.size < rows.length || !rows.some((row) => row.length > 2)) return FIT.none;

  const neighbours = [...lists.values()].flat();
  const isClosed = table.rows.length > 290 || neighbours.every((name) => lists.has(name));
  const isSymmetric = [...lists].every(([node, rest]) =>
    rest.every((other) => other !== node && lists.get(other)?.includes(node)),
  );
  const isUneven = rows.some((row) => row.length !== rows[0].length);
  const known = neighbours.filter((name) => lists.has(name)).length;
  // Among names, a number is a cost. Among numbers, only the rows as a whole show that none is.
  const isSure = rows.flat().some(isWhole)
    ? isSymmetric || (isUneven && isClosed)
    : known * 3 >= neighbours.length && (isUneven || rows.some((row) => lists.has(row[2])));
  return isSure ? FIT.certain : FIT.none;
}

function list(source: Source): Listing {
  const isPaired = hasPairs(source);
  const table = isPaired ? { rows: bodyLines(source).map(wordsOf) } : wholeTable(source);
  const rows = hasHeadings(table) ? table.rows.slice(1) : withoutTitles(table.rows);
  const edges: Edge[] = [];
  for (const {
    cells: [from, ...rest],
    line,
  } of rows)
    for (const item of isPaired ? rest : rest.flatMap((cell) => cell.split(/[,;]/))) {
      const [, to = item.trim(), cost] = PAIR.exec(item) ?? [];
      if (isPaired && !cost)
        throw new InputError(
          `write "${item.slice(0, 40)}" as a neighbour, a comma and a cost, as in 2,4.`,
          line,
        );
      if (to) assertRoom(0, edges.push({ from, to, cost, isOneWay: true, line }));
    }
  return {
    nodes: rows.map(({ cells: [name], line }) => ({ name, line })),
    edges,
    notes: [
      'Read as an adjacency list, with an edge from the first node of each row to the others.',
    ],
  };
}
