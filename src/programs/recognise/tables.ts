// The values that a program keeps for each node: in a dict, a list, a grid, or the node's own object.
import type { Node } from '../../core/problem.ts';
import type { Datum, HeapObject, Time } from '../heap-object.ts';
import { OUTSIDE, type Board } from './boards/board.ts';
import type { ProgramIndex } from './program.ts';
import { byTime, groupBy, isObject, keysOf, writesTo } from './values.ts';

export interface NodeWrite {
  readonly time: Time;
  readonly node: Node;
  readonly value: Datum;
  /** Where the value is a part of a frontier's entry. */
  readonly entry?: number;
}

export interface NodeTable {
  /** In the order of time. */
  readonly writes: readonly NodeWrite[];
  /** Where its values are in each entry, for a table that is read from entries. */
  readonly field?: readonly Datum[];
  /** Its values are one item of each row, as in a column of a matrix. */
  readonly isColumn?: boolean;
  /** What holds it. */
  readonly object?: HeapObject;
}

const DEEPEST_FIELD = 2;

/** Every table that existed when a search began, with its writes up to when it ended. */
export function tablesIn(program: ProgramIndex, board: Board, from: Time, to: Time): NodeTable[] {
  const held = program
    .objectsAt(from)
    .filter(({ kind }) => kind !== 'tuple')
    .flatMap((object) => readingsOf(object, board, from).map((writes) => ({ writes, object })));
  const own = [...board.nodeObjects].map(([value, node]) => ({ time: value.born, node, value }));
  return [...held, { writes: own, object: undefined }].flatMap(({ writes, object }) =>
    withFields({ writes }).map((table) => ({
      object,
      isColumn: typeof table.field?.[0] === 'number',
      writes: table.writes.filter(({ time }) => time <= to),
    })),
  );
}

/** The table, and one more for each field of its values. */
export function withFields({ writes, field = [] }: NodeTable): NodeTable[] {
  const parts = writes.flatMap((write) => {
    const { value, time } = write;
    if (!isObject(value) || field.length === DEEPEST_FIELD) return [];
    const keys = keysOf(value, time);
    // The last item but one of a path is the parent.
    const fixed = value.isSequence ? [...keys, -2] : keys;
    const later = value.isSequence && keys.length > 4 ? [] : writesTo(value);
    return [
      ...fixed.map((key) => ({ key, write: { ...write, value: value.getAt(key, time) } })),
      ...(keys.length > 0 ? later : [])
        .filter((change) => change.time > time)
        .map(({ key, ...change }) => ({ key, write: { ...write, ...change } })),
    ];
  });
  const defined = parts.filter(({ write }) => write.value !== undefined);
  const inner = [...groupBy(defined, ({ key }) => key)].flatMap(([key, group]) =>
    withFields({ field: [...field, key], writes: group.map(({ write }) => write as NodeWrite) }),
  );
  return [{ writes: writes.toSorted(byTime), field }, ...inner];
}

function readingsOf(object: HeapObject, board: Board, time: Time): NodeWrite[][] {
  const { width } = board;
  if (width && object.isSequence) {
    const rows = [...object.itemsAt(time)];
    if (rows.length * width === board.size && rows.every(isObject))
      return [
        rows.flatMap((row, y) =>
          writesTo(row).flatMap(({ key: x, time, value }) =>
            typeof x === 'number' && x < width
              ? [{ time, node: y * width + x, value: value! }]
              : [],
          ),
        ),
      ];
  }
  const writes = writesTo(object).filter(({ value }) => value !== undefined);
  if (writes.length === 0 || (object.isSequence && object.itemsAt(time).length < board.size))
    return [];
  return board.locators(writes[0].key, writes[0].time).map(({ find }) =>
    writes.flatMap(({ key, time, value }) => {
      const node = find(key, time) ?? OUTSIDE;
      return node === OUTSIDE ? [] : [{ time, node, value: value! }];
    }),
  );
}
