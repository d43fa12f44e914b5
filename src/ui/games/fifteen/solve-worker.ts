import { solveShortest } from '../../../games/fifteen/kernel.ts';
import {
  buildPatterns,
  WIDEST_WITH_PATTERNS,
  type Patterns,
} from '../../../games/fifteen/patterns.ts';
import { solveQuickly } from '../../../games/fifteen/quick.ts';
import type { Solution } from '../../../games/fifteen/solution.ts';
import { solvedTiles, widthOf, type Tiles } from '../../../worlds/puzzle/tiles.ts';
import type { Report } from '../errand.svelte.ts';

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
  report({ answer: { slides: slides ?? solveQuickly(tiles), isShortest: slides !== undefined } });
};
