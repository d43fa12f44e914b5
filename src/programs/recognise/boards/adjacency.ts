// Reads the ways in which programs hold a graph.
import { HeapObject, numberOf, type Datum, type Time } from '../../heap-object.ts';
import { fieldOf, isObject, isScalar, keysOf, nodeKey, type Field } from '../values.ts';

interface Edge {
  readonly to: Datum;
  readonly cost: number | undefined;
}

interface Row {
  readonly node: Datum;
  /** The object that stands for the node, where it is not `node` itself. */
  readonly owner?: HeapObject;
  /** To read one of these is to look for the node's neighbours. */
  readonly lists: readonly HeapObject[];
  readonly edges: readonly Edge[];
}

/** A graph as the program holds it. */
export interface Adjacency {
  readonly object: HeapObject;
  readonly rows: readonly Row[];
  /** The fields of a node's own object that lead to its neighbours. */
  readonly fields?: readonly Datum[];
  /** Whether `object` is looked up by node. */
  readonly isKeyed: boolean;
  /** Where the rows have labels, the numbers by which the program knows them too. */
  readonly indexes?: readonly Datum[];
}

/** A number this large may stand for infinity. In a matrix, it does if it is in several places. */
export const LARGE = 99;

/** Every reading of a dict or a list as a graph. The search that ran will fit only the true one. */
export function adjacenciesOf(object: HeapObject, time: Time): Adjacency[] {
  const entries = object.kind === 'set' ? [] : object.entriesAt(time);
  const held = entries.filter((entry): entry is [Datum, HeapObject] => isObject(entry[1]));
  if (held.length === 0 || entries.some(([, row]) => isScalar(row) && row !== 0)) return [];
  const lists = held.map(([, row]) => row);

  // In a list of lists, a node is an index.
  const hasNodes = (edges: Edge[][]): boolean =>
    !object.isSequence ||
    edges.flat().every(({ to }) => isScalar(to) && Number.isInteger(Number(to)));
  // A row of a maze or a matrix has the same number many times.
  const repeats = (row: Edge[]): boolean =>
    new Set(row.map(({ to }) => nodeKey(to, time))).size < row.length;
  const keyed = edgeReadings(lists, time)
    .filter((edges) => hasNodes(edges) && !(object.isSequence && edges.every(repeats)))
    .map((edges) => ({
      rows: held.map(([node, list], i) => ({ node, lists: [list], edges: edges[i] })),
    }));
  const ofNodeObjects = keysOf(lists[0], time).flatMap((key) =>
    lists[0].isSequence
      ? []
      : rowsByField(lists, key, time).map((rows) => ({
          fields: [key],
          rows: rows.map((row, i) => ({ ...row, owner: lists[i], node: held[i][0] })),
        })),
  );
  return [
    ...[
      ...matrixOf(object, lists, time),
      ...keyed,
      ...(object.isSequence ? [] : ofNodeObjects),
    ].map((reading) => ({ ...reading, object, isKeyed: true })),
    ...(object.isSequence ? edgeListsOf(lists, time) : []).map((rows) => ({
      object,
      rows,
      isKeyed: false,
    })),
  ];
}

/** Objects of one class that hold their neighbours in a list, or in fields such as `left` and `right`. */
export function linkedAdjacencies(objects: readonly HeapObject[], time: Time): Adjacency[] {
  const [object] = objects;
  const members = new Set<Datum | undefined>(objects);
  const keys = [...new Set(objects.flatMap((each) => keysOf(each, time)))];
  const readings: Adjacency[] = keys.flatMap((key) =>
    rowsByField(objects, key, time).map((rows) => ({
      object,
      rows,
      fields: [key],
      isKeyed: false,
    })),
  );
  const fields = keys.filter((key) => objects.some((each) => members.has(each.getAt(key, time))));
  const rows = objects.map((node) => ({
    node,
    lists: [],
    edges: fields
      .map((key) => ({ to: node.getAt(key, time)!, cost: undefined }))
      .filter(({ to }) => members.has(to)),
  }));
  return fields.length > 0 ? [...readings, { object, rows, fields, isKeyed: false }] : readings;
}

/** The same graph under the names in a list, for a program that holds names and looks their numbers up. */
export function withLabels(adjacency: Adjacency, list: HeapObject, time: Time): Adjacency[] {
  const { rows, object } = adjacency;
  if (!object.isSequence || !adjacency.isKeyed || list.kind === 'set') return [];
  const labels = list.entriesAt(time).map(([key, value]) => (list.isSequence ? value : key));
  const areNames = labels.every((label) => typeof label === 'string');
  if (!areNames || labels.length !== rows.length || new Set(labels).size < rows.length) return [];
  const named = rows.map(({ lists, edges }, i) => ({
    node: labels[i],
    lists,
    edges: edges.map(({ to, cost }) => ({ to: labels[to as number] ?? to, cost })),
  }));
  return [{ ...adjacency, rows: named, indexes: rows.map(({ node }) => node) }];
}

