// A set of exercises of like difficulty, from one scenario and a seed.
import { Random } from '../core/random.ts';
import { runToEnd } from '../core/record.ts';
import type { Run } from '../core/run.ts';
import type { Scenario } from '../storage/scenario.ts';
import type { Graph } from '../worlds/graph/graph.ts';
import type { Grid } from '../worlds/maze/grid.ts';
import type { Hexes } from '../worlds/hex/hexes.ts';
import type { Puzzle } from '../worlds/puzzle/puzzle.ts';
import type { World } from '../worlds/world.ts';
import { graphVariator } from './worksheet-graphs.ts';
import { mazeVariator } from './worksheet-mazes.ts';
import { namerFor } from './worksheet-names.ts';
import { hexesVariator, puzzleVariator } from './worksheet-others.ts';

export const MOST_SHEETS = 40;
/** Far more than any table holds. A run is not followed past this. */
const MOST_STEPS = 5000;
/** How far a sheet may stray from the first: this share, or so many visits or moves if that is more. */
export const BAND = { share: 0.2, visits: 2, moves: 1 };
/** Two sheets must differ at half or more of their first so many visits. */
const OPENING = 8;
/** The work, in steps, after which it stops looking for the next sheet. Time would not repeat. */
const PATIENCE = 400_000;
const STEPS_TO_MAKE_A_BOARD = 100;

/** A board, and each solver's run on it. */
export interface Exercise {
  readonly board: World;
  readonly runs: readonly Run[];
}

/** Makes a board like the one given, or fails to. */
export type Variator<W> = (like: W, random: Random) => W | undefined;

/**
 * The scenario's own board, and then others, until no more can be found. It yields undefined for each
 * board that it rejects, so that its caller can do other things in between.
 */
export function* exercises(scenario: Scenario, seed: number): Generator<Exercise | undefined> {
  const exerciseOn = (board: World): Exercise => ({
    board,
    runs: scenario.configs.map(({ solver, options }) =>
      runToEnd(solver.search(board, options), MOST_STEPS),
    ),
  });
  const first = exerciseOn(scenario.board);
  yield first;

  const random = new Random(seed);
  const vary = variatorFor(scenario) as Variator<World>;
  const kept = [{ board: first.board, openings: openingsOf(first) }];
  let work = 0;
  while (work < PATIENCE && kept.length < MOST_SHEETS) {
    const board = vary(random.pick(kept).board, random);
    const next = board && exerciseOn(board);
    work += (next?.runs ?? []).reduce((sum, run) => sum + run.now, STEPS_TO_MAKE_A_BOARD);
    const openings = next?.runs.every((run, i) => isAsHard(run, first.runs[i])) && openingsOf(next);
    if (
      next &&
      openings &&
      kept.every((old) => old.openings.every((each, i) => differ(each, openings[i])))
    ) {
      kept.push({ board: next.board, openings });
      work = 0;
      yield next;
    } else yield undefined;
  }
}

function variatorFor({
  board,
  configs,
}: Scenario): Variator<Grid> | Variator<Graph> | Variator<Hexes> | Variator<Puzzle> {
  switch (board.kind) {
    case 'maze':
      return mazeVariator(board, configs);
    case 'graph':
      return graphVariator(board, configs);
    case 'hexes':
      return hexesVariator;
    case 'puzzle':
      return puzzleVariator(board);
  }
}

function isAsHard(run: Run, model: Run): boolean {
  const isNear = (value: number, wanted: number, least: number): boolean =>
    Math.abs(value - wanted) <= Math.max(least, wanted * BAND.share);
  const [outcome, wanted] = [run.outcome!, model.outcome!];
  return (
    outcome.result === wanted.result &&
    isNear(run.visits.length, model.visits.length, BAND.visits) &&
    isNear(outcome.moves, wanted.moves, BAND.moves)
  );
}

function openingsOf({ board, runs }: Exercise): string[][] {
  return runs.map((run) => {
    const name = namerFor(board, run);
    return run.visits
      .slice(0, Math.min(OPENING, run.visits.length))
      .map((step) => name(run.nodeAt(step)));
  });
}

function differ(one: readonly string[], other: readonly string[]): boolean {
  const same = one.filter((name, i) => name === other[i]).length;
  return same * 2 <= Math.max(one.length, other.length) && one.length + other.length > 0;
}
