import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bfs, dfs, dijkstra, parseGraph, parseMaze, parsePuzzle, record } from '../../src/index.ts';
import '../../src/vitest/index.ts';
import { seeded } from '../support/boards.ts';
import { bellmanFord, CHEAP_DETOUR, graphs, leastCost } from '../support/graphs.ts';

const pathOf = (solver, problem) => record(solver(problem)).outcome.path;

describe.each([
  ['cells', parseMaze('S9G\n...'), 'costs 10, but an optimal path costs 4: A1, A2, B2, C2, C1.'],
  ['edges', parseGraph(CHEAP_DETOUR), 'costs 10, but an optimal path costs 6: S, A, B, G.'],
  [
    'the way to one of two goals',
    parseMaze('G9S...G'),
    'costs 10, but an optimal path costs 4: C1, D1, E1, F1, G1.',
  ],
])('with costs on %s', (_, problem, words) => {
  const [cheapest, fewest] = [dijkstra, bfs].map((solver) => pathOf(solver, problem));

  test('the shortest path has the least cost', () => {
    expect(cheapest).toBeShortestPathIn(problem);
    expect(() => expect(fewest).toBeShortestPathIn(problem)).toThrow(words);
    expect(() => expect(fewest).toBeShortestPathIn(problem)).toThrow('use toHaveFewestMovesIn');
  });

  test('another has the fewest moves', () => {
    expect(fewest).toHaveFewestMovesIn(problem);
    expect(() => expect(cheapest).toHaveFewestMovesIn(problem)).toThrow(
      /moves, but a shortest path has \d/,
    );
  });
});

test('diagonals cost more than straight moves, in whatever order they are added up', () => {
  const maze = parseMaze('S......\n.......\n.......\n......G', { diagonal: true });
  for (const names of ['A1 B2 C3 D4 E4 F4 G4', 'A1 B1 C1 D1 E2 F3 G4', 'A1 B2 C2 D3 E3 F4 G4'])
    expect(names.split(' ')).toBeShortestPathIn(maze);
  const zigzag = 'A1 B2 C1 D2 E3 F4 G4'.split(' ');
  expect(zigzag).not.toBeShortestPathIn(maze);
  expect(zigzag).toHaveFewestMovesIn(maze);
});

test('costs that differ only by rounding tie, and a small real difference is shown', () => {
  const withDirect = (cost) => parseGraph(`start S\ngoal G\nS - A 0.1\nA - G 0.2\nS - G ${cost}`);
  expect(['S', 'A', 'G']).toBeShortestPathIn(withDirect(0.3));
  expect(() => expect(['S', 'G']).toBeShortestPathIn(withDirect(0.300001))).toThrow(
    'costs 0.300001, but an optimal path costs 0.3:',
  );
});

test('a path to either of two goals that cost the same is shortest', () => {
  const maze = parseMaze('G2S..G');
  expect(['C1', 'B1', 'A1']).toBeShortestPathIn(maze);
  expect(['C1', 'D1', 'E1', 'F1']).toBeShortestPathIn(maze);
});

test('an empty path passes just when there is no path', () => {
  for (const matcher of ['toBeShortestPathIn', 'toHaveFewestMovesIn']) {
    expect([])[matcher](parseMaze('S9#G'));
    expect([])[matcher](parsePuzzle('2 1 3\n4 5 6\n7 8 _'));
    expect([]).not[matcher](parseMaze('S9.G'));
  }
});

test('both matchers agree with Bellman-Ford', () => {
  fc.assert(
    fc.property(graphs, fc.constantFrom(dfs, bfs, dijkstra), (drawn, solver) => {
      const graph = parseGraph(drawn.text);
      const { path, moves, cost } = record(solver(graph)).outcome;
      const unitMoves = drawn.moves.map((move) => ({ ...move, cost: 1 }));
      const distances = bellmanFord(unitMoves, [drawn.start]);
      const fewest = Math.min(...drawn.goals.map((goal) => distances.get(goal) ?? Infinity));
      const expectIf = (holds) => (holds || path.length === 0 ? expect(path) : expect(path).not);
      expectIf(cost < leastCost(drawn) + 1e-9).toBeShortestPathIn(graph);
      expectIf(moves === fewest).toHaveFewestMovesIn(graph);
    }),
    seeded(200),
  );
});
