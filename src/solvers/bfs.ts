import { Queue } from '../core/containers/queue.ts';
import type { Problem } from '../core/problem.ts';
import type { Search, WavefrontState } from '../core/state.ts';
import { counted } from '../core/words.ts';
import { frontierSearch } from './frontier-search.ts';
import { addLine, droppedIn, frontierCode, frontierEvents, isCopy } from './frontier-words.ts';
import type { FrontierLine } from './frontier-words.ts';
import type { Options } from './options.ts';
import { listOf, say, the } from './sentence.ts';
import { added, fewestMoves, withEvent, type Solver } from './solver.ts';

/**
 * Breadth-first search: always visit the cell that has waited longest.
 * It finds a route with the fewest moves if there is any route, and visits each cell at most once.
 *
 * @example record(bfs(parseMaze('S.#\n..G'))).outcome.moves // 3
 */
export function bfs(problem: Problem, options: Options = {}): Search<WavefrontState> {
  return frontierSearch(problem, options, 'bfs', (clock) => new Queue(clock, 'queue'));
}

export const bfsSolver: Solver<WavefrontState, FrontierLine> = {
  id: 'bfs',
  title: 'Breadth-first',
  shortTitle: 'BFS',
  needs: [],
  options: ['order', 'mark', 'goalTest', 'countGoal'],
  guarantee: 'shortest',
  search: bfs,
  pseudocode: (rules) =>
    frontierCode(rules, 'queue', {
      take: 'take from the front',
      add: addLine(rules, 'add it at the back'),
    }),
  events: {
    ...frontierEvents('queue', fewestMoves),
    start: {
      line: () => 'start',
      sentence: ({ state }) => say`Put the start, ${the(state.node)}, in the queue.`,
    },
    take: {
      line: () => 'take',
      sentence: ({ state }) => say`Take ${the(state.node)}, the cell that has waited longest.`,
    },
    add: {
      line: () => 'add',
      sentence: (moment) =>
        isCopy(moment)
          ? say`${the(moment.state.neighbour)} is waiting but not marked, so another copy joins the back of the queue.`
          : say`${the(moment.state.neighbour)} is a new neighbour of ${the(moment.state.node)}. It joins the back of the queue.`,
    },
  },
  visit({ state, options }, steps) {
    const take = say`${droppedIn(steps)}Take ${the(state.node)}, the cell that has waited longest.`;
    const fresh = added(steps);
    const kind = options.mark === 'add' ? 'new' : 'unmarked';
    if (fresh.length === 0) return say`${take} It has no ${kind} neighbours.`;
    return fresh.length === 1
      ? say`${take} Its ${kind} neighbour ${listOf(fresh)} joins the back of the queue.`
      : say`${take} Its ${kind} neighbours ${listOf(fresh)} join the back of the queue.`;
  },
  wave({ state }, steps) {
    const taken = counted(withEvent(steps, 'take').length, 'cell');
    const moves = state.distance(state.node)!;
    const take = say`Take ${taken} at ${counted(moves, 'move')} from the start.`;
    const fresh = new Set(added(steps).filter((cell) => state.distance(cell)! > moves)).size;
    if (fresh === 0) return say`${take} No new neighbour joins the queue.`;
    return say`${take} That puts ${counted(fresh, 'new cell')} in the queue, at ${counted(moves + 1, 'move')}.`;
  },
};
