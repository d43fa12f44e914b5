// Finds the searches that a program made, by what it did and never by its names.
import { Graph } from '../../worlds/graph/graph.ts';
import { Grid } from '../../worlds/maze/grid.ts';
import type { World } from '../../worlds/world.ts';
import type { Execution } from '../execution.ts';
import type { HeapObject, Time } from '../heap-object.ts';
import { findBoards, mayBeBoard } from './boards/find-boards.ts';
import { changesOf, renumbered, withVisitTo } from './changes.ts';
import type { Walk } from './check.ts';
import { findWalks } from './find-walks.ts';
import { methodOf } from './method.ts';
import { functionOf, ProgramIndex } from './program.ts';
import { rankingsOf } from './rankings.ts';
import type { Hints, RecognisedSearch, Recognition } from './recognition.ts';
import { resultOf, startOf } from './result.ts';
import { callSources } from './sources/calls.ts';
import { firstVisitOf } from './sources/source.ts';
import { storedBy } from './stored.ts';
import { byTime } from './values.ts';
import { isPointedOut, isSure } from './verdict.ts';

const MOST_SEARCHES = 12;

/** The program's `source` only tells a queue from a stack where neither ever holds two nodes. */
export function recognise(execution: Execution, hints: Hints = {}, source = ''): Recognition {
  if (hints.isGivenOnly)
    return { doubt: 'noSearch', searches: [], choices: { board: [], frontier: [] } };
  const program = new ProgramIndex(execution, source);
  const choices = choicesIn(program);
  if (execution.steps.length === 0) return { doubt: 'noBoard', searches: [], choices };

  const { walks, hasMisfit } = findWalks(program, hints);
  const groups = joinRestarts(walks)
    .filter((group) => group.some((walk) => isSure(walk) || isPointedOut(walk, hints)))
    .slice(0, MOST_SEARCHES);
  const searches = groups.map((group, i) => {
    const next = groups[i + 1]?.[0];
    return describe(group, program, next ? firstVisitOf(next.source) : execution.end);
  });
  const list = groups.map(([{ source }], i) => ({
    method: searches[i]?.method,
    where: source.frame.name,
  }));
  if (groups.length === 0) {
    const isShaped = findBoards(program, execution.end).length > 0;
    const doubt = hasMisfit ? 'doesNotFit' : isShaped ? 'noSearch' : 'noBoard';
    return { doubt, searches: [], choices };
  }
  const chosen = searches[hints.search ?? 0] ?? searches[0];
  const search = chosen && { ...chosen, board: asGiven(chosen.board, hints) };
  return search
    ? { search, searches: list, choices }
    : { doubt: 'cannotDraw', searches: list, choices };
}

/** A search that goes wrong may never show its goal, or which cells are walls. */
function asGiven(board: World, { given }: Hints): World {
  if (given instanceof Grid && board instanceof Grid)
    return board.width === given.width && board.size === given.size ? given : board;
  const goal = given?.goals.map((node) => given.name(node))[0];
  return goal !== undefined && board instanceof Graph && board.hasName(goal)
    ? new Graph({ ...board, goals: [board.node(goal)] })
    : board;
}

/** One search may begin again: at a node that it has not reached, or at its start with a greater depth limit. */
function joinRestarts(walks: readonly Walk[]): Walk[][] {
  const groups: Walk[][] = [];
  for (const walk of walks) {
    const group = groups.at(-1) ?? [];
    const last = group.at(-1);
    const isSameCode =
      last?.board.object === walk.board.object &&
      functionOf(last.source.frame) === functionOf(walk.source.frame) &&
      last.source.frame.caller === walk.source.frame.caller;
    const isNewPart = (): boolean =>
      group.every(({ order }) => !walk.order.some((node) => order.includes(node)));
    if (isSameCode && (isNewPart() || isDeeper(last, walk))) group.push(walk);
    else groups.push([walk]);
  }
  return groups;
}

function isDeeper(before: Walk, after: Walk): boolean {
  const depthOf = ({ operations }: Walk): number => {
    let [depth, deepest] = [0, 0];
    for (const { event } of operations)
      deepest = Math.max(deepest, event === 'push' ? ++depth : --depth);
    return deepest;
  };
  const wasCutOff = before.visits.some(({ isExpanded }) => !isExpanded);
  return wasCutOff && before.order[0] === after.order[0] && depthOf(after) === depthOf(before) + 1;
}

function describe(walks: Walk[], program: ProgramIndex, until: Time): RecognisedSearch | undefined {
  let entries = 0;
  const parts = walks.map((walk) => {
    const stored = storedBy(walk, program);
    const method = methodOf(
      walk,
      stored,
      rankingsOf(walk, stored, program),
      program.textAt(firstVisitOf(walk.source)),
    );
    const changes = changesOf(walk, stored, method.ranking, entries);
    entries += changes.filter(({ event }) => event === 'add').length;
    return { walk, stored, changes, ...method };
  });
  const main = parts.find(({ method }) => method) ?? parts[0];
  const [{ source, board, moves, order }] = walks;
  const deepens = walks.length > 1 && walks[1].order[0] === order[0];
  const isOnePart = walks.length === 1 || deepens;
  const { goal, path } = isOnePart
    ? resultOf(walks.at(-1)!, program, until)
    : { goal: undefined, path: undefined };

  const visited = new Set(walks.flatMap((walk) => walk.order));
  const { cost } = main.stored.distances[0] ?? {};
  const details = {
    start: startOf(main.walk, main.stored) ?? order[0],
    goal,
    cost,
    heuristic: main.ranking?.heuristic,
    visited,
  };
  const drawn = (deepens ? walks.at(-1)!.moves : moves).draw(details);
  if (!drawn) return undefined;
  const { world, nodeFor } = drawn;
  const changes = parts
    .flatMap((part) => part.changes.map((change) => renumbered(change, nodeFor)))
    .filter(({ node, event, isDirect }) => node !== undefined && !(isDirect && event === 'add'))
    .sort(byTime);
  return {
    board: world,
    boardName: program.nameOf(board.object, source.frame) ?? board.object.type,

    method: deepens ? 'iddfs' : main.method,
    frontier: { name: source.name, takes: main.takes, isCallStack: source.kind === 'calls' },
    changes: visited.has(details.start) ? changes : withVisitTo(world.start, changes),
    visits: [...visited].map(nodeFor),
    path: path?.map(nodeFor),
  };
}

function choicesIn(program: ProgramIndex): Recognition['choices'] {
  const namesOf = (test: (object: HeapObject) => boolean): string[] => [
    ...new Set(
      [...program.names].flatMap(([o, names]) => (test(o) ? names.map(({ name }) => name) : [])),
    ),
  ];
  const recursive = callSources(program).flatMap(({ name }) => name ?? []);
  return {
    board: namesOf((object) => mayBeBoard(object, program.execution.end)),
    frontier: [
      ...new Set([...namesOf(({ kind }) => kind !== 'tuple' && kind !== 'object'), ...recursive]),
    ],
  };
}
