import { InputError } from '../../core/input-error.ts';
import type { Estimate, Node, Problem } from '../../core/problem.ts';
import { oneOf } from '../../locales/message.ts';
import { msg } from '../../locales/solvers.ts';
import { assertSuits } from '../needs.ts';
import type { ResolvedOptions } from '../options.ts';

/** The heuristics that a problem can be searched with, the most suitable first. */
export function estimatesFor(problem: Problem): Estimate[] {
  return [...new Set<Estimate>([...(problem.estimates ?? ['given']), 'zero'])];
}

export function estimateInForce(problem: Problem, { estimate }: ResolvedOptions): Estimate {
  const offered = estimatesFor(problem);
  if (estimate === 'auto') return offered[0];
  if (offered.includes(estimate)) return estimate;
  throw new InputError(msg('heuristic.notOffered', { estimate, offered: oneOf(offered) }));
}

/** A solver's h: the heuristic in force, times its weight. */
export function heuristicOf(
  id: string,
  problem: Problem,
  options: ResolvedOptions,
): (node: Node) => number {
  if (options.estimate === 'zero') return () => 0;
  assertSuits(id, ['estimate'], problem);
  const kind = estimateInForce(problem, options);
  const { weight } = options;
  if (kind === 'zero') return () => 0;

  return (node) => {
    const estimate = problem.estimate!(node, kind);
    if (estimate >= 0 && estimate < Infinity) return estimate * weight;
    throw new InputError(
      `the estimate at ${problem.name(node)} is ${estimate}. It must be a finite number, and not negative.`,
    );
  };
}
