import { Queue } from '../core/containers/queue.ts';
import { optionsOn, type Options } from './options.ts';
import type { Node, Order, Problem } from '../core/problem.ts';
import { WavefrontRun } from '../core/runs/wavefront.ts';
import type { Search, WavefrontState } from '../core/state.ts';
import { counted } from '../core/words.ts';
import { listOf, say, the } from './sentence.ts';
import { added, assertSuits, fewestMoves, type Solver } from './solver.ts';

type Numbers = (cell: Node) => number | undefined;

/**
 * Lee's numbered wave: write 0 on the start, 1 around that, 2 around those, until the goal has a
 * number. The numbers alone then lead home, by a route with the fewest moves.
 *
 * @example record(lee(parseMaze('S.#\n..G'))).outcome.moves // 3
 */
export function* lee(problem: Problem, options: Options = {}): Search<WavefrontState> {
  const { order } = optionsOn(problem, options);
  const run = new WavefrontRun(problem, (clock) => new Queue(clock, 'wave'), {
    solver: 'lee',
    rules: { order },
  });
  const { frontier: wave, distance: number } = run;
  assertSuits(leeSolver, problem);

  number.set(problem.start, 0);
  wave.add(problem.start);
  yield run.step('start', problem.start);
  if (problem.isGoal(problem.start)) return yield* run.end('found', [problem.start]);

  while (wave.size > 0) {
    const cell = wave.take();
    yield run.step('take', cell);

    for (const next of problem.neighbours(cell, order)) {
      if (number.has(next)) {
        yield run.step('skip', cell, next);
      } else {
        number.set(next, number.get(cell) + 1);
        wave.add(next);
        yield run.step('add', cell, next);
        if (problem.isGoal(next)) return yield* walkHome(run, next, order);
      }
    }
  }
  return yield* run.end('unreachable');
}

function* walkHome(run: WavefrontRun, goal: Node, order: Order): Search<WavefrontState> {
  const numberOn: Numbers = (cell) => run.distance.at(cell, run.now);
  run.trail.push(goal);
  for (const cell of downhill(run.problem, goal, numberOn, order)) {
    run.trail.push(cell);
    yield run.step('back', cell);
  }
  return yield* run.end('found', run.trail.itemsAt(run.now).reverse());
}

/** The cells from here to the start, each numbered one less than the last. */
function* downhill(problem: Problem, from: Node, numberOn: Numbers, order: Order): Generator<Node> {
  let cell = from;
  for (let wanted = numberOn(from)! - 1; wanted >= 0; wanted--) {
    cell = problem.predecessors!(cell, order).find((other) => numberOn(other) === wanted)!;
    yield cell;
  }
}

const pseudocode = {
  start: 'write 0 on S',
  ring: 'for n = 0, 1, 2, ... until G has a number:',
  none: '  if no cell has n: stop, no route',
  take: '  for each cell that has n:',
  each: '    for each neighbour of cell:',
  skip: '      if it has a number: skip it',
  add: '      else: write n + 1 on it',
  back: 'from G, step down the numbers to 0',
  goal: 'stop, route found',
};

const numberOf = (state: WavefrontState, cell: Node | undefined): string =>
  String(state.distance(cell!));

const stopAtGoal = (problem: Problem, numbered: Node[]): string =>
  problem.isGoal(numbered.at(-1)!) ? ' The goal has its number, so the wave stops.' : '';

export const leeSolver: Solver<WavefrontState, keyof typeof pseudocode, 'predecessors'> = {
  id: 'lee',
  title: 'The wave',
  shortTitle: 'Wave',
  needs: ['predecessors'],
  options: ['order'],
  guarantee: 'shortest',
  byNumber: true,
  search: lee,
  pseudocode: () => pseudocode,
  events: {
    start: {
      line: () => 'start',
      sentence: ({ state }) => say`Write 0 on the start, ${the(state.node)}.`,
    },
    take: {
      line: () => 'take',
      sentence: ({ state }) =>
        say`Take ${the(state.node)}, which has ${numberOf(state, state.node)}, and look around it.`,
    },
    add: {
      line: () => 'add',
      sentence: ({ state, problem }) =>
        problem.isGoal(state.neighbour!)
          ? say`Write ${numberOf(state, state.neighbour)} on ${the(state.neighbour)}. That is the goal, so the wave stops.`
          : say`${the(state.neighbour)} has no number yet. Write ${numberOf(state, state.neighbour)} on it.`,
    },
    skip: {
      line: () => 'skip',
      sentence: ({ state }) =>
        say`Skip ${the(state.neighbour)}: it already has ${numberOf(state, state.neighbour)}.`,
    },
    back: {
      line: () => 'back',
      sentence: ({ state }) =>
        say`Walk back to ${the(state.node)}. It has ${numberOf(state, state.node)}, one less than the cell before.`,
    },
    found: {
      line: () => 'goal',
      sentence: (moment) => say`The numbers lead from the goal down to 0. ${fewestMoves(moment)}`,
    },
    unreachable: {
      line: () => 'none',
      sentence: () =>
        say`Every cell within reach has a number, and the goal has none. There is no route.`,
    },
  },
  visit({ state, problem }, steps) {
    const take = say`Take ${the(state.node)}, which has ${numberOf(state, state.node)}.`;
    const fresh = added(steps);
    if (fresh.length === 0) return say`${take} It has no neighbour without a number.`;
    return say`${take} Write ${numberOf(state, fresh[0])} on ${listOf(fresh)}.${stopAtGoal(problem, fresh)}`;
  },
  wave({ state, problem }, steps) {
    const ring = numberOf(state, state.node);
    const isWhole = state.frontier.every((cell) => numberOf(state, cell) !== ring);
    const look = isWhole ? say`Look around each ${ring}.` : say`Begin to look around the ${ring}s.`;
    const fresh = added(steps);
    if (fresh.length === 0) return say`${look} No neighbour is without a number.`;
    const cells = fresh.length <= 4 ? listOf(fresh) : counted(fresh.length, 'cell');
    return say`${look} Write ${numberOf(state, fresh[0])} on ${cells}.${stopAtGoal(problem, fresh)}`;
  },
  routeTo: ({ state, problem, options }, node) =>
    [node, ...downhill(problem, node, (cell) => state.distance(cell), options.order)].reverse(),
};
