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
import { firstVisitOf, type Source } from './sources/source.ts';
import { isSearch } from './verdict.ts';

/** A place in the code that has fitted no board so many times is not tried again. */
const MOST_FAILURES = 4;
const MOST_WALKS = 200;

export interface Findings {
  /** In the order of time. None overlaps another. */
  readonly walks: Walk[];
  /** Whether something was shaped like a board, and whether some search came near to fitting one. */
  readonly hasBoard: boolean;
  readonly hasMisfit: boolean;
}

export function findWalks(program: ProgramIndex, hints: Hints): Findings {
  const walks: Walk[] = [];
  const failures = new Map<string, number>();
  let [hasBoard, hasMisfit] = [false, false];
  const during = (time: Time): Walk | undefined =>
    walks.find(({ source }) => firstVisitOf(source) <= time && time <= source.end);
  const isHinted = ({ name, objects }: Source): boolean =>
    !hints.frontier ||
    name?.split(' + ').includes(hints.frontier) ||
    objects.some((object) => program.isNamed(object, hints.frontier!));

  function attempt(place: string, time: Time, read: (board: Board) => Walk[]): Walk | undefined {
    if (failures.get(place)! >= MOST_FAILURES || walks.length >= MOST_WALKS) return undefined;
    const all = findBoards(program, time);
    const boards = all.filter(({ object }) => !hints.board || program.isNamed(object, hints.board));
    const fitting = boards.flatMap(read).sort(byFit);
    const best = fitting.find((walk) => isSearch(walk, program, hints));
    hasBoard ||= all.length > 0;
    hasMisfit ||= !best && fitting.some(({ order }) => order.length > 2);
    failures.set(place, best ? -Infinity : (failures.get(place) ?? 0) + 1);
    return best;
  }
  const walksOf = (source: Source, board: Board): Walk[] => {
    const [{ datum, time }] = source.entries;
    return board.locators(datum, time).flatMap((each) => checkWalk(source, board, each) ?? []);
  };

  const containers = containerSources(program);
  const sources = [...callSources(program), ...containers, ...containers.flatMap(asPath)];
  const rivals = new Set<Walk>();
  for (const source of sources.filter(isHinted)) {
    const from = firstVisitOf(source);
    const other = during(from) ?? during(source.end);
    if (other && (other.source.kind !== 'container' || source.kind !== 'container')) continue;
    const place = `${source.kind} ${functionOf(source.frame)} ${program.stepAt(from).line}`;
    const walk = attempt(place, from, (board) => walksOf(source, board));
    if (!walk) continue;
    if (!other) walks.push(walk);
    // Two frontiers at once, as in a search from both ends. One alone would be a wrong picture.
    else if (walk.order[0] !== other.order[0]) rivals.add(other);
    else if (byFit(walk, other) < 0) walks[walks.indexOf(other)] = walk;
  }

  for (const cursor of findCursors(program)) {
    const { times, frame, place } = cursor;
    const [from, to] = [times[0].time, times.at(-1)!.time];
    const other = walks.find(({ source }) => firstVisitOf(source) <= to && from <= source.end);
    if (other && (other.order.length > 2 || other.source.kind === 'calls')) continue;
    const walk = attempt(place, from, (board) =>
      choicesOf(cursor, board, program)
        .flatMap((choices) => frontiersFor(choices, frame, board, program))
        .filter(({ source }) => isHinted(source))
        .flatMap(({ source, locator }) => checkWalk(source, board, locator) ?? []),
    );
    if (walk && !other) walks.push(walk);
    else if (walk && byFit(walk, other!) < 0) walks[walks.indexOf(other!)] = walk;
  }
  const kept = walks.filter((walk) => !rivals.has(walk));
  kept.sort((one, other) => firstVisitOf(one.source) - firstVisitOf(other.source));
  return { walks: kept, hasBoard, hasMisfit: hasMisfit || rivals.size > 0 };
}

/** Negative if the first explains more of the program. */
function byFit(one: Walk, other: Walk): number {
  return (
    other.order.length - one.order.length ||
    one.missed - other.missed ||
    Math.sign(Math.round((other.nearness - one.nearness) * 1000)) *
      Number(one.board === other.board) ||
    Number(other.nearness > 0) - Number(one.nearness > 0) ||
    other.moves.detail - one.moves.detail ||
    rankOf(one.source) - rankOf(other.source)
  );
}

/** A set of seen nodes is filled just as a queue is, but never loses one. */
function rankOf({ kind, objects }: Source): number {
  if (kind === 'table') return 4;
  const shrinks = objects.some(
    ({ splices, writes }) =>
      splices.some(({ removed }) => removed.length > 0) ||
      writes.some((w) => w.value === undefined),
  );
  return Number(!shrinks && objects.length === 1) * 2 + Number(!objects[0]?.isSequence);
}
