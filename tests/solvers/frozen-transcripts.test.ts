import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as library from '../../src/index.ts';

const FROZEN = JSON.parse(readFileSync('tests/solvers/fixtures/transcripts.json', 'utf8'));
const OPTIONS = [
  {},
  { mark: 'take', ties: 'nearest' },
  { goalTest: 'add', hand: 'left' },
  { convention: 'cs188' },
];

// Links hold step numbers, so the steps that a solver takes must never change.
test.each(Object.keys(FROZEN))('%s takes the steps that it always has', (name) => {
  const { randomMaze, record, transcript } = library;
  const hash = createHash('sha256');
  for (let seed = 0; seed < 24; seed++) {
    const maze = randomMaze(
      seed,
      seed % 3 ? { width: 6, height: 5 } : { carver: 'prim', loops: 3 },
    );
    hash.update(transcript(record(library[name](maze, OPTIONS[seed % 4]), { maxSteps: 500 })));
  }
  expect(hash.digest('hex').slice(0, 16)).toBe(FROZEN[name]);
});