function rowsByField(objects: readonly HeapObject[], key: Datum, time: Time): Row[][] {
  const given = objects.map((object) => object.getAt(key, time) ?? null);
  const sample = given.find(isObject);
  if (!sample || !given.every((list) => list === null || isObject(list))) return [];
  // A leaf may have no list at all.
  if (sample.kind === 'object' && given.includes(null)) return [];
  const none = new HeapObject(-1);
  none.begin(time, sample.kind, sample.type, []);
  const lists = given.map((list) => list ?? none);
  return edgeReadings(lists, time).map((edges) =>
    objects.map((node, i) => ({ node, lists: [lists[i]], edges: edges[i] })),
  );
}

/** For each way to read them, the edges in each list. */
function edgeReadings(lists: readonly HeapObject[], time: Time): Edge[][][] {
  if (lists.every((list) => list.kind === 'map' || list.kind === 'object')) {
    const rows = lists.map((list) => list.entriesAt(time));
    const costOf = (value: Datum): number | undefined =>
      numberOf(value) ?? numberOf(fieldOf(value, numericFields(value, time)[0] ?? [], time));
    const byKey = rows.map((row) => row.map(([to, value]) => ({ to, cost: costOf(value) })));
    // As in { north: 'hall' }.
    const byValue = rows.map((row) => row.map(([, to]) => ({ to, cost: undefined })));
    const hasNames = rows.some((row) => row.some(([, value]) => numberOf(value) === undefined));
    return hasNames ? [byKey, byValue] : [byKey];
  }
  const rows = lists.map((list) => [...list.itemsAt(time)]);
  const sample = rows.find((row) => row.length > 0)?.[0];
  if (sample === undefined) return [];
  const fields: Field[] = keysOf(sample, time).flatMap((key) => (key === -1 ? [] : [[key]]));
  return [[], ...fields].flatMap((field) => {
    const others = field.length > 0 ? numericFields(sample, time) : [];
    const costField = others.findLast(([key]) => key !== field[0]);
    const edges = rows.map((row) =>
      row.map((item) => ({
        to: fieldOf(item, field, time) ?? null,
        cost: costField && numberOf(fieldOf(item, costField, time)),
      })),
    );
    return edges.every((row) => row.every(({ to }) => nodeKey(to, time))) ? [edges] : [];
  });
}

function numericFields(datum: Datum, time: Time): Field[] {
  return keysOf(datum, time)
    .filter((key) => key !== -1 && numberOf(fieldOf(datum, [key], time)) !== undefined)
    .map((key) => [key]);
}

function matrixOf(object: HeapObject, lists: HeapObject[], time: Time): { rows: Row[] }[] {
  const cells = lists.map((list) => (list.isSequence ? [...list.itemsAt(time)] : []));
  const isSquare = object.isSequence && cells.every((row) => row.length === lists.length);
  if (!isSquare || cells.some((row) => row.some((c) => isObject(c) || typeof c === 'string')))
    return [];
  const costs = cells.map((row) => row.map((cell) => numberOf(cell) ?? Number(cell === true)));
  const all = costs.flat();
  const largest = all.reduce((most, cost) => Math.max(most, cost));
  const isMark = largest >= LARGE && all.filter((cost) => cost === largest).length > 2;
  const isMissing = (cost: number): boolean =>
    cost === 0 || cost === -1 || cost > Number.MAX_SAFE_INTEGER || (isMark && cost === largest);
  const rows = costs.map((row, node) => ({
    node,
    lists: [lists[node]],
    edges: row.flatMap((cost, to) => (isMissing(cost) ? [] : [{ to, cost }])),
  }));
  return [{ rows }];
}

/** A list of (from, to) or (from, to, cost), read one way and both ways. */
function edgeListsOf(items: readonly HeapObject[], time: Time): Row[][] {
  const edges = items.map((item) => [...item.itemsAt(time)]);
  const { length } = edges[0];
  if (length < 2 || length > 3 || edges.some((e) => e.length !== length || !e.every(isScalar)))
    return [];
  const row = (node: Datum, to: Datum, cost: Datum | undefined): Row => ({
    node,
    lists: [],
    edges: [{ to, cost: numberOf(cost) }],
  });
  const oneWay = edges.map(([from, to, cost]) => row(from, to, cost));
  return [oneWay, [...oneWay, ...edges.map(([from, to, cost]) => row(to, from, cost))]];
}
