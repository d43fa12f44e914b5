import type { Node, Problem } from '../core/problem.ts';
import { TwoWayRun } from '../core/runs/two-way.ts';
import type { Search, WavefrontState } from '../core/state.ts';
import { optionsOn, type Options } from './options.ts';
import { listOf, say, the, type Sentence } from './sentence.ts';
import { added, assertSuits, fewestMoves, type Moment, type Solver } from './solver.ts';

/**
 * Bidirectional BFS: one wave spreads from the start and one back from the goals, until they touch.
 * It finds a route with the fewest moves, because the waves take turns a whole ring at a time.
 * Turns of a single node would let them touch first along a longer route.
 *
 * @example record(bidirectional(parseMaze('S.#\n..G'))).outcome.moves // 3
 */
export function* bidirectional(problem: Problem, options: Options = {}): Search<WavefrontState> {
  const { order } = optionsOn(problem, options);
  const run = new TwoWayRun(problem, { solver: 'bidirectional', rules: { order } });
  const [forward, backward] = run.lines;
  assertSuits(bidirectionalSolver, problem);
  const joined = (near: Node, far: Node): Node[] => [
    ...run.routeTo(near),
    ...run.routeTo(far).reverse(),
  ];

  forward.add(problem.start);
  for (const goal of problem.goals) backward.add(goal);
  yield run.step('start', problem.start);
  if (problem.isGoal(problem.start)) return yield* run.found(problem.start);

  let [wave, other] = [forward, backward];
  while (wave.size > 0 && other.size > 0) {
    for (let leftInRing = wave.size; leftInRing > 0; leftInRing--) {
      const node = wave.take();
      yield run.step('take', node);

      const around =
        wave === forward ? problem.neighbours(node, order) : problem.predecessors(node, order);
      for (const next of around) {
        if (other.hasSeen(next)) {
          yield run.step('meet', node, next);
          return yield* run.end(
            'found',
            wave === forward ? joined(node, next) : joined(next, node),
          );
        } else if (wave.hasSeen(next)) {
          yield run.step('skip', node, next);
        } else {
          wave.add(next);
          yield run.step('add', node, next);
        }
      }
    }
    [wave, other] = [other, wave];
  }
  return yield* run.end('unreachable');
}

const pseudocode = {
  start: 'mark S and G, each in its own queue',
  loop: 'while neither is empty, in turns:',
  take: '  for each cell now in this queue:',
  each: '    take it; for each neighbour:',
  meet: '      if the other wave marked it: stop',
  skip: '      else if it is marked: skip it',
  parent: '      else set its parent to cell, and:',
  add: '        mark it, add it at the back',
  none: 'stop, there is no route',
};

/** Which end the node's wave came from. */
function endOf({ state, problem }: Moment<WavefrontState>): string {
  let root = state.node;
  while (state.parent(root) !== undefined) root = state.parent(root)!;
  return root === problem.start ? 'the start' : 'the goal';
}

const take = (moment: Moment<WavefrontState>): Sentence =>
  say`Take ${the(moment.state.node)}, in the wave from ${endOf(moment)}.`;

const meet = ({ state }: Moment<WavefrontState>): Sentence =>
  say`The other wave has already reached ${the(state.neighbour)}, so the two meet there.`;

export const bidirectionalSolver: Solver<
  WavefrontState,
  keyof typeof pseudocode,
  'goals' | 'predecessors'
> = {
  id: 'bidirectional',
  title: 'Bidirectional',
  shortTitle: 'Bidirectional',
  needs: ['goals', 'predecessors'],
  options: ['order'],
  guarantee: 'shortest',
  search: bidirectional,
  pseudocode: () => pseudocode,
  events: {
    start: {
      line: () => 'start',
      sentence: ({ state }) =>
        say`Put the start, ${the(state.node)}, in one queue, and the goal in the other.`,
    },
    take: { line: () => 'take', sentence: take },
    add: {
      line: () => 'add',
      sentence: (moment) =>
        say`${the(moment.state.neighbour)} is new. It joins the queue from ${endOf(moment)}.`,
    },
    skip: {
      line: () => 'skip',
      sentence: ({ state }) => say`Skip ${the(state.neighbour)}: this wave has already reached it.`,
    },
    meet: { line: () => 'meet', sentence: meet },
    found: {
      line: () => 'meet',
      sentence: (moment) => say`Join the two halves. ${fewestMoves(moment)}`,
    },
    unreachable: {
      line: () => 'none',
      sentence: () => say`One wave has run out without meeting the other. There is no route.`,
    },
  },
  visit(moment, steps) {
    if (moment.state.event === 'meet') return say`${take(moment)} ${meet(moment)}`;
    const fresh = added(steps);
    if (fresh.length === 0) return say`${take(moment)} It has no new neighbours.`;
    return say`${take(moment)} ${listOf(fresh)} join${fresh.length === 1 ? 's' : ''} that queue.`;
  },
};
