import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ENGLISH } from '../../src/locales/format.ts';
import { astar, bfs, dijkstra, greedy, idaStar, parseGraph, parseMaze } from '../../src/index.ts';
import { record, transcript } from '../../src/index.ts';
import { cautionsFor } from '../../src/solvers/config.ts';
import { resolveOptions } from '../../src/solvers/options.ts';
import { findSolver } from '../../src/solvers/find-solver.ts';
import { boards, seededSample } from '../support/boards.ts';
import { bellmanFord, CHEAP_DETOUR, graphs, INCONSISTENT, leastCost } from '../support/graphs.ts';

const lines = (states) => transcript(states).split('\n');
const taken = (states) => [...states].filter(({ event }) => event === 'take');
const names = (states) => taken(states).map((state) => state.toJSON().node);
const harmless = fc.record({
  mark: fc.constantFrom('add', 'take'),
  ties: fc.constantFrom('oldest', 'newest', 'nearest', 'name'),
});

test('Dijkstra lowers the key of a waiting node, and stops only when the goal is taken', () => {
  expect(lines(dijkstra(parseGraph(CHEAP_DETOUR)))).toEqual([
    'start S | frontier: S=0',
    'take S | frontier:',
    'add A | frontier: A=2',
    'add G | frontier: A=2 G=10',
    'take A | frontier: G=10',
    'add B | frontier: B=4 G=10',
    'take B | frontier: G=10',
    'improve G | frontier: G=6',
    'take G | frontier:',
    'found G | route: S A B G',
  ]);
});

test('stopping when the goal is added misses the cheaper route', () => {
  expect(record(dijkstra(parseGraph(CHEAP_DETOUR), { goalTest: 'add' })).outcome.cost).toBe(10);
});

test('marking when taken leaves the more expensive copy waiting, and drops it in its turn', () => {
  const graph = parseGraph(`${CHEAP_DETOUR.replace('goal G', 'goal Z')}\nG -> Z 9`);
  expect(lines(dijkstra(graph, { mark: 'take' })).slice(7)).toEqual([
    'improve G | frontier: G=6 G=10',
    'take G | frontier: G=10',
    'add Z | frontier: G=10 Z=15',
    'drop G | frontier: Z=15',
    'take Z | frontier:',
    'found Z | route: S A B G Z',
  ]);
});

test('A* reopens a visited node when it finds a cheaper route', () => {
  const graph = parseGraph(INCONSISTENT);
  expect(lines(astar(graph)).slice(6)).toEqual([
    'take C | frontier: A=6',
    'add G | frontier: A=6 G=8',
    'take A | frontier: G=8',
    'improve C | frontier: C=3 G=8',
    'take C | frontier: G=8',
    'improve G | frontier: G=6',
    'take G | frontier:',
    'found G | route: S A C G',
  ]);
  const { path, cost } = record(astar(graph, { reopen: false })).outcome;
  expect([path.map(graph.name).join(''), cost]).toEqual(['SBCG', 8]);
});

test('greedy search goes by the estimate alone', () => {
  expect(names(greedy(parseMaze('S9G\n...')))).toEqual(['A1', 'B1', 'C1']);
});

test.each([
  ['oldest', 'SCABG'],
  ['newest', 'SBACG'],
  ['nearest', 'SACBG'],
  ['name', 'SABCG'],
])('ties go to the %s', (ties, order) => {
  const graph = parseGraph(
    'start S\ngoal G\nS - C 2\nS - A 3\nS - B 1\nS - G 9\nC estimate=1\nB estimate=2',
  );
  expect(names(astar(graph, { ties, order: 'listed' })).join('')).toBe(order);
});

test('costs that differ only by rounding are a tie', () => {
  const graph = parseGraph('start S\ngoal G\nS -> A 0.1\nS -> B 0.3\nA -> G 0.2\nB -> G 0');
  expect(transcript(dijkstra(graph))).not.toContain('improve');
});

test('a negative cost in a problem of your own is refused by name', () => {
  const graph = parseGraph(CHEAP_DETOUR);
  const problem = { ...graph, neighbours: (node) => graph.neighbours(node), cost: () => -1 };
  expect(() => record(dijkstra(problem))).toThrow('the move from S to A costs -1');
});

