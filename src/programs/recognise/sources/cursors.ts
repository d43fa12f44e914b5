// A search may take its next node without removing it from anything, as a scan for the least distance does.
// The variable that is given each node in turn then shows the visits.
import type { Node } from '../../../core/problem.ts';
import type { Frame } from '../../execution.ts';
import { countBy, type Time } from '../../heap-object.ts';
import { OUTSIDE, type Board, type Locator, type Look } from '../boards/board.ts';
import { functionOf, type ProgramIndex } from '../program.ts';
import { byTime, groupBy, recordOf } from '../values.ts';
import type { Entry } from './source.ts';

interface Setting {
  readonly time: Time;
  readonly frame: Frame;
}

/** One line of a function, that sets variables, and each time that it ran. */
export interface Cursor {
  /** The frame that runs the whole search. */
  readonly frame: Frame;
  readonly place: string;
  readonly names: ReadonlySet<string>;
  readonly times: readonly Setting[];
  /** The last change to those variables on another line, before the first of these. */
  readonly before: Setting | undefined;
}

export interface Choice {
  readonly time: Time;
  readonly node: Node;
  readonly isExpanded: boolean;
}

/** A function that is called more often than this by one caller may make one visit each time. */
const FEW_CALLS = 2;
/** So many values are read before a locator must have shown an expansion. */
const TRIAL = 40;
const MOST_RUNS = 20_000;
/** A loop over a whole row passes the neighbours of any cell in it. */
const LEAST_NEAR = 0.2;

export function findCursors(
  program: ProgramIndex,
  mayRunSearch: (frame: Frame) => boolean,
): Cursor[] {
  const ofLines = program.functions.flatMap((calls) =>
    [...groupBy(calls, (call) => call.caller)].flatMap(([caller, frames]) => [
      ...frames
        .slice(0, TRIAL)
        .filter(mayRunSearch)
        .flatMap((frame) => cursorsIn(frame, [frame], program)),
      ...(caller && frames.length > FEW_CALLS && frames.slice(1, 3).some(mayRunSearch)
        ? cursorsIn(caller, frames, program)
        : []),
    ]),
  );
  // The outer loop comes first, and is the likeliest.
  return [...ofLines, ...program.functions.flatMap(tailCalls)].sort(
    (one, other) => one.times[0].time - other.times[0].time,
  );
}

/** A function that ends by calling itself on the next node is a loop, and its parameters are the variables. */
function tailCalls(calls: readonly Frame[]): Cursor[] {
  const chains: Frame[][] = [];
  for (const call of calls)
    if (call.caller && call.caller === chains.at(-1)?.at(-1)) chains.at(-1)!.push(call);
    else chains.push([call]);
  return chains
    .filter(({ length }) => length > FEW_CALLS)
    .map((chain) => ({
      frame: chain[0],
      place: functionOf(chain[0]),
      names: new Set(chain[0].parameters.map(([name]) => name)),
      times: chain.map((frame) => ({ time: frame.began, frame })),
      before: undefined,
    }));
}

function cursorsIn(frame: Frame, frames: readonly Frame[], program: ProgramIndex): Cursor[] {
  const assignments = frames.flatMap((each) =>
    [...each.variables].flatMap(([name, values]) =>
      values
        .filter(({ value }) => value !== undefined)
        .map(({ time }) => ({ name, time: program.endOfLine(time), frame: each, at: time })),
    ),
  );
  // A line may give a variable the value that it had, which the trace does not report.
  const runs = frames.flatMap((each) =>
    program
      .stepsOf(each)
      .filter((_, i, steps) => !steps[i + 1]?.after)
      .map(({ time, line }) => ({ line, time: program.endOfLine(time), frame: each })),
  );
  const runsOf = groupBy(runs, ({ line }) => line);
  const byLine = groupBy(assignments, (each) => program.lineIn(each.frame, each.at));
  return [...byLine].flatMap(([line, all]) => {
    const times = runsOf.get(line!) ?? [];
    if (times.length < 2 || times.length > MOST_RUNS) return [];
    const place = `${functionOf(frames[0])} ${line} ${frames[0] === frame}`;
    const names = new Set(all.map(({ name }) => name));
    const earlier = assignments.filter(({ name, time }) => names.has(name) && time < times[0].time);
    const cursor = { frame, place, names, times, before: earlier.sort(byTime).at(-1) };
    // A scan may begin with the first node, and change to a better one on a later line.
    const end = program.endOfLoop(frame, times[0].time, times.at(-1)!.time);
    const later = [...byLine]
      .filter(([other, each]) => other! > line! && each.some(({ name }) => names.has(name)))
      .flatMap(([other]) =>
        (runsOf.get(other!) ?? []).filter(({ time }) => time > times[0].time && time <= end),
      );
    if (later.length === 0) return [cursor];
    return [
      { ...cursor, place: `${place} and later`, times: [...times, ...later].sort(byTime) },
      cursor,
    ];
  });
}

