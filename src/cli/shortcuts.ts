import type { Outcome } from '../core/state.ts';
import { solveShortest } from '../games/fifteen/fast-ida-star.ts';
import { buildPatterns, WIDEST_WITH_PATTERNS } from '../games/fifteen/pattern-database.ts';
import { idaStar } from '../solvers/index.ts';
import type { OptionName } from '../solvers/options.ts';
import type { Solver } from '../solvers/solver.ts';
import type { Puzzle } from '../worlds/puzzle/puzzle.ts';

/** Answers a puzzle without the solver's generator: by its parity, or by the fast kernel. */
export function shortcutFor(
  puzzle: Puzzle,
  solver: Solver,
  given: readonly OptionName[],
  wantsSteps: boolean,
): { outcome: Outcome; notes: string[] } | undefined {
  const proof = puzzle.whyUnsolvable();
  if (proof)
    return {
      outcome: { result: 'unreachable', path: [], moves: 0, cost: 0, expanded: 0 },
      notes: [proof],
    };
  const suitsKernel = puzzle.width === WIDEST_WITH_PATTERNS && puzzle.height === puzzle.width;
  if (solver !== idaStar.solver || wantsSteps || !suitsKernel) return undefined;

  const { slides, nodes } = solveShortest(
    puzzle.tiles(puzzle.start),
    puzzle.goalTiles,
    buildPatterns(puzzle.goalTiles),
  );
  const moves = slides!.length;
  const ignored = given.length > 0 ? ' It takes no options: add --steps to use them.' : '';
  return {
    outcome: {
      result: 'found',
      path: puzzle.pathOf(slides!),
      moves,
      cost: moves,
      expanded: nodes,
    },
    notes: [
      `The fast kernel solved this, and its count is of the boards that it generated.${ignored}`,
    ],
  };
}
