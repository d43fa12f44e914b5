// Sets up one of our solvers to visit as nearly as it can in the order that a program did.
import { attempt, InputError } from '../../core/input-error.ts';
import type { Node, Problem } from '../../core/problem.ts';
import type { RecognisedSearch } from '../../programs/recognise/recognition.ts';
import { estimatesFor } from '../../solvers/common/heuristic.ts';
import { fitted, type SolverConfig } from '../../solvers/config.ts';
import { SOLVERS } from '../../solvers/find-solver.ts';
import { unmetNeed } from '../../solvers/needs.ts';
import { OPTIONS, resolveOptions, type OptionName, type Options } from '../../solvers/options.ts';
import type { Solver } from '../../solvers/solver.ts';
import { definitionOf } from '../../worlds/registry.ts';

const OFFERED = ['bfs', 'dfs', 'stack-search', 'dijkstra', 'greedy', 'astar'];
const LIKELIEST = {
  oldest: 'bfs',
  newest: 'stack-search',
  lowest: 'dijkstra',
  any: 'bfs',
  path: 'dfs',
};
/** Every combination of these is tried. The others only change how a run ends, or seldom matter. */
const COMBINED: readonly OptionName[] = ['order', 'ties', 'estimate', 'mark', 'restart'];
const SINGLE: readonly OptionName[] = ['goalTest', 'reopen'];
/** Over all the combinations. */
const MOST_STEPS = 3_000_000;
const STEPS_AT_A_TIME = 32;

/** Those that can run on the program's board. */
export function comparableSolvers({ board, method }: RecognisedSearch): Solver[] {
  return SOLVERS.filter(
    ({ id, needs }) =>
      (OFFERED.includes(id) || id === method) &&
      !unmetNeed(needs.includes('estimate') ? [...needs, 'goals'] : needs, board),
  );
}

export function likeliestSolver(search: RecognisedSearch): Solver {
  const solvers = comparableSolvers(search);
  const withId = (id: string | undefined): Solver | undefined =>
    solvers.find((each) => each.id === id);
  return withId(search.method) ?? withId(LIKELIEST[search.frontier.takes]) ?? withId('bfs')!;
}

export interface Agreement {
  /** How many nodes both first visit in the same order. */
  readonly count: number;
  /** Whether our solver visits a node after those. */
  readonly goesOn: boolean;
  readonly steps: number;
}

/** Runs a solver only for as long as it agrees. A node that is visited again does not count. */
export function agreement(
  { solver, options }: SolverConfig,
  problem: Problem,
  visits: readonly Node[],
): Agreement {
  const search = solver.search(problem, options);
  const { run } = search;
  run.maxSteps = MOST_STEPS;
  const seen = new Set<Node>();
  for (let read = 0; !run.outcome;) {
    for (search.advance(STEPS_AT_A_TIME); read < run.visits.length; read++) {
      const node = run.nodeAt(run.visits.get(read));
      if (!seen.has(node) && node !== visits[seen.size])
        return { count: seen.size, goesOn: true, steps: run.now };
      seen.add(node);
    }
  }
  return { count: seen.size, goesOn: false, steps: run.now };
}

export function agreeingConfig(solver: Solver, search: RecognisedSearch): SolverConfig {
  const { board, visits } = search;
  const configOf = (options: Options): SolverConfig => ({
    solver,
    options: fitted(resolveOptions(options), board),
  });
  const perfect = visits.length + 1;
  let [best, bestScore, spent]: [Options, number, number] = [{}, -1, 0];
  function tryOut(options: Options): void {
    const result = attempt(() => agreement(configOf(options), board, visits));
    if (result instanceof InputError) return;
    spent += result.steps;
    const score = result.count + Number(result.count === visits.length && !result.goesOn);
    if (score > bestScore) [best, bestScore] = [options, score];
  }
  const variants = (options: Options, name: OptionName): Options[] =>
    solver.options.includes(name)
      ? valuesOf(name, search).map((value) => ({ ...options, [name]: value }))
      : [options];

  const combinations = COMBINED.reduceRight<Options[]>(
    (all, name) => all.flatMap((options) => variants(options, name)),
    [{}],
  );
  for (const options of combinations)
    if (bestScore < perfect && spent < MOST_STEPS) tryOut(options);
  for (const name of SINGLE) if (bestScore < perfect) variants(best, name).forEach(tryOut);
  return configOf(best);
}

/** The likeliest first. */
function valuesOf(name: OptionName, { board, changes }: RecognisedSearch): readonly unknown[] {
  if (name === 'order') {
    const { orders } = definitionOf(board);
    return orders.toSorted((one, other) => Number(other === 'listed') - Number(one === 'listed'));
  }
  if (name === 'estimate') return estimatesFor(board);
  if (name === 'restart' && !board.roots?.().length) return [false];
  if (name !== 'mark') return OPTIONS[name].values!;
  const added = changes.filter(({ event }) => event === 'add').map(({ node }) => node);
  const hasCopies = new Set(added).size < added.length;
  return hasCopies ? ['take', 'add'] : ['add', 'take'];
}
