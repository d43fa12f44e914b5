// Tries each possible frontier with each possible board, and keeps the readings that fit.
import type { Time } from '../heap-object.ts';
import type { Board } from './boards/board.ts';
import { findBoards } from './boards/find-boards.ts';
import { checkWalk, type Walk } from './check.ts';
import { functionOf, type ProgramIndex } from './program.ts';
import type { Hints } from './recognition.ts';
import { callSources } from './sources/calls.ts';
import { asPath, containerSources } from './sources/containers.ts';
import { choicesOf, findCursors } from './sources/cursors.ts';
import { frontiersFor } from './sources/frontiers.ts';
import { beginsVisit, firstVisitOf, type Source } from './sources/source.ts';
import { isSearch, isSure } from './verdict.ts';

/** A place in the code that has fitted no board so many times is not tried again. */
const MOST_FAILURES = 4;
/** A program with more searches than this has only its first ones listed. */
const MOST_WALKS = 500;
/** Where two readings fit as well, the frontier that says more of the program comes first. */
const KINDS: Source['kind'][] = ['calls', 'path', 'rings', 'container', 'list', 'table'];

export interface Findings {
  /** In the order of time. None overlaps another. */
  readonly walks: Walk[];
  /** Whether something came near to being a search of a board. */
  readonly hasMisfit: boolean;
}

export function findWalks(program: ProgramIndex, hints: Hints): Findings {
  /** With the place in the code that each is from. */
  const found = new Map<Walk, string>();
  const failures = new Map<string, number>();
  const rivals = new Set<Walk>();
  let hasMisfit = false;

  const between = (from: Time, to: Time): Walk[] =>
    [...found.keys()].filter(({ visits, source }) => visits[0].time <= to && from <= source.end);
  const isHinted = ({ name, objects }: Source): boolean =>
    !hints.frontier ||
    name?.split(' + ').includes(hints.frontier) ||
    objects.some((object) => program.isNamed(object, hints.frontier!));

  function attempt(place: string, time: Time, read: (board: Board, all: Board[]) => Walk[]): void {
    if (failures.get(place)! >= MOST_FAILURES || found.size >= MOST_WALKS) return;
    const all = findBoards(program, time);
    const boards = all.filter(({ object }) => !hints.board || program.isNamed(object, hints.board));
    const fitting = boards.flatMap((board) => read(board, all)).sort(byFit);
    const best = fitting.find((walk) => isSearch(walk, program, hints));
    // Where a fuller reading failed, a part of it would be a wrong picture.
    const [fullest] = fitting;
 const isPart = best && best.board !== fullest.board && best.expanded < fullest.expanded && fullest.missed > 0;
    hasMisfit ||= (!best || isPart === true) && fitting.some(({ order }) => order.length > 2);
    failures.set(place, best ? -Infinity : (failures.get(place) ?? 0) + 1);
    if (!best || isPart) return;

    const others = between(best.visits[0].time, best.source.end);
    // Two frontiers at once, as in a search from both ends. One alone would be a wrong picture too.
    const rival = others.find((other) => areRivals(best, other));
    if (rival) rivals.add(rival);
    else if (others.every((other) => byFit(best, other) < 0)) {
      for (const other of others) found.delete(other);
      found.set(best, place);
    }
  }

  const containers = containerSources(program);
  for (const source of [...callSources(program), ...containers.flatMap(asPath), ...containers]) {
    const from = firstVisitOf(source);
    const isInside = (other: Walk): boolean =>
      isSure(other) && (other.source.kind === 'calls' || source.kind === 'calls');
    if (!isHinted(source) || between(from, from).some(isInside)) continue;
    const [{ datum, time }] = source.entries;
    attempt(`${source.kind} ${functionOf(source.frame)} ${source.name}`, from, (board) =>
      board.locators(datum, time).flatMap((each) => checkWalk(source, board, each) ?? []),
    );
  }

  for (const cursor of findCursors(program)) {
    const { times, frame, place } = cursor;
    const others = between(times[0].time, times.at(-1)!.time);
    if (others.some((other) => !isDoubtful(other))) continue;
    attempt(place, times[0].time, (board, all) =>
      choicesOf(cursor, board, all, program)
        .flatMap((choices) => frontiersFor(choices, frame, board, program))
        .filter(({ source }) => isHinted(source))
        .flatMap(({ source, locator }) => checkWalk(source, board, locator) ?? []),
    );
  }

  const surePlaces = new Set([...found].flatMap(([walk, place]) => (isSure(walk) ? place : [])));
  const walks = [...found]
    .filter(([walk, place]) => !rivals.has(walk) && (hints.board || surePlaces.has(place)))
    .map(([walk]) => walk)
    .sort((one, other) => one.visits[0].time - other.visits[0].time);
  return { walks, hasMisfit: hasMisfit || rivals.size > 0 };
}

function areRivals(one: Walk, other: Walk): boolean {
  const isApart = !one.order.includes(other.order[0]) && !other.order.includes(one.order[0]);
  const haveGrown = [one, other].every((walk) => walk.expanded > 1 && walk.addedBy.some(Boolean));
  const isSameSize = one.board.size === other.board.size;
  return isApart && haveGrown && isSameSize && one.source.kind === other.source.kind;
}

/** It may be only a part of the search, such as the next ring. */
function isDoubtful(walk: Walk): boolean {
  const starts = walk.operations.findIndex(beginsVisit);
  return walk.source.kind !== 'calls' && (!isSure(walk) || starts > 1 || walk.idle > 0);
}

/** Negative if the first explains more of the program. */
function byFit(one: Walk, other: Walk): number {
  const roots = ({ nodes, addedBy }: Walk): number => nodes.filter((_, i) => !addedBy[i]).length;
  return (
    other.expanded - one.expanded ||
    one.missed - other.missed ||
    one.idle - other.idle ||
    (one.source.misplaced ?? 0) - (other.source.misplaced ?? 0) ||
    other.order.length - one.order.length ||
    (one.board === other.board ? other.nearness - one.nearness : 0) ||
    Number(other.nearness > 0) - Number(one.nearness > 0) ||
    other.moves.detail - one.moves.detail ||
    KINDS.indexOf(one.source.kind) - KINDS.indexOf(other.source.kind) ||
    roots(one) - roots(other) ||
    // A set beside a heap only says what is in it.
    Number(other.source.objects[0]?.isSequence ?? 0) -
      Number(one.source.objects[0]?.isSequence ?? 0)
  );
}
