import type { State } from '../../core/state.ts';
import { defineSolver, type SolverFunction } from '../define-solver.ts';
import type { SolverDefinition } from '../solver.ts';
import { checkDefinition, checkedSteps } from './check-definition.ts';

/** Makes a generator and its definition into a solver, and names any mistake in either. */
export function defineOwnSolver<S extends State = State>(
  definition: SolverDefinition<S>,
): SolverFunction<S> {
  checkDefinition(definition as SolverDefinition);
  return defineSolver(definition, (steps, run) => checkedSteps(steps, run, definition.layers));
}
