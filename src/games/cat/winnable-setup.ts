import { MAX_SEED } from '../../core/random.ts';
import { winningLine } from './hint.ts';
import { startGame, type CatSetup } from './rules.ts';

/**
 * For each size, the width of the beam search, and the most seeds to try with a chosen number of
 * barriers. Effort is counted in seeds and not in time, so that every machine makes the same choice.
 * Each width is one that the hint also tries, so the hint wins these boards too.
 */
const EFFORT: Record<number, { width: number; seeds: number }> = {
  5: { width: 32, seeds: 1000 },
  7: { width: 2, seeds: 150 },
  9: { width: 2, seeds: 60 },
  11: { width: 2, seeds: 25 },
  13: { width: 2, seeds: 15 },
};

/**
 * The setup with the first seed, from the given one on, whose board has a known win. The usual
 * barriers always have one. A chosen number may be too few, and then it gives `undefined`.
 */
export function winnableSetup(setup: CatSetup): CatSetup | undefined {
  const { width, seeds } = EFFORT[setup.size];
  const tries = setup.barriers === undefined ? Infinity : seeds;
  for (let i = 0; i < tries; i++) {
    const candidate = { ...setup, seed: (setup.seed + i) % (MAX_SEED + 1) };
    if (winningLine(startGame(candidate).boards[0], [width])) return candidate;
  }
  return undefined;
}
