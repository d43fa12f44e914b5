// Lists, sets and heaps that grow and shrink.
import type { Frame } from '../../execution.ts';
import type { Datum, HeapObject } from '../../heap-object.ts';
import type { Holder, ProgramIndex } from '../program.ts';
import { isObject } from '../values.ts';
import { byCallsFrom, changesThrough, changesTo, type Change } from './contents.ts';
import type { Entry, Operation, Source } from './source.ts';

/** A variable that is given more lists than this is not read as one container, which would be slow. */
const MOST_LISTS = 3000;

/** Each removal on the line of the first is a `take`, and any other is a `drop`. */
export function containerSources(program: ProgramIndex): Source[] {
  const single = [...program.names.keys()].flatMap((object) =>
    hasShrunk(object) ? sourcesOf([object], changesTo(object), program) : [],
  );
  const rebound = program.holders.flatMap((holder) => {
    const objects = listsOf(holder);
    const sources = objects.length > 1 ? sourcesOf(objects, changesThrough(holder), program) : [];
    return sources.map((source) => ({ ...source, name: holder.name }));
  });
  return [...single, ...rebound];
}

/** The same list as the path from the start, where the search stands on the last item. */
export function asPath(source: Source): Source[] {
  if (source.objects.length > 1 || !source.objects[0].isSequence) return [];
  // A stack of waiting nodes loses its start before it gains a neighbour.
  if (source.operations[1]?.event !== 'add') return [];
  const stack: number[] = [];
  const operations: Operation[] = [];
  for (const { time, event, entry } of source.operations) {
    if (event === 'add') stack.push(entry);
    else if (stack.pop() !== entry) return [];
    operations.push({ time, event: event === 'add' ? 'push' : 'pop', entry });
  }
  return [{ ...source, kind: 'path', operations }];
}

/** The containers that a variable has held, if it has held nothing else. */
export function listsOf({ values }: Holder): HeapObject[] {
  const objects = values.map(({ value }) => value).filter(isObject);
  const areLists = objects.every(({ kind }) => kind === 'list' || kind === 'set');
  return areLists && objects.length <= MOST_LISTS ? objects : [];
}

/** Gives each addition an entry. Every removal is a `drop`. */
export function operationsOf(
  changes: readonly Change[],
  program: ProgramIndex,
): { entries: Entry[]; operations: Operation[] } {
  const entries: Entry[] = [];
  const operations: Operation[] = [];
  const waiting = new Map<Datum, number[]>();
  const additionsAt = (side: Change['side']): number =>
    changes.filter((change) => change.side === side && change.added.length > change.removed.length)
      .length;
  const newest = additionsAt('front') > additionsAt('back') ? 'front' : 'back';
  for (const { time, removed, added, side } of changes) {
    for (const datum of removed) {
      const entry = side === newest ? waiting.get(datum)?.pop() : waiting.get(datum)?.shift();
      if (entry !== undefined) operations.push({ time, event: 'drop', entry });
    }
    for (const datum of newest === 'front' ? added.toReversed() : added) {
      const entry = entries.push({ datum, time: program.endOfLine(time) }) - 1;
      if (!waiting.get(datum)?.push(entry)) waiting.set(datum, [entry]);
      operations.push({ time, event: 'add', entry });
    }
  }
  return { entries, operations };
}

export function hasShrunk({ splices, writes }: HeapObject): boolean {
  return (
    splices.some(({ removed, added }) => removed.length > added.length) ||
    writes.some(({ value }) => value === undefined)
  );
}

function sourcesOf(objects: HeapObject[], changes: Change[], program: ProgramIndex): Source[] {
  const removals = changes.filter(({ removed }) => removed.length > 0);
  if (removals.length === 0) return [];
  const frames = new Set(removals.map(({ time }) => program.stepAt(time).frame));
  const frame = commonCaller([...frames], removals.length === 1 ? changes.at(-1)!.time : 0);
  const joined = byCallsFrom(frame, changes, program);

  return (joined.length < changes.length ? [joined, changes] : [changes]).flatMap((each) => {
    const { entries, operations: all } = operationsOf(each, program);
    const drops = all.filter(({ event }) => event === 'drop');
    if (drops.length === 0) return [];
    const lineOf = ({ time }: Operation): string =>
      `${program.lineIn(frame, time)} ${each === joined || program.stepAt(time).line}`;
    const isRecursive = frames.size > 1 && frames.has(frame) && frame.name !== '';
    const isTake = (drop: Operation): boolean => isRecursive || lineOf(drop) === lineOf(drops[0]);
    const startLine = program.lineIn(frame, all[0].time);
    const operations = all.map((operation): Operation => {
      if (operation.event === 'drop')
        return isTake(operation) ? { ...operation, event: 'take' } : operation;
      return {
        ...operation,
        isStart: startLine !== undefined && program.lineIn(frame, operation.time) === startLine,
      };
    });
    const takes = operations.filter(({ event }) => event === 'take');
    // To swap one ring for the next removes many at once, and visits none.
    if (takes.some(({ time }, i) => time === takes[i + 1]?.time)) return [];
    const lastTake = takes.at(-1)!;
    const end = Math.max(program.endOfLoop(frame, drops[0].time, lastTake.time), all.at(-1)!.time);
    const name = program.nameOf(objects[0], frame);
    return [{ kind: 'container', name, objects, frame, entries, operations, end } as const];
  });
}

/** The innermost frame that all of these ran in, and that was still running at a time. */
function commonCaller(frames: readonly Frame[], time: number): Frame {
  let [common] = frames;
  const until = frames.reduce((latest, { called }) => Math.max(latest, called), time);
  const from = frames.reduce((earliest, { called }) => Math.min(earliest, called), Infinity);
  while (common.caller && (common.returned < until || common.called > from)) common = common.caller;
  return common;
}
