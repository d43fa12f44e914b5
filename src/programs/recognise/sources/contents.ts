// What joined and left a container, whichever way the program moved it.
import type { Frame } from '../../execution.ts';
import type { Datum, HeapObject, Time } from '../../heap-object.ts';
import { functionOf, type Holder, type ProgramIndex } from '../program.ts';
import { groupBy, isObject } from '../values.ts';

export interface Change {
  readonly time: Time;
  readonly removed: readonly Datum[];
  readonly added: readonly Datum[];
  /** Where it was in a list that has other items too. That tells equal items apart. */
  readonly side?: 'front' | 'back';
}

/** The members of a set, and the keys of a dict, count as its contents. */
export function changesTo(object: HeapObject): Change[] {
  if (object.isSequence) {
    const first = [...object.itemsAt(object.born)];
    let { length } = first;
    const later = object.splices.map(({ time, index, removed, added }) => {
      const side = sideOf(index, length - index - removed.length);
      length += added.length - removed.length;
      return net({ time, removed, added, side });
    });
    return [{ time: object.born, removed: [], added: first }, ...later];
  }
  const keys = new Set<Datum>();
  return object.writes.flatMap(({ time, key, value }): Change[] => {
    if (value === undefined) return keys.delete(key) ? [{ time, removed: [key], added: [] }] : [];
    return keys.has(key) ? [] : [{ time, removed: [], added: [keys.add(key) && key] }];
  });
}

/** For a variable that is given one list after another, as in `queue = queue[1:]`. */
export function changesThrough({ values }: Holder): Change[] {
  let before: readonly Datum[] = [];
  return values.flatMap(({ time, value }, i) => {
    if (!isObject(value)) return [];
    const until = values[i + 1]?.time ?? Infinity;
    const contents = (at: Time): Datum[] =>
      value.isSequence ? [...value.itemsAt(at)] : value.entriesAt(at).map(([key]) => key);
    const rebinding = difference(before, contents(time), time);
    before = contents(until);
    return [rebinding, ...changesTo(value).filter((each) => each.time > time && each.time < until)];
  });
}

/** Joins the changes made in one call from this frame, since a hand-written heap moves items out and in again. */
export function byCallsFrom(frame: Frame, changes: Change[], program: ProgramIndex): Change[] {
  const callOf = (change: Change): Frame | Change => {
    let call: Frame | undefined = program.stepAt(change.time).frame;
    while (call && call.caller !== frame) call = call.caller;
    return call && functionOf(call) !== functionOf(frame) ? call : change;
  };
  return [...groupBy(changes, callOf).values()].map((group) =>
    group.length === 1
      ? group[0]
      : net({
          time: group.at(-1)!.time,
          removed: group.flatMap(({ removed }) => removed),
          added: group.flatMap(({ added }) => added),
        }),
  );
}

function sideOf(itemsBefore: number, itemsAfter: number): Change['side'] {
  if (itemsBefore === 0) return itemsAfter > 0 ? 'front' : undefined;
  return itemsAfter === 0 ? 'back' : undefined;
}

function difference(before: readonly Datum[], after: readonly Datum[], time: Time): Change {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const [removed, added] = [before, after].map((all) => all.slice(head, all.length - tail));
  return net({ time, removed, added, side: sideOf(head, tail) });
}

/** Leaves out what only changed places. */
function net(change: Change): Change {
  if (change.removed.length === 0 || change.added.length === 0) return change;
  const without = (all: readonly Datum[], others: readonly Datum[]): Datum[] => {
    const copies = groupBy(others, (datum) => datum);
    return all.filter((datum) => copies.get(datum)?.pop() === undefined);
  };
  const { removed, added } = change;
  return { ...change, removed: without(removed, added), added: without(added, removed) };
}
