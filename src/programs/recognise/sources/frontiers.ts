// Finds the frontier from which a known list of visits was chosen.
import type { Node } from '../../../core/problem.ts';
import type { Frame } from '../../execution.ts';
import { countBy, numberOf, type HeapObject, type Time } from '../../heap-object.ts';
import { LARGE } from '../boards/adjacency.ts';
import type { Board, Locator } from '../boards/board.ts';
import type { Holder, ProgramIndex } from '../program.ts';
import { tablesIn, type NodeWrite } from '../tables.ts';
import { byTime, groupBy } from '../values.ts';
import { hasShrunk, listsOf, operationsOf } from './containers.ts';
import { byCallsFrom, changesThrough, changesTo, type Change } from './contents.ts';
import type { Choice } from './cursors.ts';
import type { Entry, Operation, Source } from './source.ts';

type Contents = Pick<Source, 'kind' | 'name' | 'objects' | 'entries' | 'operations'>;

export interface Frontier {
  readonly source: Source;
  readonly locator: Locator;
}

/** A container that gives this many visits in turn is the frontier, and tables need not be tried. */
const MANY_VISITS = 100;

/** For entries that are nodes already. */
const AS_GIVEN: Locator = { fields: [[]], find: (datum) => datum as Node };

export function frontiersFor(
  choices: readonly Choice[],
  frame: Frame,
  board: Board,
  program: ProgramIndex,
): Frontier[] {
  const [first, last] = [choices[0].time, choices.at(-1)!.time];
  const end = program.endOfLoop(frame, first, last);
  const withTakes = (contents: Contents, locator: Locator): Frontier[] => {
    const taken = addTakes(contents, locator, choices, end);
    return taken ? [{ source: { ...contents, ...taken, frame, end }, locator }] : [];
  };
  // The frontier may be made after the start has been chosen.
  const made = choices[0].isExpanded
    ? (board.looks[countBy(board.looks, first)]?.time ?? first)
    : first;
  const listed = containersIn(program, frame, made, end).flatMap((contents) => {
    const [{ datum, time }] = contents.entries;
    return board.locators(datum, time).flatMap((locator) => withTakes(contents, locator));
  });
  if (listed.length > 0 && choices.length > MANY_VISITS) return listed;
  // With no container, a node waits from when a table first has a value for it.
  const marked = tablesIn(program, board, first, end).flatMap(({ writes }) => {
    const known = writes.filter(({ value }) => Math.abs(numberOf(value) ?? 0) < Infinity);
    const later = known.filter(({ time, node }) => time > first && node !== choices[0].node);
    const filled = board.width ? [] : filledBefore(writes, first);
    return (filled.length > 0 ? [[...filled, ...later], later] : [later]).flatMap((all) => {
      const firsts = [...groupBy(all, ({ node }) => node).values()].map(([write]) => write);
      const entries = firsts.map(({ time, node }) => ({
        time: Math.max(time, first),
        datum: node,
      }));
      const operations = entries.map(({ time }, entry): Operation => ({
        time,
        event: 'add',
        entry,
      }));
      const contents = {
        kind: 'table',
        name: undefined,
        objects: [],
        entries,
        operations,
      } as const;
      return entries.length > 0 ? withTakes(contents, AS_GIVEN) : [];
    });
  });
  return [...listed, ...marked];
}

/** Some programs write the costs of the start's neighbours by hand, and never visit the start. */
function filledBefore(writes: readonly NodeWrite[], time: Time): NodeWrite[] {
  const earlier = writes.filter((write) => write.time <= time);
  const values = [...new Map(earlier.map((write) => [write.node, write])).values()];
  const numbers = values.map(({ value }) => numberOf(value) ?? NaN);
  const largest = numbers.reduce((most, each) => Math.max(most, each), LARGE);
  const filled = values.filter((_, i) => numbers[i] < largest);
  return new Set(filled.map(({ value }) => value)).size > 1 ? filled : [];
}

