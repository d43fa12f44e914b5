// Reads the ways in which programs hold a maze.
import type { Node } from '../../../core/problem.ts';
import { MAX_SIDE } from '../../../worlds/maze/grid.ts';
import type { Datum, HeapObject, Time } from '../../heap-object.ts';
import { isObject, nodeKey } from '../values.ts';

export type Pair = readonly [number, number];

/** What a cell holds. Undefined where a row is too short to have it. */
export type CellSymbol = string | number | undefined;

export interface SymbolGrid {
  readonly object: HeapObject;
  readonly width: number;
  readonly height: number;
  /** Row by row. */
  readonly symbols: readonly CellSymbol[];
  /** Empty for a dict of cells. */
  readonly rows: readonly (HeapObject | string)[];
  readonly cellObjects: ReadonlyMap<HeapObject, Node>;
}

/** The two numbers in a text such as `3,4` or `[3, 4]`. */
export function pairIn(text: string | undefined): Pair | undefined {
  const parts = /^[[(]?(-?\d+)(?:, ?|[-_:;| ])(-?\d+)[\])]?$/.exec(text ?? '');
  return parts ? [Number(parts[1]), Number(parts[2])] : undefined;
}

export function symbolGridOf(object: HeapObject, time: Time): SymbolGrid | undefined {
  if (object.born > time || object.kind === 'set') return undefined;
  const rows = object.isSequence ? [...object.itemsAt(time)] : [];
  if (!rows.every(isRow)) return undefined;
  const cells = object.isSequence
    ? rows.map((row) => (typeof row === 'string' ? [...row] : [...row.itemsAt(time)]))
    : cellsByKey(object, time);
  const width = cells.reduce((most, row) => Math.max(most, row.length), 0);
  if (width * cells.length < 2 || Math.max(width, cells.length) > MAX_SIDE) return undefined;

  // Rows of two are pairs, such as cells or directions.
  if (width === 2 && rows.some(isObject)) return undefined;

  const cellObjects = new Map<HeapObject, Node>();
  const symbols = Array.from({ length: width * cells.length }, (_, node) => {
    const place: Pair = [Math.floor(node / width), node % width];
    const cell = cells[place[0]]?.[place[1]];
    if (isObject(cell) && !cell.isSequence) cellObjects.set(cell, node);
    return symbolOf(cell, time);
  });
  if (cellObjects.size === symbols.length) nameCellObjects(cellObjects, symbols, width, time);
  return { object, width, height: cells.length, symbols, rows, cellObjects };
}

function isRow(row: Datum): row is HeapObject | string {
  return typeof row === 'string' || (isObject(row) && row.isSequence);
}

function cellsByKey(object: HeapObject, time: Time): Datum[][] {
  // A dict that gains cells holds what a search has found.
  if (object.entriesAt(Infinity).length > object.entriesAt(time).length) return [];
  const rows: Datum[][] = [];
  for (const [key, value] of object.entriesAt(time)) {
    const pair = pairIn(nodeKey(key, time));
    if (!pair?.every((index) => index >= 0 && index < MAX_SIDE)) return [];
    if (isObject(value) && value.kind !== 'object') return [];
    (rows[pair[0]] ??= [])[pair[1]] = value;
  }
  return rows;
}

function symbolOf(cell: Datum | undefined, time: Time): CellSymbol {
  if (typeof cell === 'boolean' || cell === null) return String(cell);
  if (isObject(cell)) return nodeKey(cell, time);
  return typeof cell === 'object' ? cell.text : cell;
}

/** A cell that is an object is known by its plain fields, other than those that give its place. */
function nameCellObjects(
  cells: ReadonlyMap<HeapObject, Node>,
  symbols: CellSymbol[],
  width: number,
  time: Time,
): void {
  const all = [...cells];
  const keys = all[0][0]
    .entriesAt(time)
    .map(([key]) => key)
    .filter((key) => {
      const values = all.map(([cell]) => cell.getAt(key, time));
      const follows = (place: (node: Node) => number): boolean =>
        values.every((value, node) => value === place(node));
      const isPlace = follows((node) => node % width) || follows((n) => Math.floor(n / width));
      return !isPlace && !values.some(isObject) && new Set(values).size * 2 <= all.length;
    });
  for (const [cell, node] of all)
    symbols[node] = keys.map((key) => symbolOf(cell.getAt(key, time), time)).join();
}
