import { expect, test } from 'vitest';
import { Random } from '../../src/core/random.ts';

test('the sequence is MT19937, whose 10,000th number from its default seed is published', () => {
  const random = new Random(5489);
  expect(Array.from({ length: 10_000 }, () => random.below(2 ** 32)).at(-1)).toBe(4_123_659_995);
});