/** The frame's variables just after one of the cursor's changes. */
function entryAt({ time, frame }: Setting): Entry {
  return { time, datum: recordOf(frame.variablesAt(time), time) };
}

/** For each way to read the cursor as nodes, those that the program went on to expand, and the last. */
export function choicesOf(
  cursor: Cursor,
  board: Board,
  boards: readonly Board[],
  program: ProgramIndex,
): Choice[][] {
  const { times, names, frame } = cursor;
  const end = program.endOfLoop(frame, times[0].time, times.at(-1)!.time);
  // A search may look at its own grid of marks, and at the maze only where that has none.
  const alike = boards.filter(({ width, size }) => width === board.width && size === board.size);
  const looks =
    board.width && alike.length > 1
      ? alike.flatMap((each) => each.looks).sort(byTime)
      : board.looks;
  const looksBetween = (from: Time, to: Time): typeof looks =>
    looks.slice(countBy(looks, from), countBy(looks, to));
  if (countBy(looks, times[0].time) === countBy(looks, end)) return [];
  const entries: Entry[] = [];
  const entry = (index: number): Entry => (entries[index] ??= entryAt(times[index]));

  function choices(locator: Locator): Choice[][] {
    const all: Choice[] = [];
    let nearShare = 0;
    for (const [index, { time }] of times.entries()) {
      const node = locator.find(entry(index).datum, time);
      if (index === TRIAL && !all.some(({ isExpanded }) => isExpanded)) return [];
      if (node === undefined || node === OUTSIDE) continue;
      const seen = looksBetween(
        time,
        Math.min(times[index + 1]?.time ?? Infinity, times[index].frame.returned),
      );
      const near = seen.filter((look) => board.isExpanding(node, look.node)).length;
      const isExpanded = near > 0;
      if (isExpanded) nearShare += near / seen.length;
      const same = all.at(-1)?.node === node ? all.pop() : undefined;
      all.push({ time: same?.time ?? time, node, isExpanded: isExpanded || !!same?.isExpanded });
    }
    const lineOf = ({ time }: Look): number => program.stepAt(time).line;
    const expansion = (node: Node, from: Time, to: Time): Look[] =>
      looksBetween(from, to).filter((look) => board.isExpanding(node, look.node));
    // The first node may have been set before the loop, and expanded by the same lines as the rest.
    const before = cursor.before && entryAt(cursor.before);
    const start = before && locator.find(before.datum, before.time);
    if (before && start !== undefined && start !== OUTSIDE) {
      const lines = new Set(looksBetween(times[0].time, end).map(lineOf));
      if (expansion(start, before.time, times[0].time).some((look) => lines.has(lineOf(look))))
        all.unshift({ time: before.time, node: start, isExpanded: true });
    }
    const expanded = all.filter(({ isExpanded }) => isExpanded);
    if (expanded.length === 0 || nearShare < expanded.length * LEAST_NEAR) return [];
    // After the goal, the same variable may go back along the parents.
    const visited = new Set(expanded.map(({ node }) => node));
    const last = all.findLast(
      ({ time, node }) => time > expanded.at(-1)!.time && !visited.has(node),
    );
    const withLast = last ? [...expanded, last] : expanded;
    return [...new Map([all, withLast, expanded].map((each) => [each.length, each])).values()];
  }

  const { datum, time } = entry(0);
  return board
    .locators(datum, time)
    .filter(({ fields }) => fields.some(([name]) => names.has(String(name))))
    .flatMap(choices);
}
