// The goal at which a search stopped, and the path that the program built.
import type { Node } from '../../core/problem.ts';
import type { Datum, HeapObject, Time } from '../heap-object.ts';
import { OUTSIDE } from './boards/board.ts';
import type { Walk } from './check.ts';
import type { Visit } from './follow-source.ts';
import type { ProgramIndex } from './program.ts';
import { firstVisitOf } from './sources/source.ts';
import type { Stored } from './stored.ts';
import { isObject, keysOf } from './values.ts';

export interface Result {
  readonly goal: Node | undefined;
  readonly path: readonly Node[] | undefined;
}

export function resultOf(walk: Walk, program: ProgramIndex, until: Time): Result {
  const { source, visits, order, moves, board } = walk;
  const { execution } = program;
  const wasCutOff = execution.ending.kind !== 'finished' && source.end >= execution.end - 1;
  if (wasCutOff) return { goal: undefined, path: undefined };

  const last = visits.at(-1)!;
  const visited = new Set(order);
  const isLeftOver = (node: Node): boolean => !visited.has(node);
  const stoppedEarly = order.some((node) => moves.neighbours(node).some(isLeftOver));
  const built = pathsBuilt(walk, program, until);
  const paths = built.map(({ path }) => path);
  const endsAtLast = paths.find((path) => path.at(-1) === last.node);
  if (
    !last.isExpanded &&
    order.length > 1 &&
    (stoppedEarly || endsAtLast || leftLoop(walk, program))
  )
    return { goal: last.node, path: endsAtLast };

  // A search for every path goes on after the goal, but never from it.
  const expanded = new Set(visits.flatMap(({ node, isExpanded }) => (isExpanded ? node : [])));
  const stops = order.filter((node) => !expanded.has(node) && moves.neighbours(node).length > 0);
  const [goal, another] = board.width ? stops.filter((node) => moves.standsOut(node)) : stops;
  if (goal !== undefined && another === undefined && walk.nearness > 0)
    return { goal, path: paths.find((path) => path.at(-1) === goal) };

  // It may have stopped as soon as it saw the goal.
  const onward = paths.find((path) => path.at(-2) === last.node && isLeftOver(path.at(-1)!));
  const path = stoppedEarly ? (onward ?? endsAtLast) : undefined;
  if (path) return { goal: path.at(-1), path };

  // A search that went everywhere has no goal, but the program may have built one path afterwards.
  const later = built.filter(({ isNew, path }) => isNew && String(path) !== String(order));
  const isOnly = new Set(later.map((each) => String(each.path))).size === 1;
  return { goal: undefined, path: isOnly ? later[0].path : undefined };
}

/** Whether the last visit never came to the loop over neighbours, which every expanded visit runs. */
function leftLoop({ visits, source }: Walk, { execution }: ProgramIndex): boolean {
  const linesOf = ({ time, end }: Visit): number[] =>
    execution.steps
      .slice(execution.stepAt(time), execution.stepAt(Math.min(end, source.end)) + 1)
      .map(({ line }) => line);
  const sample = visits.findLast(({ isExpanded, caller }) => isExpanded && !caller);
  if (!sample || source.kind === 'calls' || source.kind === 'walker') return false;
  const lines = linesOf(sample);
  const loop = lines.slice(1).find((line, i) => lines.includes(line, i + 2) && line !== lines[0]);
  return loop !== undefined && !linesOf(visits.at(-1)!).includes(loop);
}

interface BuiltPath {
  readonly path: Node[];
  /** It was made after the last visit, and not carried in the entries. */
  readonly isNew: boolean;
}

/** The lists that lead from the start along the board's edges: those returned first, and then those in variables. */
function pathsBuilt(walk: Walk, program: ProgramIndex, until: Time): BuiltPath[] {
  const [first, since] = [firstVisitOf(walk.source), walk.visits.at(-1)!.time];
  const isDepthFirst = ['calls', 'path', 'walker'].includes(walk.source.kind);
  const emptyUntil = ({ splices }: HeapObject): Time => (splices[0]?.time >= since ? since : 0);
  const found: [Datum | undefined, Time][] = program.execution.frames
    .filter(({ returned }) => returned >= since && returned <= until)
    .sort((one, other) => other.returned - one.returned)
    .map(({ result, returned }) => [result, returned]);
  const end = Math.min(until, program.execution.end);
  for (const { values } of program.holders)
    for (const { value } of values.filter(({ time }) => time <= end).slice(-1))
      if (isObject(value) && (lastChange(value) >= since || values.at(-1)!.time >= since))
        found.push([value, end]);

  return found.flatMap(([datum, time]) => {
    if (!isObject(datum)) return [];
    const parts = keysOf(datum, time).map((key) => datum.getAt(key, time));
    return [datum, ...parts.filter(isObject)].flatMap((list) => {
      // A list of the visited nodes may be a path by chance. Only a depth-first search grows its path so.
      const isOld =
        (isDepthFirst ? lastChange(list) : Math.max(list.born, emptyUntil(list))) < first;
      const path = isOld ? undefined : pathIn(list, time, walk);
      return path ? [{ path, isNew: list.born > since }] : [];
    });
  });
}

const lastChange = (object: HeapObject): Time => object.splices.at(-1)?.time ?? object.born;

function pathIn(
  list: HeapObject,
  time: Time,
  { board, order, moves, locator }: Walk,
): Node[] | undefined {
  const items = list.isSequence ? [...list.itemsAt(time)] : [];
  if (items.length < 2) return undefined;
  const [start] = order;
  for (const { find, isIndex } of board.locators(items[0], time)) {
    if (isIndex && !locator.isIndex) continue;
    const nodes = items.map((item) => find(item, time) ?? OUTSIDE);
    // Many programs leave a path backwards, and turn it round only to print it.
    if (nodes[0] !== start) nodes.reverse();
    const isStep = (node: Node, i: number): boolean =>
      node !== OUTSIDE && (i === 0 || board.mayMove(nodes[i - 1], node));
    const isOpen = nodes.slice(0, -1).every((node) => moves.isOpen(node));
    if (nodes[0] === start && nodes.every(isStep) && isOpen) return nodes;
  }
  return undefined;
}

/** The start of a search that begins with the costs of that node's edges already written down. */
export function startOf(
  { source, board, moves, visits }: Walk,
  { distances }: Stored,
): Node | undefined {
  const { writes = [], cost } = distances[0] ?? {};
  const given = writes.filter(({ time }) => time <= visits[0].time);
  if (source.kind !== 'table' || !cost || given.length < 2) return undefined;
  const explains = (from: Node): boolean =>
    given.every(({ node, value }) =>
      node === from
        ? value === 0
        : moves.neighbours(from).includes(node) && cost(from, node) === value,
    );
  return [...Array(board.size).keys()].find(explains);
}
