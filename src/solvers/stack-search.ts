import { Pile } from '../core/containers/pile.ts';
import type { Problem } from '../core/problem.ts';
import type { Search, WavefrontState } from '../core/state.ts';
import { frontierSearch } from './frontier-search.ts';
import { addLine, droppedIn, frontierCode, frontierEvents, isCopy } from './frontier-words.ts';
import type { FrontierLine } from './frontier-words.ts';
import type { Options } from './options.ts';
import { listOf, say, the } from './sentence.ts';
import { added, measureOf, type Solver } from './solver.ts';

/**
 * Breadth-first search with a stack in place of its queue. Marking on pop, it visits cells as DFS
 * does with the neighbour order reversed. Marking on push, it is not a depth-first search at all.
 * It finds a route if there is one, not always a short one, and visits each cell at most once.
 *
 * @example record(stackSearch(parseMaze('S..\nG..'), { mark: 'take' })).outcome.moves // 1
 */
export function stackSearch(problem: Problem, options: Options = {}): Search<WavefrontState> {
  return frontierSearch(problem, options, 'stack-search', (clock) => new Pile(clock, 'stack'));
}

export const stackSearchSolver: Solver<WavefrontState, FrontierLine> = {
  id: 'stack-search',
  title: 'Stack search',
  shortTitle: 'Stack search',
  needs: [],
  options: ['order', 'mark', 'goalTest', 'countGoal'],
  guarantee: 'route',
  search: stackSearch,
  pseudocode: (rules) =>
    frontierCode(rules, 'stack', {
      take: 'pop the top',
      add: addLine(rules, 'push it'),
    }),
  events: {
    ...frontierEvents(
      'stack',
      ({ state }) => `The route ${measureOf(state.outcome!)}. No shorter one is looked for.`,
    ),
    start: {
      line: () => 'start',
      sentence: ({ state }) => say`Push the start, ${the(state.node)}, on the stack.`,
    },
    take: {
      line: () => 'take',
      sentence: ({ state }) => say`Pop ${the(state.node)}, the newest cell on the stack.`,
    },
    add: {
      line: () => 'add',
      sentence: (moment) =>
        isCopy(moment)
          ? say`${the(moment.state.neighbour)} is waiting but not marked, so push another copy on top.`
          : say`${the(moment.state.neighbour)} is a new neighbour of ${the(moment.state.node)}. Push it on the stack.`,
    },
  },
  visit({ state, options }, steps) {
    const take = say`${droppedIn(steps)}Pop ${the(state.node)}, the newest cell on the stack.`;
    const fresh = added(steps);
    const kind = options.mark === 'add' ? 'new' : 'unmarked';
    if (fresh.length === 0) return say`${take} It has no ${kind} neighbours.`;
    return say`${take} Push its ${kind} neighbour${fresh.length === 1 ? '' : 's'} ${listOf(fresh)}.`;
  },
};
