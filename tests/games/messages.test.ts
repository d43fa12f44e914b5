import { expect, test } from 'vitest';
import { t } from '../../src/locales/games.ts';

test.each([
  ['mouseGame.timeLeft', { seconds: 3600 }, '3600.0 seconds left'],
  ['game.moves', { count: 1200 }, '1,200 moves'],
  ['fifteenGame.bestTime', { minutes: 61, seconds: 5 }, 'best time: 61:05'],
  [
    'mouseGame.position',
    { cell: 'A1', count: 0, exits: '' },
    'The mouse is at A1. It cannot move.',
  ],
  [
    'fifteenGame.label',
    { size: 4, isTyped: false, seed: 20261, moves: 1, isSolved: false },
    '4 × 4, seed 20261: 1 move',
  ],
])('%s formats its own numbers', (id, values, text) => {
  expect(t(id, values)).toBe(text);
});
