import { solveShortest } from '../../../games/fifteen/fast-ida-star.ts';
import { buildPatterns, WIDEST_WITH_PATTERNS } from '../../../games/fifteen/pattern-database.ts';
import type { Patterns } from '../../../games/fifteen/pattern-database.ts';
import { solveByBeamSearch } from '../../../games/fifteen/beam-solver.ts';
import type { Solution } from '../../../games/fifteen/solution.ts';
import { solvedTiles, widthOf, type Tiles } from '../../../worlds/puzzle/tiles.ts';
import type { Report } from '../worker-client.svelte.ts';

/** A player would rather have a good solution now than wait longer than this for the best. */
const TIME_LIMIT_MS = 5000;

const patternsByWidth: Patterns[] = [];
const report = (data: Report<Solution>): void => postMessage(data);

function shortest(tiles: Tiles): number[] | undefined {
  const width = widthOf(tiles);
  if (width > WIDEST_WITH_PATTERNS) return undefined;
  const goal = solvedTiles(width);
  patternsByWidth[width] ??= buildPatterns(goal, (share) =>
    report({ stage: 'buildingTables', share }),
  );
  const begun = performance.now();
  return solveShortest(tiles, goal, patternsByWidth[width], ({ limit }) => {
    const share = (performance.now() - begun) / TIME_LIMIT_MS;
    report({ stage: 'searching', limit, share });
    return share < 1;
  }).slides;
}

onmessage = ({ data: tiles }: MessageEvent<Tiles>) => {
  const slides = shortest(tiles);
  report({
    answer: { slides: slides ?? solveByBeamSearch(tiles), isShortest: slides !== undefined },
  });
};
