// Adjacency matrices.
import { InputError } from '../../core/input-error.ts';
import { counted } from '../../core/words.ts';
import { assertRoom, isAmount, type Edge, type Listing } from './statements.ts';
import { commaNote, costIn, type Row } from './table.ts';

const NO_EDGE = /^(0([.,]0*)?|-|–|x|inf(inity)?|∞|n\/?a|nan|)$/i;

/** The names along the top, if most of them stand down the side too, as in an adjacency matrix. */
export function matrixNames([top, ...rows]: readonly Row[]): string[] | undefined {
  const side = new Set(rows.map(({ cells }) => cells[0].toLowerCase()));
  const hasCorner = !side.has(top.cells[0].toLowerCase());
  const names = top.cells.slice(Number(hasCorner));
  const shared = new Set(names.filter((name) => side.has(name.toLowerCase()))).size;
  const isNumbered = names.every(isAmount);
  const isWhole =
    shared === names.length && shared === rows.length && !(hasCorner && isAmount(top.cells[0]));
  const isNearly =
    !isNumbered &&
    shared > names.length * 0.6 &&
    rows.every(
      ({ cells }) =>
        cells.length < 2 || isAmount(cells[1]) || NO_EDGE.test(cells[1]) || cells[0] === '',
    );
  return shared > 1 && (isWhole || isNearly) ? names : undefined;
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

/** With names along its top alone, it is told from a labelled maze only by being symmetrical. */
export function hasNamesOnTop([top, ...rows]: readonly Row[]): boolean {
  const isNamed =
    top.cells.length === rows.length && top.cells.every((cell) => cell && !isAmount(cell));
  return (
    isNamed &&
    isBareMatrix(rows) &&
    rows.every(({ cells }, i) =>
      cells.every(
        (cell, j) =>
          cell === rows[j].cells[i] || !/^[01]$/.test(cell) || Number(rows[j].cells[i]) > 1,
      ),
    )
  );
}

/** Nothing, if the rows are no matrix. */
export function readAsMatrix(rows: readonly Row[]): Listing | undefined {
  const [top, ...rest] = rows;
  const names = matrixNames(rows);
  if (names) return readMatrix(names, inOrderOf(names, rows), '');
  if (isBareMatrix(rows))
    return readMatrix(
      rows.map((_, i) => String(i + 1)),
      rows,
      ' Its nodes are numbered from 1.',
    );
  if (top.cells.length === rest.length && isBareMatrix(rest))
    return readMatrix(top.cells, rest, '');
  if (top.cells[0] === '' && top.cells.length > 2) throw unmatched(top.cells[1], top.line);
  return undefined;
}

function unmatched(name: string, line: number): InputError {
  return new InputError(
    `an adjacency matrix needs the same names along its top and down its side, once each. Look at "${name.slice(0, 40)}".`,
    line,
  );
}

/** The rows without their names, in the order of the columns. */
function inOrderOf(names: readonly string[], [top, ...rows]: readonly Row[]): Row[] {
  const isExact = names.every((name) => rows.some(({ cells }) => cells[0] === name));
  const keyOf = (name: string): string => (isExact ? name : name.toLowerCase());
  const waiting = new Map(names.map((name, place) => [keyOf(name), place]));
  const ordered: Row[] = [];
  for (const { cells, line } of rows) {
    const place = waiting.get(keyOf(cells[0]));
    if (place === undefined) throw unmatched(cells[0], line);
    waiting.delete(keyOf(cells[0]));
    ordered[place] = { cells: cells.slice(1), line };
  }
  const missing = names.find((_, place) => !ordered[place]);
  if (missing !== undefined) throw unmatched(missing, top.line);
  return ordered;
}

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
          edges.push({
            from: names[i],
            to: names[j],
            cost: costIn(cost, rows[i]),
            isOneWay: true,
            line,
          }),
        );
  });
  // A table of distances is often filled in on one side only.
  const isHalf = [1, -1].some((side) =>
    rows.every(({ cells }, i) => cells.every((cell, j) => (j - i) * side >= 0 || cell === '')),
  );
  return {
    nodes: names.map((name, i) => ({ name, line: rows[i].line })),
    edges: isHalf ? edges.map((edge) => ({ ...edge, isOneWay: false })) : edges,
    note: `Read as an adjacency matrix, ${isHalf ? 'with each edge running both ways' : 'from row to column'}. A 0 or a blank is no edge.${remark}${commaNote(rows)}`,
  };
}
