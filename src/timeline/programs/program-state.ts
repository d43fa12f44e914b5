// A program's calls, variables and output at one moment.
import type { Execution, Frame } from '../../programs/execution.ts';
import { countBy, HeapObject, type Datum, type Time } from '../../programs/heap-object.ts';
import type { ProgramLanguage } from '../../programs/job.ts';
import { writeValue } from './notation.ts';
import type { ProgramMoment } from './program-run.ts';

/** How many values are looked into, to tell whether a variable has changed. */
const MOST_SEARCHED = 50_000;
const MOST_SCOPES = 4;
const ARGUMENT_ROOM = 16;

export interface Variable {
  readonly name: string;
  readonly value: Datum;
  /** It has a new value, and not just a change inside the one that it had. */
  readonly isAssigned: boolean;
  readonly isChanged: boolean;
}

/** The variables of one call, or with no name the globals. */
export interface Scope {
  readonly name: string;
  readonly variables: readonly Variable[];
}

/** A function, a class or a module. */
export function isCode(value: Datum): boolean {
  return typeof value === 'object' && value !== null && 'isCode' in value;
}

/** The call that this line has just begun, if any. */
export function calleeAt({ steps }: Execution, moment: ProgramMoment): Frame | undefined {
  const { index, line, time } = moment;
  const next = steps[index + 1];
  const frame = next?.after ?? next?.frame;
  return line && frame && frame.called > line.time && frame.called <= time ? frame : undefined;
}

/** The innermost first. */
export function framesAt(execution: Execution, moment: ProgramMoment): Frame[] {
  const frames: Frame[] = [];
  const top = calleeAt(execution, moment) ?? moment.line?.frame;
  for (let frame = top; frame; frame = frame.caller) frames.push(frame);
  return frames;
}

/** The line from which a call was made. */
export function callingLine(execution: Execution, frame: Frame): number | undefined {
  return frame.caller && execution.steps[execution.stepAt(frame.called)]?.line;
}

/** Any object but a cell or the like: a short tuple, or a few numbers that never change. */
export function isContainer(value: Datum): boolean {
  if (!(value instanceof HeapObject)) return false;
  if (!value.isSequence || value.splices.length > 0) return true;
  const items = value.itemsAt(value.born);
  const isPlain = (item: Datum): boolean =>
    value.kind === 'tuple' ? !(item instanceof HeapObject) : typeof item === 'number';
  return items.length > 3 || !items.every(isPlain);
}

/** As in `dfs(graph, 'A')`. A container goes by the name of its parameter. */
export function writeCall(frame: Frame, language: ProgramLanguage): string {
  const written = frame.parameters.map(([name, value]) =>
    isContainer(value) || isCode(value)
      ? name
      : writeValue(value, frame.began, language, ARGUMENT_ROOM),
  );
  return `${frame.name}(${written.join(', ')})`;
}

/**
 * The innermost call of each function, whose variables an inner function may use, and then the globals.
 * A container is left out where it is already shown under that name.
 */
export function scopesAt(execution: Execution, moment: ProgramMoment, since: Time): Scope[] {
  const calls = new Map<string, Frame>();
  for (const frame of framesAt(execution, moment))
    if (frame.name && calls.size < MOST_SCOPES && !calls.has(frame.name))
      calls.set(frame.name, frame);
  const globals = execution.frames[0]?.name === '' ? execution.frames[0] : execution.module;

  const shown = new Map<string, Datum>();
  return [...calls.values(), globals].map((frame) => {
    // What a call is passed under the same name has not changed.
    const before = new Map((frame.called > since ? frame.caller : frame)?.variablesAt(since));
    const variables = frame.variablesAt(moment.time).flatMap(([name, value]) => {
      if (value instanceof HeapObject && shown.get(name) === value) return [];
      shown.set(name, value);
      const isAssigned = !isSame(before.get(name), value, moment.time);
      const isChanged = isAssigned || hasChanged(value, since, moment.time);
      return { name, value, isAssigned, isChanged };
    });
    return { name: frame.name, variables };
  });
}

/** Two tuples are the same if they hold the same. */
function isSame(one: Datum | undefined, other: Datum, time: Time): boolean {
  if (one === other || !one || !other || typeof one !== 'object' || typeof other !== 'object')
    return one === other;
  if ('text' in one || 'text' in other)
    return 'text' in one && 'text' in other && one.text === other.text;
  if (one.kind !== 'tuple' || other.kind !== 'tuple') return false;
  const [these, those] = [one.itemsAt(time), other.itemsAt(time)];
  return these.length === those.length && these.every((item, i) => item === those[i]);
}

/** Whether a container, or one inside it, was written to after one time and by another. */
function hasChanged(value: Datum, since: Time, time: Time): boolean {
  const found = new Set(value instanceof HeapObject ? [value] : []);
  let searched = 0;
  for (const object of found) {
    const changes = object.isSequence ? object.splices : object.writes;
    if (countBy(changes, time) > countBy(changes, Math.max(since, object.born))) return true;
    if (searched > MOST_SEARCHED || object.kind === 'set') continue;
    const items = object.itemsAt(time);
    searched += items.length;
    for (const item of items.slice(0, MOST_SEARCHED))
      if (item instanceof HeapObject) found.add(item);
  }
  return false;
}

/** The last `room` characters of what was printed after one time and by another. */
export function outputBetween(
  { prints }: Execution,
  since: Time,
  time: Time,
  room: number,
): { text: string; isCut: boolean } {
  const first = countBy(prints, since);
  let [text, from] = ['', countBy(prints, time)];
  while (from > first && text.length <= room) text = prints[--from].text + text;
  return { text: text.slice(-room), isCut: text.length > room };
}

/** One entry of a variable's table, as `dist['E']` is. */
interface TableEntry {
  readonly name: string;
  readonly key: Datum;
  readonly value: number;
}

/** The numbers in the variables' own dicts and lists that have been lowered since a time. */
export function loweredSince(
  execution: Execution,
  moment: ProgramMoment,
  since: Time,
): TableEntry[] {
  const variables = scopesAt(execution, moment, since).flatMap((scope) => scope.variables);
  return variables.flatMap(({ name, value: table, isChanged, isAssigned }) => {
    if (!isChanged || isAssigned || !(table instanceof HeapObject) || table.kind === 'set')
      return [];
    const entriesAt = (time: Time): Map<Datum, Datum> =>
      new Map(table.isSequence ? table.itemsAt(time).entries() : table.entriesAt(time));
    // A list that grows or shrinks is no table.
    const splices = table.splices.slice(
      countBy(table.splices, since),
      countBy(table.splices, moment.time),
    );
    if (splices.some(({ added, removed }) => added.length !== 1 || removed.length !== 1)) return [];
    const before = entriesAt(since);
    return [...entriesAt(moment.time)].flatMap(([key, value]) => {
      const old = before.get(key);
      return typeof value === 'number' && typeof old === 'number' && value < old
        ? { name, key, value }
        : [];
    });
  });
}
