// When a program works on each node, as its reads of the board and its writes to tables show.
import type { Node } from '../../core/problem.ts';
import type { Execution, Read } from '../../programs/execution.ts';
import {
  countBy,
  HeapObject,
  type Datum,
  type Splice,
  type Time,
} from '../../programs/heap-object.ts';
import { cellText, type Model } from './model.ts';
import type { Trial } from './trial.ts';
import { nodeIn, nodesIn } from './values.ts';

export interface Touch {
  readonly time: Time;
  readonly node: Node;
  /** What a table was given for the node. */
  readonly value?: Datum;
}

interface CellRead {
  readonly time: Time;
  /** These may be off the board. */
  readonly row: number;
  readonly column: number;
}

/** Each list is in the order of time. */
interface Touches {
  /** Reads of a node's neighbours, from the board or from anything that was made of it. */
  readonly expansions: readonly Touch[];
  /** Reads of a maze or a copy of it. */
  readonly cellReads: readonly CellRead[];
  /** Those of them that are open cells. */
  readonly probes: readonly Touch[];
  /** For each set, map, list or grid, the nodes that were written to it. */
  readonly tables: readonly (readonly Touch[])[];
}

export function lineAt(execution: Execution, time: Time): number {
  return execution.steps[execution.stepAt(time)]?.line ?? 0;
}

const known = new WeakMap<Trial, Touches>();

export function touchesOf(trial: Trial): Touches {
  if (!known.has(trial)) known.set(trial, readTouches(trial));
  return known.get(trial)!;
}

function readTouches({ model, execution }: Trial): Touches {
  const objects = [...execution.objects.values()];
  const grids = objects.flatMap((object) => rowsOf(object, execution.end, model) ?? []);
  const mazes = grids.filter(({ rows }) => rows.every((row, i) => hasWallsOf(row, i, model)));
  const rowNumbers = new Map(mazes.flatMap(({ rows }) => rows.map((row, i) => [row, i])));
  const cellReads = execution.reads.flatMap(({ time, from, key }) => {
    if (typeof key !== 'number' || typeof from === 'string') return [];
    if (rowNumbers.has(from)) return { time, row: rowNumbers.get(from)!, column: key };
    const isOffBoard = key < 0 || key >= model.height;
    return isOffBoard && mazes.some(({ grid }) => grid === from)
      ? { time, row: key, column: 0 }
      : [];
  });
  const probes = cellReads.flatMap(({ time, row, column }) => {
    const node = model.find(cellText([row, column]));
    return node === undefined || model.isWall(node) ? [] : { time, node };
  });
  const tables = [
    ...objects.map((object) => writesTo(object, model)),
    ...grids.map(({ rows }) => writesToGrid(rows, model)),
    ...numberedTables(objects, execution.end, model),
  ];
  return {
    expansions: expansionsIn(execution.reads, model),
    cellReads,
    probes,
    tables: tables.filter((table) => table.length > 0),
  };
}

function rowsOf(
  grid: HeapObject,
  time: Time,
  { width, height }: Model,
): { grid: HeapObject; rows: HeapObject[] } | undefined {
  const rows = grid.isSequence ? [...grid.itemsAt(time)] : [];
  const isRow = (row: Datum): row is HeapObject =>
    row instanceof HeapObject && row.isSequence && row.itemsAt(time).length === width;
  return height > 0 && rows.length === height && rows.every(isRow) ? { grid, rows } : undefined;
}

function hasWallsOf(cells: HeapObject, row: number, model: Model): boolean {
  const first = cells.itemsAt(cells.born);
  return (
    first.length === model.width &&
    first.every((cell, column) =>
      model.isWall(row * model.width + column) ? cell === '#' : cell === '.' || +cell! > 0,
    )
  );
}

function listsNeighbours(value: HeapObject, node: Node, time: Time, model: Model): boolean {
  const neighbours = model.neighbours(node);
  if (value.isSequence && value.itemsAt(time).length !== neighbours.length) return false;
  const entries = value.entriesAt(time);
  if (entries.length !== neighbours.length) return false;
  const held = entries.flatMap(([key, item]) =>
    nodesIn(value.isSequence ? item : key, time, model),
  );
  return neighbours.every((next) => held.includes(next));
}

