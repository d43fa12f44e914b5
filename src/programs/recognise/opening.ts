// What a program puts in its frontier before any visit, and where it looks on the board to do so.
import type { Node } from '../../core/problem.ts';
import type { Frame } from '../execution.ts';
import { countBy, type Time } from '../heap-object.ts';
import type { Board, Locator, Look } from './boards/board.ts';
import { functionOf, type ProgramIndex } from './program.ts';
import { beginsVisit, firstVisitOf, type Source } from './sources/source.ts';
import { isObject } from './values.ts';

export interface Opening {
  /** Those that are added. For recursion, those of the outermost calls. */
  readonly nodes: ReadonlySet<Node>;
  /** When the first is added. */
  readonly time: Time;
  /** The looks by then of the code that adds them. */
  readonly looks: readonly Look[];
  /** The looks after that, outside any visit. */
  readonly laterLooks: readonly Look[];
}

const LOOP = /\bfor\b|\.(forEach|some)\(/;
/** Enough to read each neighbour of a cell several times. */
const MOST_LOOKS = 64;

export function openingOf(
  source: Source,
  board: Board,
  locator: Locator,
  program: ProgramIndex,
): Opening | undefined {
  const { kind, operations, entries } = source;
  if (kind === 'table' || kind === 'walker' || kind === 'path') return undefined;
  const [{ time }] = operations;
  const frame = addingFrame(source, program);
  const looksIn = (from: Time, to: Time): Look[] =>
    board.looks.slice(countBy(board.looks, from), countBy(board.looks, to)).slice(0, MOST_LOOKS);

  const first = operations.slice(0, operations.findIndex(beginsVisit));
  const laterLooks = looksIn(time, firstVisitOf(source));
  let depth = 0;
  for (const [i, operation] of kind === 'calls' ? operations.entries() : []) {
    if (operation.event === 'push' && depth++ === 0) first.push(operation);
    if (operation.event === 'pop' && --depth === 0)
      laterLooks.push(...looksIn(operation.time, operations[i + 1]?.time ?? frame.returned));
  }
  const nodes = first.map(({ entry }) => locator.find(entries[entry].datum, entries[entry].time));
  if (nodes.length === 0 || nodes.includes(undefined)) return undefined;

  const count = countBy(board.looks, time);
  const before = board.looks.slice(Math.max(0, count - MOST_LOOKS), count);
  const lineOf = (look: Look): number =>
    isInEarlierCall(look, source, frame, program) ? 0 : (program.lineIn(frame, look.time) ?? 0);
  const lastOn = (from: number, to: number): Look[] =>
    before.slice(before.map(lineOf).findLastIndex((line) => line < from || line > to) + 1);
  const line = program.lineIn(frame, time) ?? Infinity;
  const own = lastOn(...statementAround(line, program.lines));
  // As in `first = graph[start]`, and then `queue = deque(first)`.
  const isNamedBefore = own.length === 0 && namesList(frame, line - 1, nodes.length, time, program);
  const looks = isNamedBefore ? lastOn(line - 1, line - 1) : own;
  return { nodes: new Set(nodes as Node[]), time, looks, laterLooks };
}

function addingFrame(
  { kind, frame, needsStart, operations }: Source,
  program: ProgramIndex,
): Frame {
  const [{ time }] = operations;
  if (kind === 'calls') return needsStart ? frame : (frame.caller ?? frame);
  return time >= frame.called ? frame : program.stepAt(time).frame;
}

/** A loop may call the search several times, as iterative deepening does. */
function isInEarlierCall(look: Look, source: Source, frame: Frame, program: ProgramIndex): boolean {
  const searching = functionOf(program.stepAt(firstVisitOf(source)).frame);
  let call: Frame | undefined = program.stepAt(look.time).frame;
  for (; call && call !== frame; call = call.caller)
    if (functionOf(call) === searching) return true;
  return false;
}

/** From the nearest `for` around a line, or else the line itself, to the end of the line's statement. */
function statementAround(line: number, lines: readonly string[]): [from: number, to: number] {
  const indentOf = (at: number): number => (lines[at - 1] ?? '.').search(/\S/);
  let to = line;
  while (indentOf(to + 1) > indentOf(line)) to++;
  let indent = Infinity;
  for (let at = Math.min(line, lines.length); at > 0 && indent > 0; at--) {
    if (indentOf(at) < 0 || indentOf(at) >= indent) continue;
    if (LOOP.test(lines[at - 1])) return [at, to];
    indent = indentOf(at);
  }
  return [line, to];
}

/** Whether this line has given a variable a list of this length. */
function namesList(
  frame: Frame,
  line: number,
  length: number,
  until: Time,
  program: ProgramIndex,
): boolean {
  return [...frame.variables.values()].some((values) => {
    const { time, value } = values[countBy(values, until) - 1] ?? {};
    const fits = isObject(value) && value.kind === 'list' && value.itemsAt(time).length === length;
    return fits && program.lineIn(frame, time) === line;
  });
}
