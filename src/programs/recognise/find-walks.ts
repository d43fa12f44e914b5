// Tries each possible frontier with each possible board, and keeps the readings that fit.
import type { Frame } from '../execution.ts';
import type { Time } from '../heap-object.ts';
import type { Board } from './boards/board.ts';
import { findBoards } from './boards/find-boards.ts';
import type { Walk } from './check.ts';
import { walkFromStart } from './outside-start.ts';
import { functionOf, type ProgramIndex } from './program.ts';
import type { Hints } from './recognition.ts';
import { callSources } from './sources/calls.ts';
import { asPath, containerSources } from './sources/containers.ts';
import { choicesOf, findCursors } from './sources/cursors.ts';
import { frontiersFor } from './sources/frontiers.ts';
import { firstVisitOf, type Source } from './sources/source.ts';
import { areRivals, byFit, couldImprove, isDoubtful, withoutMirrors } from './compare-walks.ts';
import { isPointedOut, isSearch, isSure } from './verdict.ts';
import { walkerSources } from './walker.ts';

/** A place in the code that has fitted no board so many times is not tried again. */
const MOST_FAILURES = 4;
/** A search of one or two nodes counts as this much of a failure. */
const SMALL_FAILURE = 0.2;
/** Only the best fits are looked at closely. */
const MOST_JUDGED = 12;
/** Once a search has been found, cursors are tried for about so many of their values in all. */
const CURSOR_BUDGET = 4000;
/** A program with more searches than this has only its first ones listed. */
const MOST_WALKS = 500;
/** In a longer program, the first reading that fits is kept. */
const MOST_STEPS = 200_000;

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
    const fitting = boards.flatMap((board) => withoutMirrors(read(board, all))).sort(byFit);
    const best = fitting.slice(0, MOST_JUDGED).find((walk) => isSearch(walk, program, hints));
    // Where a fuller reading failed, a part of it would be a wrong picture.
    const isFuller = (walk: Walk): boolean =>
      walk.missed > 0 && walk.expanded > best!.expanded && walk.order.length > best!.order.length;
    const isPart = best && best.order.length > 1 && fitting.some(isFuller);
    hasMisfit ||= (!best || isPart === true) && fitting.some(({ order }) => order.length > 2);
    const failure = best ? (isSure(best) ? -Infinity : SMALL_FAILURE) : 1;
    failures.set(place, (failures.get(place) ?? 0) + failure);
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
  const sources = [
    ...callSources(program),
    ...containers.flatMap(asPath),
    ...containers,
    ...walkerSources(program),
  ];
  for (const source of sources) {
    const from = firstVisitOf(source);
    const isInside = (other: Walk): boolean =>
      isSure(other) &&
      (other.source.kind === 'calls' || source.kind === 'calls' || source.kind === 'walker');
    if (
      !isHinted(source) ||
      between(from, source.kind === 'walker' ? source.end : from).some(isInside)
    )
      continue;
    const [{ datum, time }] = source.entries;
    attempt(`${source.kind} ${functionOf(source.frame)} ${source.name}`, from, (board) =>
      board
        .locators(datum, time)
        .flatMap((each) => walkFromStart(source, board, each, program) ?? []),
    );
  }

  const isDone = program.execution.steps.length > MOST_STEPS && found.size > 0;
  const isSettled = (walk: Walk): boolean => rivals.has(walk) || !isDoubtful(walk);
  const mayRunSearch = ({ called, returned }: Frame): boolean =>
    ![...found.keys()].some(
      (walk) => isSure(walk) && walk.visits[0].time < called && returned <= walk.source.end,
    );
  let budget = CURSOR_BUDGET;
  for (const cursor of isDone ? [] : findCursors(program, mayRunSearch)) {
    const { times, frame, place } = cursor;
    const others = between(times[0].time, times.at(-1)!.time);
    // A search marks something as it goes.
    if (
      others.some(isSettled) ||
      program.changedBetween(times[0].time, times.at(-1)!.time).length === 0
    )
      continue;
    if (budget < 0) break;
    if ([...found.keys()].some(isSure)) budget -= times.length + 50;
    attempt(place, times[0].time, (board, all) =>
      choicesOf(cursor, board, all, program)
        .filter((choices) => others.every((other) => couldImprove(choices, other)))
        .flatMap((choices) => frontiersFor(choices, frame, board, program))
        .filter(({ source }) => isHinted(source))
        .flatMap(({ source, locator }) => walkFromStart(source, board, locator, program) ?? []),
    );
  }

  const surePlaces = new Set([...found].flatMap(([walk, place]) => (isSure(walk) ? place : [])));
  const walks = [...found]
    .filter(
      ([walk, place]) => !rivals.has(walk) && (isPointedOut(walk, hints) || surePlaces.has(place)),
    )
    .map(([walk]) => walk)
    .sort((one, other) => one.visits[0].time - other.visits[0].time);
  return { walks, hasMisfit: hasMisfit || rivals.size > 0 };
}
