import type { Problem } from '../core/problem.ts';
import type { StackState } from '../core/state.ts';
import { addition } from '../core/words.ts';
import { verbatim, type Message } from '../locales/message.ts';
import { codeOf, msg } from '../locales/stack-solvers.ts';
import { scoreOf } from './common/best-first.ts';
import { findFlaw } from './common/heuristic-warnings.ts';
import { priorityLayers } from './common/layers.ts';
import { listed, neighboursIn, popsIn, withEvent } from './common/steps.ts';
import { traversalResult } from './common/traversal-result.ts';
import { defineSolver } from './define-solver.ts';
import { idaStar as search } from './ida-star.ts';
import type { ResolvedOptions } from './options.ts';
import type { Moment } from './solver.ts';

const isOnStack = (state: StackState): boolean => state.status(state.neighbour!) === 'active';

function caution(problem: Problem, options: ResolvedOptions): readonly Message[] | undefined {
  const flaw = findFlaw(problem, { ...options, reopen: true }, 'IDA*');
  return flaw?.breaksPromise ? flaw.warning : undefined;
}

function push(moment: Moment): Message {
  if (moment.state.parent(moment.state.node) === undefined) return msg('idaStar.start');
  const { cost, estimate } = scoreOf(moment);
  return msg('idaStar.push', { f: addition(cost, estimate) });
}

function skip(moment: Moment<StackState>): Message {
  const { state, problem, run } = moment;
  if (isOnStack(state)) return msg('dfs.skip');
  const cost = scoreOf(moment).cost + problem.cost(state.node, state.neighbour!);
  return msg('idaStar.over', { f: addition(cost, run.settings.estimate!(state.neighbour!)) });
}

function unreachable({ problem }: Moment): Message {
  const proof = problem.whyUnsolvable?.();
  return proof ? (problem.unsolvableBecause?.() ?? verbatim(proof)) : msg('idaStar.unreachable');
}

/** IDA* finds a path of least cost, if the heuristic never overestimates. */
export const idaStar = defineSolver<StackState>({
  id: 'ida-star',
  builtIn: { menuPosition: 13, purpose: 'leastCost' },
  title: msg('idaStar.title'),
  search,
  needs: ['estimate', 'nonNegativeCosts'],
  options: ['order', 'estimate', 'weight', 'countGoal'],
  guarantee: 'cheapest',
  needsBudget: true,
  ranks: 'f',
  caution,
  layers: { ...priorityLayers('f'), limit: { role: 'counter', title: msg('layer.limit') } },
  method: msg('idaStar.method'),
  atGoal: msg('atGoal.push'),
  pseudocode: codeOf('idaStar'),
  events: {
    start: push,
    push: { line: ({ before }) => (before.event === 'deepen' ? 'again' : 'push'), sentence: push },
    skip: { line: ({ state }) => (isOnStack(state) ? 'skip' : 'over'), sentence: skip },
    pop: msg('step.pop'),
    deepen: msg('idaStar.deepen'),
    found: {
      line: 'goal',
      sentence: ({ problem, options }) => [
        msg('step.isGoal'),
        msg(caution(problem, options) ? 'idaStar.mayMiss' : 'step.leastCost'),
      ],
    },
    unreachable: { line: 'none', sentence: unreachable },
    done: { line: 'none', sentence: traversalResult(msg('idaStar.title'), { repeats: true }) },
  },
  visit(moment, steps) {
    if (withEvent(steps, 'deepen').length > 0) return msg('idaStar.newRound');
    const over = neighboursIn(
      steps.filter((step) => step.event === 'skip' && !isOnStack(step)),
      'skip',
    );
    const pops = popsIn(steps);
    return [
      ...(over.length > 0 ? [msg('idaStar.skipped', listed(over))] : []),
      ...(pops ? [msg('idaStar.backtrack', pops)] : []),
      push(moment),
    ];
  },
});
