import { solveShortest } from '../../../games/fifteen/fast-ida-star.ts';
import {
  buildPatterns,
  WIDEST_WITH_PATTERNS,
  type Patterns,
} from '../../../games/fifteen/pattern-database.ts';
import { solveByBeamSearch } from '../../../games/fifteen/beam-solver.ts';
import type { Solution } from '../../../games/fifteen/solution.ts';
import { solvedTiles, widthOf, type Tiles } from '../../../worlds/puzzle/tiles.ts';
import type { Report } from '../worker-client.svelte.ts';

/** A player would rather have a good solution now than wait longer than this for the best. */
const PATIENCE_MS = 5000;

const built: Patterns[] = [];
const report = (news: Report<Solution>): void => postMessage(news);

function shortest(tiles: Tiles): number[] | undefined {
  const width = widthOf(tiles);
  if (width > WIDEST_WITH_PATTERNS) return undefined;
  const goal = solvedTiles(width);
  built[width] ??= buildPatterns(goal, (share) => report({ doing: 'Building the tables', share }));
  const begun = performance.now();
  return solveShortest(tiles, goal, built[width], ({ limit }) => {
    const share = (performance.now() - begun) / PATIENCE_MS;
    report({ doing: `Looking for a solution in ${limit} moves`, share });
    return share < 1;
  }).slides;
}

onmessage = ({ data: tiles }: MessageEvent<Tiles>) => {
  const slides = shortest(tiles);
  report({
    answer: { slides: slides ?? solveByBeamSearch(tiles), isShortest: slides !== undefined },
  });
};