function expansionsIn(reads: readonly Read[], model: Model): Touch[] {
  const boards = new Set<HeapObject>();
  const answers = new Map<string, boolean>();
  const found = reads.flatMap(({ time, from, key }) => {
    if (typeof from === 'string') return [];
    const value = from.getAt(key, time);
    if (!(value instanceof HeapObject)) return [];
    // As in `graph[node]`, or else in `node.neighbours`.
    const node = nodeIn(key, time, model) ?? nodeIn(from, time, model);
    if (node === undefined || model.isWall(node)) return [];
    const question = `${node} ${value.id} ${countBy(value.isSequence ? value.splices : value.writes, time)}`;
    if (!answers.has(question)) answers.set(question, listsNeighbours(value, node, time, model));
    if (!answers.get(question)) return [];
    if (model.neighbours(node).length > 0) boards.add(from);
    return { time, node, from };
  });
  // An empty list shows nothing by itself.
  return found.filter(({ from }) => boards.has(from));
}

function writesTo(object: HeapObject, model: Model): Touch[] {
  const writes = [
    ...object.writes.filter(({ time }) => time > object.born),
    ...object.splices
      .filter(({ added, removed }) => added.length === 1 && removed.length === 0)
      .map(({ time, added }) => ({ time, key: added[0], value: undefined })),
  ];
  return writes.flatMap(({ time, key, value }) => {
    const node = nodeIn(key, time, model);
    return node === undefined || model.isWall(node) ? [] : { time, node, value };
  });
}

function writesToGrid(rows: readonly HeapObject[], model: Model): Touch[] {
  const writes = rows.flatMap(({ splices }, row) =>
    splices.filter(isOneWrite).map(({ time, index, added }) => ({
      time,
      node: row * model.width + index,
      value: added[0],
    })),
  );
  return writes.filter(({ node }) => !model.isWall(node)).sort((a, b) => a.time - b.time);
}

/** Tables of a program that numbers its nodes: cells in reading order, and names as it lists them. */
function numberedTables(objects: readonly HeapObject[], end: Time, model: Model): Touch[][] {
  const inOrder = Array.from(
    { length: model.width * model.height || model.nodes.length },
    (_, i) => i,
  );
  const listed = objects
    .filter((object) => model.kind === 'graph' && object.kind !== 'set')
    .map((object) => object.entriesAt(end))
    .filter((entries) => entries.length === inOrder.length)
    .map((entries) =>
      entries.map((entry) => (typeof entry[0] === 'string' ? entry.toReversed() : entry)),
    )
    .filter((entries) => entries.every(([number], i) => number === i))
    .map((entries) => entries.map(([, name]) => nodeIn(name, end, model)));
  const nodes = listed.find((each) => inOrder.every((node) => each.includes(node))) ?? inOrder;
  const tables = objects.filter(
    (each) => !each.isSequence || each.itemsAt(end).length === nodes.length,
  );
  return tables.map(({ born, writes, splices }) =>
    [
      ...writes.filter(({ time }) => time > born),
      ...splices.filter(isOneWrite).map(({ time, index }) => ({ time, key: index })),
    ].flatMap(({ time, key }) => {
      const node = /^\d+$/.test(String(key)) ? nodes[Number(key)] : undefined;
      return node === undefined || model.isWall(node) ? [] : { time, node };
    }),
  );
}

const isOneWrite = ({ added, removed }: Splice): boolean =>
  added.length === 1 && removed.length === 1;

/** When an entry left a list or a set, with the nodes that it holds. */
export function takesOf({ model, execution }: Trial): { time: Time; nodes: Node[] }[] {
  const takes = [...execution.objects.values()].flatMap(({ splices, writes }) => [
    ...writes.filter(({ value }) => value === undefined),
    // A heap moves its other entries as it gives one up.
    ...splices
      .filter(({ added, removed }) => removed.length === added.length + 1)
      .map(({ time, added, removed }) => ({
        time,
        key: removed.find((entry) => !added.includes(entry)) ?? removed[0],
      })),
  ]);
  return takes
    .map(({ time, key }) => ({ time, nodes: nodesIn(key, time, model) }))
    .sort((a, b) => a.time - b.time);
}
