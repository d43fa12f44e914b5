import { otherHand, sideOf, turn, type Direction, type Side } from '../core/direction.ts';
import { resolveOptions, type Options, type ResolvedOptions } from './options.ts';
import type { Problem } from '../core/problem.ts';
import { WalkerRun } from '../core/runs/walker.ts';
import type { Search, WalkerState } from '../core/state.ts';
import { counted } from '../core/words.ts';
import { firstHeading, handOnWall, sidesToTry } from './bearings.ts';
import { say, the, type Sentence } from './sentence.ts';
import { assertSuits, type Moment, type Solver } from './solver.ts';

/**
 * The wall follower: keep one hand on the wall and walk. It reaches a goal that lies along the wall
 * it touches, and walks in a loop otherwise. The walker itself remembers nothing; `stood` is there
 * only so that the run can end.
 *
 * @example record(wallFollower(parseMaze('S.#\n..G'), { hand: 'left' })).outcome.moves // 3
 */
export function* wallFollower(problem: Problem, options: Options = {}): Search<WalkerState> {
  const rules = resolveOptions(options);
  const { hand, order } = rules;
  const run = new WalkerRun(problem, { solver: 'wall-follower', rules: { hand, order } });
  assertSuits(wallFollowerSolver, problem);
  const { compass } = problem;
  const stood = new Set<string>();

  let cell = problem.start;
  let heading = firstHeading(compass, cell, rules);
  yield run.arrive(cell, heading);

  walk: while (!problem.isGoal(cell)) {
    if (stood.has(`${cell} ${heading}`)) return yield* run.end('looping');
    stood.add(`${cell} ${heading}`);

    for (const side of sidesToTry(handOnWall(compass, cell, heading, hand), hand)) {
      const direction = turn(heading, side);
      const next = compass.step(cell, direction);
      if (next === undefined) {
        yield run.blocked(direction);
      } else {
        [cell, heading] = [next, direction];
        yield run.arrive(cell, heading);
        continue walk;
      }
    }
    return yield* run.end('unreachable');
  }
  return yield* run.end('found', run.routeTo(cell));
}

type Line =
  'start' | 'loop' | 'goal' | 'again' | 'seek' | 'hand' | 'ahead' | 'other' | 'back' | 'none';

function pseudocode({ hand }: ResolvedOptions): Record<Line, string> {
  const other = otherHand(hand);
  return {
    start: `stand on S, ${hand} hand out`,
    loop: 'repeat:',
    goal: '  if this is G: stop, route found',
    again: '  if cell and heading repeat: stop',
    seek: '  if no wall met yet: walk to one',
    hand: `  else if ${hand} is open: go ${hand}`,
    ahead: '  else if ahead is open: go ahead',
    other: `  else if ${other} is open: go ${other}`,
    back: '  else if back is open: go back',
    none: '  else: stop, walled in',
  };
}

const PLACE: Record<Side, string> = {
  ahead: 'ahead',
  left: 'on its left',
  right: 'on its right',
  back: 'behind',
};

const ACTION: Record<Side, string> = {
  ahead: 'goes straight on',
  left: 'turns left and moves',
  right: 'turns right and moves',
  back: 'turns round and moves',
};

/** The side that this step tried, and whether the walker had a wall to follow at the time. */
function attempt(moment: Moment<WalkerState>): { side: Side; onWall: boolean } {
  const { state, before, problem, options } = moment;
  const tried: Direction = state.wall ?? state.heading;
  return {
    side: sideOf(before.heading, tried),
    onWall: handOnWall(problem.compass!, before.node, before.heading, options.hand),
  };
}

function lineOfAttempt(moment: Moment<WalkerState>): Line {
  const { side, onWall } = attempt(moment);
  if (!onWall) return 'seek';
  if (side === 'ahead' || side === 'back') return side;
  return side === moment.options.hand ? 'hand' : 'other';
}

function explainMove(moment: Moment<WalkerState>): Sentence {
  const { side, onWall } = attempt(moment);
  const { hand } = moment.options;
  const at = say`At ${the(moment.before.node)}`;
  const move = say`${ACTION[side]} to ${the(moment.state.node)}`;
  if (!onWall && side === 'ahead')
    return say`${at} the walker has no wall to hold yet, so it ${move}.`;
  if (!onWall) return say`${at} it meets a wall. To put its ${hand} hand on it, it ${move}.`;
  if (side === hand) return say`${at} the way is open ${PLACE[hand]}, so the walker ${move}.`;
  if (side === 'ahead')
    return say`${at} there is a wall ${PLACE[hand]} and none ahead, so it ${move}.`;
  if (side === 'back') return say`${at} there are walls on three sides, so the walker ${move}.`;
  return say`${at} there are walls ${PLACE[hand]} and ahead, so it ${move}.`;
}

export const wallFollowerSolver: Solver<WalkerState, Line, 'compass'> = {
  id: 'wall-follower',
  title: 'Wall follower',
  shortTitle: 'Wall follower',
  needs: ['compass'],
  options: ['hand', 'order'],
  guarantee: 'none',
  search: wallFollower,
  pseudocode,
  events: {
    start: {
      line: () => 'start',
      sentence: ({ state, options }) =>
        say`The walker stands on the start, ${the(state.node)}, and holds out its ${options.hand} hand.`,
    },
    blocked: {
      line: lineOfAttempt,
      sentence: (moment) =>
        say`At ${the(moment.state.node)}, the walker feels a wall ${PLACE[attempt(moment).side]}.`,
    },
    move: { line: lineOfAttempt, sentence: explainMove },
    found: {
      line: () => 'goal',
      sentence: ({ state }) =>
        say`The walker stands on ${the(state.node)}, the goal, after ${counted(state.outcome!.moves, 'move')}.`,
    },
    looping: {
      line: () => 'again',
      sentence: ({ state }) =>
        say`It has stood on ${the(state.node)} facing this way before, so it loops for ever. It cannot tell if there is a route.`,
    },
    unreachable: {
      line: () => 'none',
      sentence: () =>
        say`Walls are on all four sides, so the walker cannot move. There is no route.`,
    },
  },
};
