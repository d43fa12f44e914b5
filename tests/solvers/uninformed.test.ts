import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ENGLISH } from '../../src/locales/format.ts';
import { bfs, bidirectional, dfs, iddfs, lee, stackSearch } from '../../src/index.ts';
import { parseGraph, parseMaze, record, transcript } from '../../src/index.ts';
import { cautionsFor, titleOf } from '../../src/solvers/config.ts';
import { resolveOptions } from '../../src/solvers/options.ts';
import { findSolver } from '../../src/solvers/find-solver.ts';
import { boards, seededSample } from '../support/boards.ts';
import { graphs, leastCost } from '../support/graphs.ts';

const lines = (states) => transcript(states).split('\n');
const nodesAt = (states, ...events) =>
  [...states].filter(({ event }) => events.includes(event)).map((state) => state.toJSON().node);
const TRIANGLE = parseGraph('start S\nno goal\nS - A\nS - B\nS - C\nA - C');

test('stack search that marks on pushing leaves a neighbour buried', () => {
  expect(nodesAt(stackSearch(TRIANGLE, { order: 'reverse' }), 'take').join('')).toBe('SABC');
});

test('stack search that marks on popping pushes a copy, and drops the old one', () => {
  const shown = lines(stackSearch(TRIANGLE, { order: 'reverse', mark: 'take' }));
  expect(shown.filter((line) => !line.startsWith('skip')).slice(5)).toEqual([
    'take A | stack: C B',
    'add C | stack: C B C',
    'take C | stack: C B',
    'take B | stack: C',
    'drop C | stack:',
    'done C | order: S A C B',
  ]);
});

test('marking on popping, with the order reversed, visits as DFS does and finds its route', () => {
  fc.assert(
    fc.property(graphs, ({ text }) => {
      const graph = parseGraph(text);
      const [pile, recursion] = [
        stackSearch(graph, { mark: 'take', order: 'reverse' }),
        dfs(graph),
      ].map((run) => record(run));
      expect(nodesAt(pile, 'take')).toEqual(nodesAt(recursion, 'start', 'push'));
      expect(pile.outcome).toEqual(recursion.outcome);
    }),
    seededSample(400),
  );
});

test('the waves of a bidirectional search take turns a ring at a time', () => {
  const graph = parseGraph('start S\ngoal G\nS -> A\nS -> B\nB -> C\nC -> G');
  expect(lines(bidirectional(graph))).toEqual([
    'start S | queues: S G',
    'take S | queues: G',
    'add A | queues: G A',
    'add B | queues: G A B',
    'take G | queues: A B',
    'add C | queues: A B C',
    'take A | queues: B C',
    'take B | queues: C',
    'meet C | queues: C',
    'found G | route: S B C G',
  ]);
});

test('a bidirectional search refuses a graph with no goal', () => {
  expect(() => record(bidirectional(TRIANGLE))).toThrow('bidirectional needs a known goal');
});

test('iterative deepening enters a node again in a round only at a smaller depth', () => {
  const graph = parseGraph('start S\ngoal G\nS -> A\nS -> B\nS -> C\nA -> B\nC -> B\nB -> G');
  const shown = lines(iddfs(graph));
  expect(shown.slice(shown.lastIndexOf('deepen S | stack:'))).toEqual([
    'deepen S | stack:',
    'push S | stack: S',
    'push A | stack: S A',
    'push B | stack: S A B',
    'pop B | stack: S A',
    'pop A | stack: S',
    'push B | stack: S B',
    'push G | stack: S B G',
    'found G | route: S B G',
  ]);
  fc.assert(
    fc.property(graphs, ({ text }) => {
      const depths = new Map();
      for (const { event, node, stack } of iddfs(parseGraph(text))) {
        if (event === 'deepen') depths.clear();
        if (event !== 'push') continue;
        expect(stack.length).toBeLessThan(depths.get(node) ?? Infinity);
        depths.set(node, stack.length);
      }
    }),
    seededSample(),
  );
});

test.each([bfs, lee, bidirectional, iddfs])('%o finds the fewest moves on a graph', (search) => {
  fc.assert(
    fc.property(graphs, (model) => {
      fc.pre(model.goals.length > 0);
      const graph = parseGraph(model.text);
      const fewest = leastCost({ ...model, moves: model.moves.map((m) => ({ ...m, cost: 1 })) });
      const { result, moves, path, cost } = record(search(graph)).outcome;
      expect(result).toBe(fewest < Infinity ? 'found' : 'unreachable');
      if (result !== 'found') return;
      expect([moves, path[0], graph.isGoal(path.at(-1))]).toEqual([fewest, graph.start, true]);
      // A move against an arrow would cost infinitely much.
      expect(cost).toBeLessThan(Infinity);
    }),
    seededSample(500),
  );
});

/** The frontier search as each course states it, on whole paths. */
function courseSearch(maze, course, isStack) {
  const order = { cs188: 'up down right left', cs50: 'up down left right' }[course].split(' ');
  const [frontier, explored] = [[[maze.start]], new Set()];
  while (frontier.length > 0) {
    const path = isStack ? frontier.pop() : frontier.shift();
    const node = path.at(-1);
    if (maze.isGoal(node)) return { path, expanded: explored.size + Number(course === 'cs50') };
    if (explored.has(node)) continue;
    explored.add(node);
    for (const next of maze.neighbours(node, order)) {
      const isKnown = explored.has(next) || frontier.some((other) => other.at(-1) === next);
      if (course === 'cs188' || !isKnown) frontier.push([...path, next]);
    }
  }
  return { path: [], expanded: explored.size };
}

test.each(['cs188', 'cs50'])('%s gives the paths and counts of that course', (convention) => {
  fc.assert(
    fc.property(boards, fc.boolean(), (board, isStack) => {
      const maze = parseMaze(board.text, board);
      const { outcome } = record((isStack ? stackSearch : bfs)(maze, { convention }));
      expect(outcome).toMatchObject(courseSearch(maze, convention, isStack));
    }),
    seededSample(400),
  );
});

test('an option that is given overrides its convention', () => {
  expect(resolveOptions({ convention: 'cs188', mark: 'add' })).toMatchObject({
    mark: 'add',
    countGoal: false,
  });
});

test('under a course, stack search is called DFS, and dfs points to it', () => {
  const config = (id) => ({
    solver: findSolver(id),
    options: resolveOptions({ convention: 'cs50' }),
  });
  expect(ENGLISH.textOf(titleOf(config('stack-search')))).toBe('DFS (stack search)');
  expect(cautionsFor(config('dfs'), TRIANGLE).map((each) => ENGLISH.textOf(each))).toEqual([
    expect.stringContaining('What CS50 calls DFS is called stack-search'),
  ]);
});
