// The fifteen puzzle's own solvers, which record no steps. The puzzle must have a solution.
import type { Outcome } from '../core/state.ts';
import { counted } from '../core/words.ts';
import { solveByBeamSearch } from '../games/fifteen/beam-solver.ts';
import { solveShortest } from '../games/fifteen/fast-ida-star.ts';
import { buildPatterns, WIDEST_WITH_PATTERNS } from '../games/fifteen/pattern-database.ts';
import type { Puzzle } from '../worlds/puzzle/puzzle.ts';
import type { Report } from './progress.ts';

const VISITS_BETWEEN_REPORTS = 10_000;

export function suitsFastIdaStar({ width, height }: Puzzle): boolean {
  return width === WIDEST_WITH_PATTERNS && height === width;
}

/** It has no outcome if it reaches `maxNodes`. No path is shorter than `lowerBound`. */
export function byFastIdaStar(
  puzzle: Puzzle,
  report: Report,
  maxNodes = Infinity,
): { outcome?: Outcome; lowerBound: number } {
  const { tiles, start, goalTiles } = puzzle;
  const patterns = buildPatterns(goalTiles, (share) =>
    report(`IDA*: building its pattern databases, ${Math.floor(100 * share)}%`),
  );
  const { slides, nodes, limit } = solveShortest(tiles(start), goalTiles, patterns, (effort) => {
    report(`IDA*: trying paths of ${effort.limit} moves, ${counted(effort.nodes, 'board')} so far`);
    return effort.nodes < maxNodes;
  });
  return { outcome: slides && outcomeOf(puzzle, slides, nodes), lowerBound: limit };
}

export function byBeamSearch(puzzle: Puzzle, report: Report): Outcome {
  let visits = 0;
  const slides = solveByBeamSearch(puzzle.tiles(puzzle.start), {
    width: puzzle.width,
    goal: puzzle.goalTiles,
    onVisit() {
      if (visits++ % VISITS_BETWEEN_REPORTS === 0)
        report(`Beam search: ${counted(visits - 1, 'visit')} so far`);
    },
  });
  return outcomeOf(puzzle, slides, visits);
}

function outcomeOf(puzzle: Puzzle, slides: readonly number[], expanded: number): Outcome {
  const moves = slides.length;
  return { result: 'found', path: puzzle.pathOf(slides), moves, cost: moves, expanded };
}
