import { settle, type Options } from './options.ts';
import type { Node, Problem } from '../core/problem.ts';
import { StackRun } from '../core/runs/stack.ts';
import type { Search, StackState } from '../core/state.ts';
import { counted } from '../core/words.ts';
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
  const { order, countGoal } = settle(options);
  const run = new StackRun(problem, { countGoal });
  const { frontier: stack, parent, distance } = run;
  // For each cell on the stack, its neighbours still to try: what a recursive call would remember.
  const untried: Node[][] = [];

  function enter(cell: Node): void {
    distance.set(cell, stack.size);
    stack.push(cell);
    untried.push([...problem.neighbours(cell, order)]);
  }

  enter(problem.start);
  yield run.step('start', problem.start);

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
  return yield* run.end('unreachable');
}

const pseudocode = {
  start: 'push S on the stack',
  loop: 'while the stack is not empty:',
  goal: '  if the top is G: stop, route found',
  next: "  look at the top's next neighbour:",
  pop: '    if none is left: pop the top',
  skip: '    else if it has been seen: skip it',
  push: '    else: push it',
  none: 'stop, there is no route',
};

function goDeeper({ state }: Moment<StackState>): Sentence {
  const from = the(state.parent(state.node));
  return say`From ${from}, the first new neighbour is ${the(state.node)}. Push it and go deeper.`;
}

export const dfsSolver: Solver<StackState, keyof typeof pseudocode> = {
  id: 'dfs',
  title: 'Depth-first',
  shortTitle: 'DFS',
  needs: [],
  options: ['order', 'countGoal'],
  guarantee: 'route',
  search: dfs,
  pseudocode: () => pseudocode,
  events: {
    start: {
      line: () => 'start',
      sentence: ({ state }) => say`Push the start, ${the(state.node)}, on the stack.`,
    },
    push: { line: () => 'push', sentence: goDeeper },
    skip: {
      line: () => 'skip',
      sentence: ({ state }) =>
        state.status(state.neighbour!) === 'active'
          ? say`Skip ${the(state.neighbour)}: it is already on the stack.`
          : say`Skip ${the(state.neighbour)}: it has already been visited and popped.`,
    },
    pop: {
      line: () => 'pop',
      sentence: ({ state }) =>
        state.neighbour === state.node
          ? say`The start, ${the(state.node)}, has no neighbour left to try. Pop it too.`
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
    if (pops.length === 0) return goDeeper(moment);
    return say`${the(pops[0].neighbour)} has no new neighbour. Pop ${counted(pops.length, 'cell')}, back to ${the(pops.at(-1)!.node)}, and push ${the(moment.state.node)}.`;
  },
};
