import type { Node, Problem } from '../core/problem.ts';
import { StackRun } from '../core/runs/stack.ts';
import type { Search, StackState } from '../core/state.ts';
import { counted } from '../core/words.ts';
import { optionsOn, type Options, type ResolvedOptions } from './options.ts';
import { say, the, type Sentence } from './sentence.ts';
import { withEvent, type Moment, type Solver } from './solver.ts';

/**
 * Depth-first search: go on from the newest cell, and step back only at a dead end. The stack is
 * the route so far, and cells are visited in the same order as by recursion.
 * It finds a route if there is one, not always a short one, and visits each cell at most once.
 *
 * @example record(dfs(parseMaze('S..\nG..'))).outcome.moves // 5, where 1 would do
 */
export function* dfs(problem: Problem, options: Options = {}): Search<StackState> {
  const rules = optionsOn(problem, options);
  const { order, restart } = rules;
  const run = new StackRun(problem, { solver: 'dfs', rules });
  const { frontier: stack, parent, distance } = run;
  // For each cell on the stack, its neighbours still to try: what a recursive call would remember.
  const untried: Node[][] = [];

  function enter(cell: Node): void {
    distance.set(cell, stack.size);
    stack.push(cell);
    untried.push([...problem.neighbours(cell, order)]);
  }

  for (const root of [problem.start, ...((restart && problem.roots?.(order)) || [])]) {
    if (distance.has(root)) continue;
    enter(root);
    yield run.step(root === problem.start ? 'start' : 'push', root);

    while (stack.top !== undefined) {
      const cell = stack.top;
      if (problem.isGoal(cell)) return yield* run.end('found', stack.toArray());

      const next = untried.at(-1)!.shift();
      if (next === undefined) {
        untried.pop();
        stack.pop();
        yield run.step('pop', stack.top ?? cell, cell);
      } else if (distance.has(next)) {
        yield run.step('skip', cell, next);
      } else {
        parent.set(next, cell);
        enter(next);
        yield run.step('push', next);
      }
    }
  }
  return yield* run.end('unreachable');
}

type Line =
  'start' | 'loop' | 'goal' | 'next' | 'pop' | 'skip' | 'parent' | 'push' | 'again' | 'none';

const pseudocode = ({ restart }: ResolvedOptions): Partial<Record<Line, string>> => ({
  start: 'mark S, push it on the stack',
  loop: 'while the stack is not empty:',
  goal: '  if the top is G: stop, route found',
  next: "  look at the top's next neighbour:",
  pop: '    if none is left: pop the top',
  skip: '    else if it is marked: skip it',
  parent: '    else set its parent to top, and:',
  push: '      mark it, push it',
  ...(restart && { again: 'if any is unmarked: mark, push, repeat' }),
  none: 'stop, there is no route',
});

const isRoot = ({ state }: Moment<StackState>): boolean => state.parent(state.node) === undefined;

function goDeeper(moment: Moment<StackState>): Sentence {
  const { state } = moment;
  if (isRoot(moment))
    return say`The stack is empty, but ${the(state.node)} has not been seen. Begin again there.`;
  const from = the(state.parent(state.node));
  return say`From ${from}, the first new neighbour is ${the(state.node)}. Push it and go deeper.`;
}

export const dfsSolver: Solver<StackState, Line> = {
  id: 'dfs',
  title: 'Depth-first',
  shortTitle: 'DFS',
  needs: [],
  options: ['order', 'restart', 'countGoal'],
  guarantee: 'route',
  search: dfs,
  pseudocode,
  events: {
    start: {
      line: () => 'start',
      sentence: ({ state }) => say`Push the start, ${the(state.node)}, on the stack.`,
    },
    push: { line: (moment) => (isRoot(moment) ? 'again' : 'push'), sentence: goDeeper },
    skip: {
      line: () => 'skip',
      sentence: ({ state }) =>
        state.status(state.neighbour!) === 'active'
          ? say`Skip ${the(state.neighbour)}: it is already on the stack.`
          : say`Skip ${the(state.neighbour)}: it has already been visited and popped.`,
    },
    pop: {
      line: () => 'pop',
      sentence: ({ state, problem }) =>
        state.neighbour === state.node
          ? say`${state.node === problem.start ? say`The start, ${the(state.node)},` : the(state.node)} has no neighbour left to try. Pop it too.`
          : say`${the(state.neighbour)} has no neighbour left to try. Pop it and go back to ${the(state.node)}.`,
    },
    found: {
      line: () => 'goal',
      sentence: ({ state }) =>
        say`${the(state.node)} is the goal. The stack is the route: ${counted(state.outcome!.moves, 'move')}. DFS does not look for a shorter one.`,
    },
    unreachable: {
      line: () => 'none',
      sentence: () =>
        say`Every cell within reach has been popped, and the stack is empty. There is no route to the goal.`,
    },
  },
  visit(moment, steps) {
    const pops = withEvent(steps, 'pop');
    if (pops.length === 0 || isRoot(moment)) return goDeeper(moment);
    return say`${the(pops[0].neighbour)} has no new neighbour. Pop ${counted(pops.length, 'cell')}, back to ${the(pops.at(-1)!.node)}, and push ${the(moment.state.node)}.`;
  },
};
