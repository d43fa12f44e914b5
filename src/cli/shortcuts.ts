import type { Problem } from '../core/problem.ts';
import type { Outcome } from '../core/state.ts';
import { solveShortest } from '../games/fifteen/fast-ida-star.ts';
import { buildPatterns, WIDEST_WITH_PATTERNS } from '../games/fifteen/pattern-database.ts';
import { idaStar } from '../solvers/index.ts';
import type { Solver } from '../solvers/solver.ts';
import type { World } from '../worlds/world.ts';

const NO_PATH: Outcome = { result: 'unreachable', path: [], moves: 0, cost: 0, expanded: 0 };

/** Answers without the solver's generator: by a proof that there is no path, or by the fast IDA*. */
export function shortcutFor(
  board: World & Pick<Problem, 'whyUnsolvable'>,
  solver: Solver,
  { hasOptions, wantsSteps }: Record<'hasOptions' | 'wantsSteps', boolean>,
): { outcome: Outcome; notes: string[] } | undefined {
  const proof = board.whyUnsolvable?.();
  if (proof) return { outcome: NO_PATH, notes: [proof] };
  if (solver !== idaStar.solver || wantsSteps || !('goalTiles' in board)) return undefined;
  const { width, height, tiles, start, goalTiles } = board;
  if (width !== WIDEST_WITH_PATTERNS || height !== width) return undefined;

  const { slides, nodes } = solveShortest(tiles(start), goalTiles, buildPatterns(goalTiles));
  const [path, moves] = [board.pathOf(slides!), slides!.length];
  const note =
    'A faster IDA* that records no steps solved this. Its count is the number of boards that it generated.';
  return {
    outcome: { result: 'found', path, moves, cost: moves, expanded: nodes },
    notes: [hasOptions ? `${note} It takes no options: add --steps to use them.` : note],
  };
}
