import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readScenario } from '../../src/storage/fence.ts';
import { changesBetween, holds, objection, withChanges } from '../../src/assessment/challenge.ts';
import { readChallenge } from '../../src/assessment/read-challenge.ts';
import { ENGLISH } from '../../src/locales/format.ts';
import { judge } from '../../src/assessment/verdict.ts';
import { RunSet } from '../../src/timeline/run-set.ts';
import { boards, fewestMovesIn, seeded } from '../support/boards.ts';

const COMPARISONS = {
  '=': (a, b) => a === b,
  '!=': (a, b) => a !== b,
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
};
const OPEN = 'S...\n....\nG...';

/** The verdict once the cells of `answer` are changed. */
function verdictOf(text) {
  const scenario = readScenario(text);
  const { conditions, edit, answer } = readChallenge(text, scenario);
  const board = withChanges(scenario.board, edit, answer);
  expect(changesBetween(scenario.board, board)).toEqual(answer.toSorted((a, b) => a - b));
  const lanes = new RunSet({ ...scenario, board }).lanes();
  const names = lanes.map((lane) => lane.solver.shortTitle);
  const { isWon, text: verdict } = judge(
    conditions,
    board,
    lanes.map((lane) => lane.outcome),
    names,
  );
  return { isWon, text: ENGLISH.textOf(verdict) };
}

test('a verdict agrees with arithmetic on the edited text, whichever side the solver is on', () => {
  const wins = new Set();
  const cases = fc.record({
    board: boards,
    picks: fc.uniqueArray(fc.nat(80), { minLength: 1, maxLength: 5 }),
    operator: fc.constantFrom(...Object.keys(COMPARISONS)),
    times: fc.constantFrom(1, 2, 1.5),
    bound: fc.nat(8),
    isMirrored: fc.boolean(),
  });
  fc.assert(
    fc.property(cases, ({ board, picks, operator, times, bound, isMirrored }) => {
      const rows = board.text.split('\n').map((row) => [...row]);
      const changed = new Set();
      for (const pick of picks) {
        const [x, y] = [pick % rows[0].length, Math.floor(pick / 9) % rows.length];
        const name = 'ABCDEFGHI'[x] + (y + 1);
        if ([board.start, ...board.goal, ...changed].includes(name)) continue;
        rows[y][x] = rows[y][x] === '#' ? '.' : '#';
        changed.add(name);
      }
      fc.pre(changed.size > 0);
      const moves = fewestMovesIn({ ...board, text: rows.map((row) => row.join('')).join('\n') });
      const sides = (term) => (isMirrored ? [bound, term] : [term, bound]);
      const { isWon } = verdictOf({
        maze: board.text,
        start: board.start,
        goal: board.goal.join('+'),
        solver: 'dfs,bfs',
        edit: 'walls',
        answer: [...changed].join('+'),
        challenge: sides(`${times} * bfs.moves`).join(` ${operator} `),
      });
      expect(isWon).toBe(moves < Infinity && COMPARISONS[operator](...sides(times * moves)));
      wins.add(`${operator} ${isWon}`);
    }),
    seeded(300),
  );
  expect(wins.size).toBe(12);
});

test.each([
  ['dfs.moves = bfs.moves', { answer: 'D1+B1+B2' }, true, 'DFS takes 2 moves and BFS takes 2.'],
  [
    'dfs.moves >= 5 * bfs.moves',
    { answer: 'C1+C2' },
    false,
    'DFS takes 4 moves and BFS takes 2. For DFS, the number of moves must be at least 10.',
  ],
  [
    'bfs.moves = 2 and 3 > bfs.visits',
    { answer: 'B1' },
    false,
    'BFS makes 4 visits. For BFS, the number of visits must be less than 3.',
  ],
  [
    'dfs.moves != 2',
    { answer: 'A2+B1' },
    false,
    'No path reaches the goal. Your maze must still have one.',
  ],
  ['bfs.result = unreachable', { answer: 'A2+B1' }, true, 'BFS finds that there is no path.'],
  [
    'bfs.result = unreachable and bfs.visits < 9',
    { answer: 'A2+B1' },
    false,
    'BFS finds that there is no path. That does not count: BFS must reach the goal.',
  ],
  [
    'bfs.cost > dijkstra.cost',
    { solver: 'bfs,dijkstra', edit: 'cost', answer: 'A2' },
    true,
    'The path costs 6 for BFS and 4 for Dijkstra.',
  ],
  ['bfs.moves = 2', { maze: 'S#G\n...', edit: 'remove', answer: 'B1' }, true, 'BFS takes 2 moves.'],
  [
    'wall-follower.result = looping',
    { solver: 'wall-follower', edit: 'goal', answer: 'B2' },
    true,
    'Wall follower walks in a cycle for ever.',
  ],
  [
    'wall-follower.result = looping',
    { solver: 'wall-follower', answer: 'A2+B3' },
    false,
    'No path reaches the goal. Your maze must still have one.',
  ],
  [
    'wall-follower.result != found',
    { solver: 'wall-follower', answer: 'D1' },
    false,
    'Wall follower finds a path. Wall follower must not find a path.',
  ],
])('%s with %j', (challenge, options, isWon, text) => {
  expect(verdictOf({ maze: OPEN, solver: 'bfs,dfs', challenge, ...options })).toEqual({
    isWon,
    text,
  });
});

test('costs that differ only by rounding are equal', () => {
  const outcomes = [0.1 + 0.2, 0.3].map((cost) => ({ result: 'found', cost }));
  const [left, right] = [0, 1].map((lane) => ({ lane, measure: 'cost', times: 1 }));
  const holding = Object.keys(COMPARISONS).filter((operator) =>
    holds({ left, operator, right }, outcomes),
  );
  expect(holding).toEqual(['=', '<=', '>=']);
});

test('a run that gave up meets no condition', () => {
  const left = { lane: 0, measure: 'result', times: 1 };
  expect(holds({ left, operator: '!=', right: 'found' }, [{ result: 'gave-up' }])).toBe(false);
});

test.each([
  ['add', 'B1 D1'],
  ['remove', 'C1'],
  ['walls', 'B1 C1 D1'],
  ['cost', 'B1'],
  ['goal', 'B1 D1'],
])('edit=%s may change %s', (edit, cells) => {
  const { board } = readScenario({ maze: 'S.#3G' });
  const allowed = [0, 1, 2, 3, 4].filter((node) => !objection(board, edit, node));
  expect(allowed.map(board.name).join(' ')).toBe(cells);
});
