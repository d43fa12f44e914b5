import type { Solver } from '../solvers/solver.ts';
import type { World } from '../worlds/world.ts';

/** A walker goes only up, right, down and left, even where the board allows diagonal moves. */
export function movesDiagonally(solver: Solver, board: World): boolean {
  return board.kind === 'maze' && board.hasDiagonals && !solver.needs.includes('compass');
}
