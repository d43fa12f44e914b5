import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runToEnd } from '../../src/core/record.ts';
import { readScenario } from '../../src/storage/fence.ts';
import { parseGraph, parseMaze } from '../../src/index.ts';
import { resolveOptions } from '../../src/solvers/options.ts';
import { SOLVERS } from '../../src/solvers/find-solver.ts';
import { unmetNeed } from '../../src/solvers/needs.ts';
import { cautionsOn, variant } from '../../src/timeline/labels.ts';
import { RunSet } from '../../src/timeline/run-set.ts';
import { phraseFor, sharedRules } from '../../src/timeline/option-labels.ts';
import { seeded } from '../support/boards.ts';
import { graphs, INCONSISTENT } from '../support/graphs.ts';
import { stateAt } from '../../src/core/state-view.ts';
import { english, inEnglish } from '../support/words.ts';

const lanesOf = (settings) => new RunSet(readScenario(settings)).lanes();
const cautionsIn = (lanes) => inEnglish(cautionsOn(lanes));
const lineFor = (settings) => inEnglish(sharedRules(lanesOf(settings))).join(' · ');
const TWO_PARTS = 'start A\nno goal\nA - B\nC - D';

test('a comparison gives an option only to the solvers that take it', () => {
  expect(lineFor({ graph: TWO_PARTS, solver: 'bfs,dfs', restart: 'true' })).toBe(
    'neighbours A to Z · restarts at unvisited nodes · BFS (marked when added)',
  );
  expect(lineFor({ graph: TWO_PARTS, solver: 'dijkstra,dfs', restart: 'true' })).toMatch(
    /· DFS \(restarts at unvisited nodes\)$/,
  );
  expect(lineFor({ maze: 'S.G', solver: 'dijkstra,astar' })).toMatch(
    /· ties: oldest first · A\* \(h: Manhattan; reopens\)$/,
  );
});

test('a walker is not said to move diagonally, nor a wall follower to try neighbours in order', () => {
  const board = { maze: 'S.\n.G', diagonal: 'true' };
  expect(lineFor({ ...board, solver: 'tremaux' })).toBe('neighbours up, right, down, left');
  expect(lineFor({ ...board, solver: 'dfs,wall-follower' })).toBe(
    'DFS (neighbours up, right, down, left, then diagonals)',
  );
});

test("a lane names an option that differs from its course's", () => {
  const lanes = lanesOf({
    maze: 'S.G',
    solver: 'astar,astar',
    convention: 'cs188/cs50',
    weight: '1/2',
  });
  expect(lanes.map((lane) => english(variant(lane, lanes)))).toEqual([
    'CS188; h × 1',
    'CS50; h × 2',
  ]);
});

test('a warning about one of two runs of a solver says which', () => {
  const board = { maze: 'S.\n.G', diagonal: 'true' };
  expect(
    cautionsIn(lanesOf({ ...board, solver: 'astar,astar', estimate: 'octile/manhattan' })),
  ).toEqual([
    expect.stringMatching(/can overestimate.* This warning is about the search “h: Manhattan”.$/),
  ]);
  expect(cautionsIn(lanesOf({ ...board, solver: 'bfs,astar', estimate: 'manhattan' }))).toEqual([
    expect.not.stringContaining('This is for'),
  ]);
});

const BOARDS = [
  parseMaze('.....\n.S#..\n..3..\n.#..G'),
  parseGraph(INCONSISTENT),
  parseGraph(TWO_PARTS),
  ...fc.sample(graphs, seeded(25)).map(({ text }) => parseGraph(text)),
];

function stepsOf(solver, board, options) {
  const run = runToEnd(solver.search(board, options), 300);
  const steps = Array.from({ length: run.now }, (_, step) => stateAt(run, step));
  return String([steps.map(({ event, node }) => [event, node]), run.outcome.expanded]);
}

test.each([
  ['mark', 'take'],
  ['goalTest', 'add'],
  ['ties', 'newest'],
  ['estimate', 'zero'],
  ['weight', 0],
  ['reopen', false],
  ['restart', true],
  ['countGoal', false],
])(
  'in every pair of solvers, %s is stated for just those whose steps it changes',
  (option, value) => {
    const options = resolveOptions({ [option]: value });
    const changed = SOLVERS.filter((solver) =>
      BOARDS.filter((board) => !unmetNeed(solver.needs, board)).some(
        (board) => stepsOf(solver, board, options) !== stepsOf(solver, board, {}),
      ),
    );
    expect(changed).not.toEqual([]);

    const board = option === 'restart' ? parseGraph(TWO_PARTS) : BOARDS[0];
    const configs = SOLVERS.filter((solver) => !unmetNeed(solver.needs, board)).map((solver) => ({
      solver,
      options,
    }));
    const lanes = new RunSet({ board, configs, budget: 50 }).lanes();
    for (const pair of lanes.flatMap((one, i) => lanes.slice(0, i).map((other) => [one, other]))) {
      const statement = inEnglish(sharedRules(pair)).find((rule) =>
        rule.includes(english(phraseFor(pair[0], option))),
      );
      const names = pair.map(({ solver }) => english(solver.shortTitle));
      const named = statement ? (/^(.*) \(/.exec(statement)?.slice(1) ?? names) : [];
      expect(named, `${names}: ${statement}`).toEqual(
        names.filter((_, i) => changed.includes(pair[i].solver)),
      );
    }
  },
);
