import { InputError } from '../core/input-error.ts';
import { oneOf } from '../locales/message.ts';
import { msg } from '../locales/solvers.ts';
import * as registry from './index.ts';
import type { Solver } from './solver.ts';

export const SOLVERS: readonly Solver[] = Object.values(registry)
  .map(({ solver }): Solver => solver)
  .sort((one, other) => one.builtIn!.menuPosition! - other.builtIn!.menuPosition!);

export function findSolver(id: string): Solver {
  const solver = SOLVERS.find((each) => each.id === id);
  if (solver) return solver;
  throw new InputError(msg('solver.unknown', { id, ids: oneOf(SOLVERS.map((each) => each.id)) }));
}