describe('against Bellman-Ford', () => {
  test.each([dijkstra, astar, idaStar])('%o finds the least cost on a graph', (search) => {
    fc.assert(
      fc.property(graphs, harmless, (model, options) => {
        const { result, cost } = record(search(parseGraph(model.text), options)).outcome;
        if (model.goals.length === 0) expect(result).toBe('done');
        else if (leastCost(model) === Infinity) expect(result).toBe('unreachable');
        else expect([result, cost]).toEqual(['found', expect.closeTo(leastCost(model), 9)]);
      }),
      seededSample(1000),
    );
  });

  test('Dijkstra takes each node once, cheapest first, at its true cost', () => {
    fc.assert(
      fc.property(graphs, harmless, (model, options) => {
        const graph = parseGraph(model.text);
        const truth = bellmanFord(model.moves, [model.start]);
        const visits = taken(dijkstra(graph, options));
        expect(new Set(visits.map(({ node }) => node)).size).toBe(visits.length);
        visits.reduce((before, state) => {
          expect(state.distance(state.node)).toBeCloseTo(truth.get(graph.name(state.node)), 9);
          expect(state.distance(state.node)).toBeGreaterThan(before - 1e-9);
          return state.distance(state.node);
        }, 0);
      }),
      seededSample(300),
    );
  });

  /** The moves of a board, read from its text: a diagonal needs both cells beside it open. */
  function movesOn(text, diagonal) {
    const rows = text.split('\n');
    const isOpen = (x, y) => (rows[y]?.[x] ?? '#') !== '#';
    const name = (x, y) => String.fromCharCode(65 + x) + (y + 1);
    const offsets = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => [dx, dy]));
    return rows.flatMap((row, y) =>
      [...row].flatMap((_, x) =>
        offsets
          .filter(([dx, dy]) => (dx || dy) && (diagonal || !dx || !dy))
          .filter(([dx, dy]) => isOpen(x + dx, y + dy) && isOpen(x + dx, y) && isOpen(x, y + dy))
          .map(([dx, dy]) => ({
            from: name(x, y),
            to: name(x + dx, y + dy),
            cost: Math.hypot(dx, dy) * (Number(rows[y + dy][x + dx]) || 1),
          })),
      ),
    );
  }

  test.each([dijkstra, astar])('%o finds the least cost over terrain and diagonals', (search) => {
    const terrains = fc.array(fc.constantFrom(...'...259'), { minLength: 7, maxLength: 13 });
    fc.assert(
      fc.property(boards, terrains, fc.boolean(), harmless, (board, rolls, diagonal, options) => {
        const text = board.text.replace(/\./g, (_, i) => rolls[i % rolls.length]);
        fc.pre(text.includes('.'));
        const least = leastCost({ moves: movesOn(text, diagonal), ...board, goals: board.goal });
        const maze = parseMaze(text, { start: board.start, goal: board.goal, diagonal });
        const { result, cost } = record(search(maze, options)).outcome;
        if (least === Infinity) expect(result).toBe('unreachable');
        else expect([result, cost]).toEqual(['found', expect.closeTo(least, 9)]);
      }),
      seededSample(400),
    );
  });
});

test('the frontier is listed in the order that it is taken', () => {
  fc.assert(
    fc.property(
      graphs,
      harmless,
      fc.constantFrom(dijkstra, greedy, astar),
      (model, how, search) => {
        const states = [...search(parseGraph(model.text), how)];
        states.forEach((state, i) => {
          if (state.event === 'take' || state.event === 'drop')
            expect([state.node, ...state.frontier]).toEqual(states[i - 1].frontier);
        });
      },
    ),
    seededSample(400),
  );
});

test('where moves cost the same, Dijkstra visits as BFS does, and so does A* with no estimate', () => {
  fc.assert(
    fc.property(boards, (board) => {
      const maze = parseMaze(board.text, board);
      expect(names(dijkstra(maze))).toEqual(names(bfs(maze)));
      expect(names(astar(maze, { estimate: 'zero' }))).toEqual(names(bfs(maze)));
    }),
    seededSample(),
  );
});

describe('the estimate', () => {
  const open = (diagonal) => parseMaze('S....\n.....\n.....\n....G', { diagonal });
  const cautions = (board, options = {}) =>
    ENGLISH.textOf(
      cautionsFor({ solver: findSolver('astar'), options: resolveOptions(options) }, board).flat(),
    );

  test.each([
    [false, {}, 7],
    [true, {}, 1 + 3 * Math.SQRT2],
    [true, { estimate: 'manhattan' }, 7],
    [false, { estimate: 'euclidean' }, 5],
    [false, { estimate: 'euclidean', weight: 1.5 }, 7.5],
    [false, { estimate: 'zero' }, 0],
  ])('with diagonals %s and %j starts at %d', (diagonal, options, estimate) => {
    expect(record(astar(open(diagonal), options)).at(0).priorities[0]).toBeCloseTo(estimate, 12);
  });

  test('draws a caution on a maze exactly when it can overestimate', () => {
    expect(cautions(open(false)) + cautions(open(true))).toBe('');
    expect(cautions(open(true), { estimate: 'euclidean' })).toBe('');
    expect(cautions(open(true), { estimate: 'manhattan' })).toMatch(/diagonal .* can overestimate/);
    expect(cautions(open(false), { weight: 2 })).toMatch(/weight of 2 .* can overestimate/);
  });

  test('draws a caution on a graph that names the place', () => {
    expect(cautions(parseGraph(`${CHEAP_DETOUR}\nB estimate=3`))).toContain(
      'not admissible: at B it is 3, but the true cost is 2',
    );
    expect(cautions(parseGraph(INCONSISTENT))).toBe(
      'The heuristic is inconsistent: from A to C it falls by 4, on a move that costs only 1.',
    );
  });

  test('draws a caution whenever A* misses the least cost', () => {
    const risky = fc.record({ weight: fc.constantFrom(1, 3, 9), reopen: fc.boolean() });
    fc.assert(
      fc.property(graphs, risky, (model, options) => {
        const graph = parseGraph(model.text);
        if (record(astar(graph, options)).outcome.cost > leastCost(model) + 1e-9)
          expect(cautions(graph, options)).toContain('may miss the optimal path');
      }),
      seededSample(1000),
    );
  });

  test('is refused by name where it cannot be worked out', () => {
    expect(() => record(astar(parseGraph(CHEAP_DETOUR), { estimate: 'manhattan' }))).toThrow(
      'the heuristic "manhattan" needs a position for every node',
    );
  });
});
