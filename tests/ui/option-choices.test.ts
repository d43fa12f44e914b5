import { expect, test } from 'vitest';
import { readHexes } from '../../src/worlds/hex/hex-text.ts';
import { parseGraph, parseMaze, parsePuzzle } from '../../src/index.ts';
import { assertFits } from '../../src/solvers/config.ts';
import { OPTION_NAMES, parseOptions, resolveOptions } from '../../src/solvers/options.ts';
import { SOLVERS } from '../../src/solvers/find-solver.ts';
import { unmetNeed } from '../../src/solvers/needs.ts';
import { RunSet } from '../../src/timeline/run-set.ts';
import { choicesFor, uses } from '../../src/timeline/option-labels.ts';

test.each([
  ['a maze', parseMaze('S.\n.G')],
  ['a graph', parseGraph('start A\ngoal B\nA - B')],
  ['hexes', readHexes('...\n.C.\n...')],
  ['a puzzle', parsePuzzle('1 2 3\n4 5 6\n7 0 8')],
])('every choice in the Options menu is one that %s accepts', (_, board) => {
  const configs = SOLVERS.filter((solver) => !unmetNeed(solver.needs, board)).map((solver) => ({
    solver,
    options: resolveOptions({}),
  }));
  expect(configs.length).toBeGreaterThan(3);
  for (const lane of new RunSet({ board, configs, budget: 50 }).lanes()) {
    for (const option of OPTION_NAMES.filter((each) => uses(lane, each))) {
      for (const choice of choicesFor(option, [lane])) {
        const options = parseOptions({ [option]: choice });
        expect(() => assertFits({ solver: lane.solver, options }, board)).not.toThrow();
      }
    }
  }
});
