import type { Node, Problem } from '../core/problem.ts';
import { RoundsRun } from '../core/runs/rounds.ts';
import type { Search, StackState } from '../core/state.ts';
import { counted } from '../core/words.ts';
import { optionsOn, type Options } from './options.ts';
import { say, the, type Sentence } from './sentence.ts';
import { fewestMoves, withEvent, type Moment, type Solver } from './solver.ts';

/**
 * Iterative deepening: depth-first search with a limit of 0 moves, then 1, then 2, and so on.
 * It finds a route with the fewest moves. Within a round it enters a node again only at a smaller
 * depth, from which the limit lets it go further than before.
 *
 * @example record(iddfs(parseMaze('S..\nG..'))).outcome.moves // 1
 */
export function* iddfs(problem: Problem, options: Options = {}): Search<StackState> {
  const rules = optionsOn(problem, options);
  const run = new RoundsRun(problem, { solver: 'iddfs', rules }, 0);
  const { frontier: stack } = run;
  const untried: Node[][] = [];
  let metNewNode = false;

  function enter(node: Node): void {
    metNewNode ||= !run.distance.has(node);
    untried.push(stack.size < run.limit ? [...problem.neighbours(node, rules.order)] : []);
    run.push(node);
  }

  enter(problem.start);
  yield run.step('start', problem.start);

  while (true) {
    while (stack.top !== undefined) {
      const node = stack.top;
      if (problem.isGoal(node)) return yield* run.end('found', stack.toArray());

      const next = untried.at(-1)!.shift();
      if (next === undefined) {
        untried.pop();
        stack.pop();
        yield run.step('pop', stack.top ?? node, node);
      } else if ((run.distanceAt(next) ?? Infinity) <= stack.size) {
        yield run.step('skip', node, next);
      } else {
        enter(next);
        yield run.step('push', next);
      }
    }
    if (!metNewNode) return yield* run.end('unreachable');

    metNewNode = false;
    yield run.deepen(run.limit + 1);
    enter(problem.start);
    yield run.step('push', problem.start);
  }
}

const pseudocode = {
  deepen: 'for limit = 0, 1, 2, ...:',
  start: '  forget depths; push S at depth 0',
  loop: '  while the stack is not empty:',
  goal: '    if the top is G: stop, found',
  pop: '    at the limit, or all tried: pop',
  skip: '    next has a depth as low: skip it',
  push: '    else: push it, note its depth',
  none: '  if no cell was new: stop, no route',
};

function push({ state, before, limit }: Moment<StackState>): Sentence {
  const [node, depth] = [the(state.node), String(state.distance(state.node))];
  if (state.parent(state.node) === undefined)
    return say`Push the start, ${node}. This round goes at most ${counted(limit!, 'move')} deep.`;
  const earlier = before.distance(state.node);
  return earlier === undefined
    ? say`Push ${node}, at depth ${depth} of ${String(limit)}.`
    : say`Push ${node} again: depth ${depth} is less than the ${String(earlier)} that it had.`;
}

export const iddfsSolver: Solver<StackState, keyof typeof pseudocode> = {
  id: 'iddfs',
  title: 'Iterative deepening',
  shortTitle: 'IDDFS',
  needs: [],
  options: ['order', 'countGoal'],
  guarantee: 'shortest',
  needsBudget: true,
  search: iddfs,
  pseudocode: () => pseudocode,
  events: {
    start: { line: () => 'start', sentence: push },
    push: {
      line: ({ before }) => (before.event === 'deepen' ? 'start' : 'push'),
      sentence: push,
    },
    skip: {
      line: () => 'skip',
      sentence: ({ state }) =>
        say`Skip ${the(state.neighbour)}: this round has reached it at depth ${String(state.distance(state.neighbour!))}, and this way is no shorter.`,
    },
    pop: {
      line: () => 'pop',
      sentence: ({ state, limit }) =>
        state.distance(state.neighbour!) === limit
          ? say`${the(state.neighbour)} is at the limit, so its neighbours must wait for a later round. Pop it.`
          : say`${the(state.neighbour)} has no neighbour left to try. Pop it.`,
    },
    deepen: {
      line: () => 'deepen',
      sentence: ({ limit }) =>
        say`That round did not find the goal. Forget it, and raise the limit to ${String(limit)}.`,
    },
    found: {
      line: () => 'goal',
      sentence: (moment) => say`${the(moment.state.node)} is the goal. ${fewestMoves(moment)}`,
    },
    unreachable: {
      line: () => 'none',
      sentence: () =>
        say`This round reached no cell that the last had not, so a higher limit cannot help. There is no route.`,
    },
  },
  visit(moment, steps) {
    if (withEvent(steps, 'deepen').length > 0)
      return say`That round did not find the goal, so begin again. ${push(moment)}`;
    const pops = withEvent(steps, 'pop');
    if (pops.length === 0) return push(moment);
    return say`Pop ${counted(pops.length, 'cell')}, back to ${the(pops.at(-1)!.node)}. ${push(moment)}`;
  },
};