function containersIn(program: ProgramIndex, frame: Frame, from: Time, to: Time): Contents[] {
  const read = (
    objects: HeapObject[],
    changes: Change[],
    name: string | undefined,
    kind: Source['kind'],
  ): Contents[] => {
    const contents = operationsOf(byCallsFrom(frame, changes, program), program);
    const isUsed = contents.operations.some(({ time }) => time > from && time <= to);
    return isUsed && contents.entries.length > 0 ? [{ kind, name, objects, ...contents }] : [];
  };
  const isHeld = ({ values, frame, name }: Holder): boolean =>
    values[0].time <= from && (frame.returned >= from || name.includes('.'));
  const single = program
    .changedBetween(from, to)
    .filter((object) => object.born <= from && object.kind !== 'object')
    .flatMap((object) => {
      const kind = hasShrunk(object) ? 'container' : object.isSequence ? 'list' : 'table';
      return read(
        [object],
        changesTo(object),
        kind === 'table' ? undefined : program.nameOf(object, frame),
        kind,
      );
    });
  const rebound = program.holders.flatMap((holder) => {
    const objects = isHeld(holder) ? listsOf(holder) : [];
    if (objects.length < 2) return [];
    // Ring by ring: the next ring is filled under another name, and then takes this one's place.
    const names = new Set([holder.name, ...otherNames(objects[1], holder.name, program)]);
    const rings = objects.flatMap(changesTo).sort(byTime);
    return [
      ...read(objects, changesThrough(holder), holder.name, 'container'),
      ...read(objects, rings, [...names].join(' + '), 'rings'),
      ...readCopiedRings(holder.name),
    ];
  });
  /** As in `ring = following.copy()`, where only `following` shows when a node joined. */
  function readCopiedRings(name: string): Contents[] {
    return program.holders.flatMap((other) => {
      const objects = isHeld(other) ? listsOf(other) : [];
      const isFilled = objects.length > 1 && objects.every((o) => o.itemsAt(o.born).length === 0);
      if (!isFilled || other.name === name) return [];
      return read(
        objects,
        objects.flatMap(changesTo).sort(byTime),
        `${name} + ${other.name}`,
        'rings',
      );
    });
  }
  return [...single, ...rebound];
}

function otherNames(object: HeapObject, name: string, program: ProgramIndex): string[] {
  const other = program.names.get(object)?.find((each) => each.name !== name);
  return other ? [other.name] : [];
}

/** Makes each choice the taking of an entry, which the program may remove earlier, later or never. */
function addTakes(
  contents: Contents,
  locator: Locator,
  choices: readonly Choice[],
  end: Time,
): Pick<Source, 'entries' | 'operations' | 'cursor'> | undefined {
  const entries: Entry[] = [...contents.entries];
  const given = contents.operations.filter(({ time }) => time <= end);
  const leaves = new Map(given.flatMap((o) => (o.event === 'drop' ? [[o.entry, o.time]] : [])));
  const waiting = new Map<Node | undefined, number[]>();
  const taken = new Set<number>();
  const visited = new Set<Node>();
  const takes: Operation[] = [];
  let [next, misplaced] = [0, 0];

  for (const [index, { time, node, isExpanded }] of choices.entries()) {
    for (const upTo = countBy(given, time); next < upTo; next++) {
      const { event, entry } = given[next];
      if (event !== 'add') continue;
      const found = locator.find(entries[entry].datum, entries[entry].time);
      if (!waiting.get(found)?.push(entry)) waiting.set(found, [entry]);
    }
    const since = choices[index - 1]?.time ?? -1;
    const leaving = (entry: number): Time => leaves.get(entry) ?? Number.MAX_VALUE;
    const copies = (waiting.get(node) ?? []).filter(
      (each) => !taken.has(each) && leaving(each) > since,
    );
    // The one removed just now, or else the first that will be.
    const [entry] = [
      ...copies.filter((each) => leaving(each) <= time).sort((a, b) => leaving(b) - leaving(a)),
      ...copies.sort((a, b) => leaving(a) - leaving(b)),
    ];
    if (entry !== undefined) {
      taken.add(entry);
      if (contents.kind === 'container' && leaving(entry) > choices[index + 1]?.time) misplaced++;
      takes.push({ time, event: 'take', entry });
    } else if (index === 0 && contents.kind !== 'list') {
      // A program may begin at its start without putting it anywhere.
      const start = entries.push({ datum: null, time, node }) - 1;
      const common = { time, entry: start, isDirect: contents.kind === 'container' };
      takes.push({ ...common, event: 'add' }, { ...common, event: 'take' });
    } else if (!visited.has(node) || isExpanded) return undefined;
    visited.add(node);
  }
  const others = given.filter(({ event, entry }) => event === 'add' || !taken.has(entry));
  return { entries, cursor: { misplaced }, operations: [...others, ...takes].sort(byTime) };
}
