import type { Score } from '../core/containers/heap.ts';
import { isCheaper } from '../core/costs.ts';
import type { Node, Problem } from '../core/problem.ts';
import { RoundsRun } from '../core/runs/rounds.ts';
import type { Search, StackState } from '../core/state.ts';
import { addition, amount, total } from '../core/words.ts';
import { findFlaw } from './estimate-flaws.ts';
import { estimator } from './estimate.ts';
import { optionsOn, type Options } from './options.ts';
import { listOf, say, the, type Sentence } from './sentence.ts';
import { costOfMove, withEvent, type Moment, type Solver } from './solver.ts';

/**
 * IDA*: depth-first search that turns back wherever f = g + h passes a limit. Each round raises the
 * limit to the lowest f that passed it. It finds a cheapest route if the estimate is never too high,
 * and needs to remember only its stack, at the price of visiting nodes many times.
 *
 * @example record(idaStar(parsePuzzle('1 2 3\n4 _ 6\n7 5 8'))).outcome.moves // 2
 */
export function* idaStar(problem: Problem, options: Options = {}): Search<StackState> {
  const rules = optionsOn(problem, options);
  const h = estimator(idaStarSolver, problem, rules);
  const run = new RoundsRun(problem, { solver: 'ida-star', rules }, h(problem.start));
  const { frontier: stack } = run;
  const untried: Node[][] = [];
  let lowestOver = Infinity;

  function enter(node: Node, g: number): void {
    run.push(node, { key: g + h(node), cost: g, estimate: h(node) });
    untried.push([...problem.neighbours(node, rules.order)]);
  }

  enter(problem.start, 0);
  yield run.step('start', problem.start);
  if (problem.whyUnsolvable?.()) return yield* run.end('unreachable');

  while (true) {
    while (stack.top !== undefined) {
      const node = stack.top;
      if (problem.isGoal(node)) return yield* run.end('found', stack.toArray());

      const next = untried.at(-1)!.shift();
      if (next === undefined) {
        untried.pop();
        stack.pop();
        yield run.step('pop', stack.top ?? node, node);
        continue;
      }
      const g = run.scoreAt(node)!.cost + costOfMove(problem, node, next);
      if (stack.has(next)) {
        yield run.step('skip', node, next);
      } else if (isCheaper(run.limit, g + h(next))) {
        lowestOver = Math.min(lowestOver, g + h(next));
        yield run.step('skip', node, next);
      } else {
        enter(next, g);
        yield run.step('push', next);
      }
    }
    if (lowestOver === Infinity) return yield* run.end('unreachable');

    yield run.deepen(lowestOver);
    lowestOver = Infinity;
    enter(problem.start, 0);
    yield run.step('push', problem.start);
  }
}

const pseudocode = {
  start: 'limit = h of S; push S',
  loop: 'repeat:',
  goal: '  if the top is G: stop, route found',
  pop: '  no neighbour left: pop the top',
  skip: '  next is on the stack: skip it',
  over: '  its g + h is over the limit: skip',
  push: '  else: push it',
  empty: '  if the stack is empty:',
  none: '    none was over: stop, no route',
  deepen: '    limit = lowest f over; push S',
};

type Step = Moment<StackState>;

const working = ({ cost, estimate }: Omit<Score, 'key'>): string =>
  `f = ${addition(cost, estimate)}`;

const isOnStack = ({ state }: Step): boolean => state.status(state.neighbour!) === 'active';

function push({ state, scoreOf, limit }: Step): Sentence {
  return state.parent(state.node) === undefined
    ? say`Push the start, ${the(state.node)}. The limit on f is ${amount(limit!)}.`
    : say`Push ${the(state.node)}: ${working(scoreOf!(state.node)!)}, within the limit of ${amount(limit!)}.`;
}

function skip(moment: Step): Sentence {
  const { state, problem, options, scoreOf, limit } = moment;
  const next = state.neighbour!;
  if (isOnStack(moment)) return say`Skip ${the(next)}: it is already on the stack.`;
  const cost = scoreOf!(state.node)!.cost + problem.cost(state.node, next);
  const estimate = estimator(idaStarSolver, problem, options)(next);
  return say`Skip ${the(next)}: ${working({ cost, estimate })}, over the limit of ${amount(limit!)}.`;
}

export const idaStarSolver: Solver<StackState, keyof typeof pseudocode, 'estimate'> = {
  id: 'ida-star',
  title: 'IDA*',
  shortTitle: 'IDA*',
  needs: ['estimate'],
  options: ['order', 'estimate', 'weight', 'countGoal'],
  guarantee: 'cheapest',
  needsBudget: true,
  ranks: 'f',
  search: idaStar,
  caution(problem, rules) {
    const flaw = findFlaw(problem, { ...rules, reopen: true });
    return flaw?.breaksPromise ? flaw.warning.replace('A*', 'IDA*') : undefined;
  },
  pseudocode: () => pseudocode,
  events: {
    start: { line: () => 'start', sentence: push },
    push: { line: ({ before }) => (before.event === 'deepen' ? 'deepen' : 'push'), sentence: push },
    skip: { line: (moment) => (isOnStack(moment) ? 'skip' : 'over'), sentence: skip },
    pop: {
      line: () => 'pop',
      sentence: ({ state }) => say`${the(state.neighbour)} has no neighbour left to try. Pop it.`,
    },
    deepen: {
      line: () => 'deepen',
      sentence: ({ limit }) =>
        say`That round did not find the goal. Raise the limit to ${amount(limit!)}, the lowest f that was over it.`,
    },
    found: {
      line: () => 'goal',
      sentence: ({ state, problem, options }) =>
        say`${the(state.node)} is the goal. The route costs ${total(state.outcome!.cost)}, ${idaStarSolver.caution!(problem, options) ? 'but there may be a cheaper one' : 'and none is cheaper'}.`,
    },
    unreachable: {
      line: () => 'none',
      sentence: ({ problem }) => [
        problem.whyUnsolvable?.() ??
          'No cell was over the limit, so a higher one cannot help. There is no route.',
      ],
    },
  },
  visit(moment, steps) {
    const { state, limit } = moment;
    if (withEvent(steps, 'deepen').length > 0)
      return say`That round failed. The lowest f over its limit was ${amount(limit!)}, so that is the new limit. Begin again at ${the(state.node)}.`;
    const over = withEvent(steps, 'skip').filter((step) => !isOnStack({ ...moment, state: step }));
    const pops = withEvent(steps, 'pop');
    return [
      over.length > 0
        ? say`Skip ${listOf(over.map((step) => step.neighbour!))}, over the limit. `
        : [],
      pops.length > 0 ? say`Pop back to ${the(pops.at(-1)!.node)}. ` : [],
      push(moment),
    ].flat();
  },
};
