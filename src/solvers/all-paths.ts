import { optionsOn, type Options } from './options.ts';
import type { Node, Problem } from '../core/problem.ts';
import { RoutesRun } from '../core/runs/routes.ts';
import type { Outcome, Search, StackState } from '../core/state.ts';
import { counted, numeral } from '../core/words.ts';
import { say, the, type Sentence } from './sentence.ts';
import { withEvent, type Moment, type Solver } from './solver.ts';

const MOST_ROUTES = 10_000;

/**
 * Every route that never crosses itself: depth-first search that un-marks a cell as it retreats, so
 * that other routes can use it. The time can grow exponentially, so it stops at 10,000 routes.
 *
 * @example record(allPaths(parseMaze('S..\n...\n..G'))).outcome.pathCount // 12
 */
export function* allPaths(problem: Problem, options: Options = {}): Search<StackState> {
  const { order } = optionsOn(problem, options);
  const run = new RoutesRun(problem, { solver: 'all-paths', rules: { order } });
  const { frontier: stack, routes } = run;
  // For each cell on the stack, its neighbours still to try. A route ends at a goal, so that has none.
  const untried: Node[][] = [];

  function enter(cell: Node): void {
    stack.push(cell);
    untried.push(problem.isGoal(cell) ? [] : [...problem.neighbours(cell, order)]);
  }

  enter(problem.start);
  yield run.step('start', problem.start);
  if (problem.isGoal(problem.start)) yield run.listRoute();

  while (stack.top !== undefined && routes.count < MOST_ROUTES) {
    const cell = stack.top;
    const next = untried.at(-1)!.shift();
    if (next === undefined) {
      untried.pop();
      stack.pop();
      yield run.step('pop', stack.top ?? cell, cell);
    } else if (stack.has(next)) {
      yield run.step('skip', cell, next);
    } else {
      enter(next);
      yield run.step('push', next);
      if (problem.isGoal(next)) yield run.listRoute();
    }
  }
  return yield* run.end(routes.count > 0 ? 'found' : 'unreachable');
}

const pseudocode = {
  start: 'push S and mark it',
  loop: 'while the stack is not empty:',
  next: "  look at the top's next neighbour:",
  pop: '    if none is left: un-mark, pop',
  skip: '    else if it is marked: skip it',
  push: '    else: push it and mark it',
  route: '  if that was G: list the route',
  done: 'stop, and give the shortest',
};

/** `12 routes`, or `at least 10,000 routes` from a search that was cut short. */
export function routeCount({ pathCount = 0, capped }: Outcome): string {
  return (capped ? 'at least ' : '') + counted(pathCount, 'route');
}

function goDeeper({ state }: Moment<StackState>): Sentence {
  return say`From ${the(state.parent(state.node))}, the next unmarked neighbour is ${the(state.node)}. Push it and mark it.`;
}

export const allPathsSolver: Solver<StackState, keyof typeof pseudocode> = {
  id: 'all-paths',
  title: 'All paths',
  shortTitle: 'All paths',
  needs: [],
  options: ['order'],
  guarantee: 'shortest',
  needsBudget: true,
  search: allPaths,
  pseudocode: () => pseudocode,
  events: {
    start: {
      line: () => 'start',
      sentence: ({ state }) => say`Push the start, ${the(state.node)}, and mark it.`,
    },
    push: { line: () => 'push', sentence: goDeeper },
    skip: {
      line: () => 'skip',
      sentence: ({ state }) =>
        say`Skip ${the(state.neighbour)}: it is marked, because this route already passes through it.`,
    },
    pop: {
      line: () => 'pop',
      sentence: ({ state }) =>
        say`Nothing is left to try from ${the(state.neighbour)}. Pop it and un-mark it, so that another route can use it.`,
    },
    route: {
      line: () => 'route',
      sentence: ({ state }) =>
        say`${the(state.node)} is the goal, so list the stack as a route of ${counted(state.distance(state.node)!, 'move')}. Then back up and look for more.`,
    },
    found: {
      line: () => 'done',
      sentence: ({ state: { outcome } }) =>
        outcome!.capped
          ? say`The list is full, so there are ${routeCount(outcome!)}. The shortest so far has ${counted(outcome!.moves, 'move')}.`
          : say`Every way has been tried, and that gave ${routeCount(outcome!)}. The shortest has ${counted(outcome!.moves, 'move')}.`,
    },
    unreachable: {
      line: () => 'done',
      sentence: () => say`Every way has been tried, and none reached the goal. There is no route.`,
    },
    'gave-up': {
      line: () => 'loop',
      sentence: ({ state: { outcome, index } }) =>
        outcome!.pathCount === 0
          ? say`${numeral(index)} steps have found no route. The search cannot tell yet whether there is one.`
          : say`${numeral(index)} steps show that this maze has ${routeCount(outcome!)}. The shortest so far has ${counted(outcome!.moves, 'move')}.`,
    },
  },
  visit(moment, steps) {
    const pops = withEvent(steps, 'pop');
    if (pops.length === 0) return goDeeper(moment);
    return say`Pop and un-mark ${counted(pops.length, 'cell')}, back to ${the(pops.at(-1)!.node)}. Push its next unmarked neighbour, ${the(moment.state.node)}.`;
  },
};
