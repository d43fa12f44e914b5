import { expect, test } from 'vitest';
import { MAX_SEED } from '../../src/core/random.ts';
import { winnableSetup } from '../../src/games/cat/winnable-setup.ts';
import { winningLine } from '../../src/games/cat/hint.ts';
import { CAT_SIZES, play, startGame, statusOf } from '../../src/games/cat/rules.ts';

/** How the game ends when the hint's line is played through the rules. */
function endingOf(setup) {
  const game = startGame(setup);
  const line = winningLine(game.boards[0]) ?? [];
  const played = line.reduce((before, cell) => play(before, { type: 'block', cell }), game);
  return statusOf(played.boards.at(-1));
}

test.each(CAT_SIZES)('every setup of the usual barriers on a side of %i can be won', (size) => {
  for (const seed of [1, 2026, 31_337, 99_999, MAX_SEED])
    expect(endingOf(winnableSetup({ size, seed }))).toBe('won');
});

test('only the seed is chosen, and a seed that can be won stays', () => {
  const setup = winnableSetup({ size: 5, barriers: 5, seed: 1 });
  expect([setup.size, setup.barriers, endingOf(setup)]).toEqual([5, 5, 'won']);
  expect(winnableSetup(setup)).toEqual(setup);
});

test('with too few barriers for any win, the search ends with no setup', () => {
  expect(winnableSetup({ size: 5, barriers: 0, seed: 3 })).toBeUndefined();
});
