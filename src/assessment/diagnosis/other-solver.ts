import type { Node } from '../../core/problem.ts';
import type { SolverFunction } from '../../solvers/define-solver.ts';
import { unmetNeed } from '../../solvers/needs.ts';
import type { Question } from '../question.ts';

/**
 * Whether another solver makes the same visits up to the question and then takes the guess. Its
 * rule alone does not settle this: it may hold other paths, or break a tie.
 */
export function wouldPick(
  other: SolverFunction,
  { run, options, step }: Question,
  guess: Node,
): boolean {
  if (unmetNeed(other.solver.needs, run.problem)) return false;
  const visitsSoFar = run.visits.countUpTo(step);
  let visits = 0;
  for (const { event, node } of other(run.problem, options)) {
    if (event !== 'take') continue;
    if (visits === visitsSoFar) return node === guess;
    if (node !== run.nodeAt(run.visits.get(visits++))) break;
  }
  return false;
}
