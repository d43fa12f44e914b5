// A search may take its next node without removing it from anything, as a scan for the least distance does.
// The variable that is given each node in turn then shows the visits.
import type { Node } from '../../../core/problem.ts';
import type { Frame } from '../../execution.ts';
import { countBy, type Time } from '../../heap-object.ts';
import { OUTSIDE, type Board, type Locator } from '../boards/board.ts';
import { functionOf, type ProgramIndex } from '../program.ts';
import { groupBy, recordOf } from '../values.ts';
import type { Entry } from './source.ts';

/** One line of a function, and the times at which it changed a variable. */
export interface Cursor {
  /** The frame that runs the whole search. */
  readonly frame: Frame;
  readonly place: string;
  readonly names: ReadonlySet<string>;
  readonly times: readonly { readonly time: Time; readonly frame: Frame }[];
}

export interface Choice {
  readonly time: Time;
  readonly node: Node;
}

/** A function that is called more often than this by one caller may make one visit each time. */
const FEW_CALLS = 2;
/** So many values are read before a locator must have shown an expansion. */
const TRIAL = 40;

export function findCursors(program: ProgramIndex): Cursor[] {
  return program.functions.flatMap((calls) =>
    [...groupBy(calls, (call) => call.caller)].flatMap(([caller, frames]) => [
      ...frames.slice(0, TRIAL).flatMap((frame) => cursorsIn(frame, [frame], program)),
      ...(caller && frames.length > FEW_CALLS ? cursorsIn(caller, frames, program) : []),
    ]),
  );
}

function cursorsIn(frame: Frame, frames: readonly Frame[], program: ProgramIndex): Cursor[] {
  const assignments = frames.flatMap((each) =>
    [...each.variables].flatMap(([name, values]) =>
      values
        .filter(({ value }) => value !== undefined)
        .map(({ time }) => ({ name, time: program.endOfLine(time), frame: each, at: time })),
    ),
  );
  const byLine = groupBy(assignments, (each) => program.lineIn(each.frame, each.at));
  return [...byLine].flatMap(([line, all]) => {
    const times = [...new Map(all.map((each) => [each.time, each])).values()];
    const place = `${functionOf(frames[0])} ${line} ${frames[0] === frame}`;
    const names = new Set(all.map(({ name }) => name));
    return times.length > 1
      ? [{ frame, place, names, times: times.sort((a, b) => a.time - b.time) }]
      : [];
  });
}

/** The frame's variables just after one of the cursor's changes. */
function entryAt({ time, frame }: Cursor['times'][number]): Entry {
  return { time, datum: recordOf(frame.variablesAt(time), time) };
}

/** For each way to read the cursor as nodes, those that the program went on to expand, and the last. */
export function choicesOf(cursor: Cursor, board: Board, program: ProgramIndex): Choice[][] {
  const { times, names, frame } = cursor;
  const end = program.endOfLoop(frame, times[0].time, times.at(-1)!.time);
  const { looks } = board;
  const looksBetween = (from: Time, to: Time): typeof looks =>
    looks.slice(countBy(looks, from), countBy(looks, to));
  if (countBy(looks, times[0].time) === countBy(looks, end)) return [];
  const entries: Entry[] = [];
  const entry = (index: number): Entry => (entries[index] ??= entryAt(times[index]));

  function choices(locator: Locator): Choice[][] {
    const all: (Choice & { isExpanded: boolean })[] = [];
    for (const [index, { time }] of times.entries()) {
      const node = locator.find(entry(index).datum, time);
      if (index === TRIAL && !all.some(({ isExpanded }) => isExpanded)) return [];
      if (node === undefined || node === OUTSIDE) continue;
      const seen = looksBetween(time, times[index + 1]?.time ?? Math.min(frame.returned, Infinity));
      all.push({ time, node, isExpanded: seen.some((look) => board.isExpanding(node, look.node)) });
    }
    const expanded = all.filter(({ isExpanded }, index) => isExpanded || index === all.length - 1);
    if (!all.some(({ isExpanded }) => isExpanded)) return [];
    return expanded.length < all.length ? [all, expanded] : [all];
  }

  const { datum, time } = entry(0);
  return board
    .locators(datum, time)
    .filter(({ fields }) => fields.some(([name]) => names.has(String(name))))
    .flatMap(choices);
}
