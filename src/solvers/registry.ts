import { InputError } from '../core/input-error.ts';
import { anyOf } from '../core/words.ts';
import { allPathsSolver } from './all-paths.ts';
import { astarSolver } from './astar.ts';
import { bfsSolver } from './bfs.ts';
import { bidirectionalSolver } from './bidirectional.ts';
import { dfsSolver } from './dfs.ts';
import { dijkstraSolver } from './dijkstra.ts';
import { greedySolver } from './greedy.ts';
import { idaStarSolver } from './ida-star.ts';
import { iddfsSolver } from './iddfs.ts';
import { leeSolver } from './lee.ts';
import type { Solver } from './solver.ts';
import { stackSearchSolver } from './stack-search.ts';
import { tremauxSolver } from './tremaux.ts';
import { wallFollowerSolver } from './wall-follower.ts';

/** Lessons, the playground, the command line and the contract tests all take their solvers from here. */
export const SOLVERS: readonly Solver[] = [
  bfsSolver,
  leeSolver,
  dfsSolver,
  wallFollowerSolver,
  tremauxSolver,
  allPathsSolver,
  stackSearchSolver,
  dijkstraSolver,
  greedySolver,
  astarSolver,
  bidirectionalSolver,
  iddfsSolver,
  idaStarSolver,
];

export function findSolver(id: string): Solver {
  const solver = SOLVERS.find((each) => each.id === id);
  if (solver) return solver;
  const ids = SOLVERS.map((each) => each.id);
  throw new InputError(`there is no solver "${id}". Choose ${anyOf(ids)}.`);
}
