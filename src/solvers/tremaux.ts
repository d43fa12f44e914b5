import { turn, type Direction } from '../core/direction.ts';
import { resolveOptions, type Options } from './options.ts';
import { directionsIn, type Problem } from '../core/problem.ts';
import { WalkerRun } from '../core/runs/walker.ts';
import type { Search, WalkerState } from '../core/state.ts';
import { counted } from '../core/words.ts';
import { firstHeading } from './bearings.ts';
import { say, the, type Sentence } from './sentence.ts';
import { assertSuits, type Moment, type Solver } from './solver.ts';

/**
 * Trémaux's rule: chalk every passage that you walk, and never take one that has two marks. It finds
 * a goal if there is a route, loops or not, and walks no passage more than twice.
 *
 * @example record(tremaux(parseMaze('S.#\n..G'))).outcome.moves // 3
 */
export function* tremaux(problem: Problem, options: Options = {}): Search<WalkerState> {
  const rules = resolveOptions(options);
  const run = new WalkerRun(problem, { solver: 'tremaux', rules: { order: rules.order } });
  const chalk = run.markEdges('chalk');
  assertSuits(tremauxSolver, problem);
  const { compass } = problem;

  let cell = problem.start;
  let heading = firstHeading(compass, cell, { ...rules, hand: 'right' });
  yield run.arrive(cell, heading);

  while (!problem.isGoal(cell)) {
    const exits = directionsIn(rules.order).filter((way) => compass.step(cell, way) !== undefined);
    const marksOn = (way: Direction): number => chalk.count(cell, compass.step(cell, way)!);
    const exitWith = (marks: number): Direction | undefined =>
      exits.find((way) => marksOn(way) === marks);

    const back = turn(heading, 'back');
    const hasOldChalk = exits.some((way) => way !== back && marksOn(way) > 0);
    const way = hasOldChalk && marksOn(back) === 1 ? back : (exitWith(0) ?? exitWith(1));
    if (way === undefined) return yield* run.end('unreachable');

    const next = compass.step(cell, way)!;
    chalk.mark(cell, next);
    [cell, heading] = [next, way];
    yield run.arrive(cell, heading);
  }
  return yield* run.end('found', run.routeTo(cell));
}

const pseudocode = {
  start: 'stand on S with your chalk',
  loop: 'repeat, marking each passage taken:',
  goal: '  if this is G: stop, route found',
  closed: '  if a new passage led to old chalk:',
  turn: '    turn round and go back',
  fresh: '  else take a passage with no mark',
  retreat: '  or else the one with one mark',
  none: '  or else stop, there is no route',
};

type Choice = 'turn' | 'fresh' | 'retreat';

function choiceMade({ state, before, edges }: Moment<WalkerState>): Choice {
  if (edges!.count(before.node, state.node, state.index) === 1) return 'fresh';
  return before.parent(before.node) === state.node ? 'retreat' : 'turn';
}

function explainMove(moment: Moment<WalkerState>): Sentence {
  const [from, to] = [the(moment.before.node), the(moment.state.node)];
  switch (choiceMade(moment)) {
    case 'fresh':
      return say`At ${from} the passage to ${to} has no chalk. The walker takes it, and marks it once.`;
    case 'turn':
      return say`A new passage has led to ${from}, which already had chalk. Go back to ${to}, with a second mark.`;
    case 'retreat':
      return say`At ${from} no passage is new. Go back to ${to} by the one with one mark, and give it a second.`;
  }
}

export const tremauxSolver: Solver<WalkerState, keyof typeof pseudocode, 'compass'> = {
  id: 'tremaux',
  title: 'Trémaux',
  shortTitle: 'Trémaux',
  needs: ['compass'],
  options: ['order'],
  guarantee: 'route',
  search: tremaux,
  pseudocode: () => pseudocode,
  events: {
    start: {
      line: () => 'start',
      sentence: ({ state }) =>
        say`The walker stands on the start, ${the(state.node)}, with a piece of chalk.`,
    },
    move: { line: choiceMade, sentence: explainMove },
    found: {
      line: () => 'goal',
      sentence: ({ state }) =>
        say`The walker is on the goal after ${counted(state.outcome!.moves, 'move')}. The passages with one mark form a route from the start.`,
    },
    unreachable: {
      line: () => 'none',
      sentence: () =>
        say`The walker is on the start, and no passage is left without two marks. There is no route.`,
    },
  },
};
