// Sets up one of our solvers to visit as nearly as it can in the order that a program did.
import { attempt, InputError } from '../../core/input-error.ts';
import type { RecognisedSearch } from '../../programs/recognise/recognition.ts';
import { estimatesFor } from '../../solvers/common/heuristic.ts';
import { fitted, type SolverConfig } from '../../solvers/config.ts';
import { OPTIONS, resolveOptions, type OptionName, type Options } from '../../solvers/options.ts';
import type { Solver } from '../../solvers/solver.ts';
import { definitionOf } from '../../worlds/registry.ts';
import { agreement, agreesWhenGuided, MOST_STEPS, visitsFromStart } from './agreement.ts';
import { isWalker, sameWalker } from './comparable-solvers.ts';

/** What makes it the search that it is, what only breaks its ties, and what seldom shows before its end. */
const RULES: readonly OptionName[] = ['estimate', 'mark', 'restart'];
const TIES: readonly OptionName[] = ['order', 'ties'];
const LAST: readonly OptionName[] = ['goalTest', 'reopen'];

export function agreeingConfig(solver: Solver, search: RecognisedSearch): SolverConfig {
  if (isWalker(search)) return sameWalker(search)!;
  const [{ board }, visits] = [search, visitsFromStart(search)];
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
  const variants = (from: readonly Options[], name: OptionName): readonly Options[] =>
    solver.options.includes(name)
      ? from.flatMap((options) =>
          valuesOf(name, search).map((value) => ({ ...options, [name]: value })),
        )
      : from;

  // Other rules may agree for longer by chance, and then differ in more than ties.
  const all = RULES.reduce(variants, [{}]);
  const fitting = all.filter(
    (options) => attempt(() => agreesWhenGuided(configOf(options), board, visits)) === true,
  );
  for (const options of TIES.reduce(variants, fitting.length > 0 ? fitting : all))
    if (bestScore < perfect && spent < MOST_STEPS) tryOut(options);
  for (const name of LAST) if (bestScore < perfect) variants([best], name).forEach(tryOut);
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
