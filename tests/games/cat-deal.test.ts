import { expect, test } from 'vitest';
import { MAX_SEED } from '../../src/core/random.ts';
import { winnableDeal } from '../../src/games/cat/deal.ts';
import { winningLine } from '../../src/games/cat/hint.ts';
import { CAT_SIZES, play, startGame, statusOf } from '../../src/games/cat/rules.ts';

/** How the game ends when the hint's line is played through the rules. */
function endingOf(deal) {
  const game = startGame(deal);
  const line = winningLine(game.boards[0]) ?? [];
  const played = line.reduce((before, cell) => play(before, { type: 'block', cell }), game);
  return statusOf(played.boards.at(-1));
}

test.each(CAT_SIZES)('every deal of the usual barriers on a side of %i can be won', (size) => {
  for (const seed of [1, 2026, 31_337, 99_999, MAX_SEED])
    expect(endingOf(winnableDeal({ size, seed }))).toBe('won');
});

test('only the seed is chosen, and a seed that can be won stays', () => {
  const deal = winnableDeal({ size: 5, barriers: 5, seed: 1 });
  expect([deal.size, deal.barriers, endingOf(deal)]).toEqual([5, 5, 'won']);
  expect(winnableDeal(deal)).toEqual(deal);
});

test('with too few barriers for any win, the search ends with no deal', () => {
  expect(winnableDeal({ size: 5, barriers: 0, seed: 3 })).toBeUndefined();
});
