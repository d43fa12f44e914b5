import { InputError } from '../core/input-error.ts';
import type { Estimate, Node, Problem } from '../core/problem.ts';
import { anyOf } from '../core/words.ts';
import type { ResolvedOptions } from './options.ts';
import { assertSuits } from './solver.ts';

const NEEDS: Partial<Record<Estimate, string>> = {
  given: 'estimates written in',
  misplaced: 'a sliding puzzle',
};

/** The kinds of estimate that a problem can be searched with, the most suitable first. */
export function estimatesFor(problem: Problem): Estimate[] {
  return [...new Set<Estimate>([...(problem.estimates ?? ['given']), 'zero'])];
}

export function estimateInForce(problem: Problem, { estimate }: ResolvedOptions): Estimate {
  const offered = estimatesFor(problem);
  if (estimate === 'auto') return offered[0];
  if (offered.includes(estimate)) return estimate;
  const need = NEEDS[estimate] ?? 'a position for every node';
  throw new InputError(`the ${estimate} estimate needs ${need}. Use ${anyOf(offered)} here.`);
}

/** A solver's h: the estimate in force, times its weight. */
export function estimator(
  solver: { readonly id: string },
  problem: Problem,
  rules: ResolvedOptions,
): (node: Node) => number {
  if (rules.estimate === 'zero') return () => 0;
  assertSuits({ id: solver.id, needs: ['estimate'] }, problem);
  const kind = estimateInForce(problem, rules);
  if (kind === 'zero') return () => 0;

  return (node) => {
    const estimate = problem.estimate(node, kind);
    if (estimate >= 0 && estimate < Infinity) return estimate * rules.weight;
    throw new InputError(
      `the estimate at ${problem.name(node)} is ${estimate}. It must be a finite number, and not negative.`,
    );
  };
}
