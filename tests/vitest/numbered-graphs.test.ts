import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readGraph } from '../support/read.ts';
import * as library from '../../src/index.ts';
import { bfs, dfs, parseGraph, record, startRun, transcript, visits } from '../../src/index.ts';
import { ownSolver } from '../../src/solvers/own/plain-solver.ts';
import { unmetNeed } from '../../src/solvers/needs.ts';
import { SOLVERS } from '../../src/solvers/find-solver.ts';
import '../../src/vitest/index.ts';
import { seeded } from '../support/boards.ts';
import { graphs } from '../support/graphs.ts';
import { studentBfs, studentDfs } from '../support/students.ts';

const FORK = 'start 0\ngoal 1\n0 - 5\n0 - 1';
const SPARSE = 'start 1\ngoal 7\n1 - 1000000\n1 - 30\n1000000 - 7\n30 - 9007199254740991';

function* onRun(graph) {
  const run = startRun(graph, 'queue');
  yield run.start();
  while (run.size > 0) {
    const state = run.take();
    yield state;
    if (graph.isGoal(state.node)) return yield* run.end(state.node);
    for (const next of graph.neighbours(state.node))
      yield run.hasSeen(next) ? run.skip(next) : run.add(next);
  }
  return yield* run.end();
}

test('a number in a path is the node of that name', () => {
  const graph = parseGraph(FORK);
  expect([0, 1]).toBeShortestPathIn(graph);
  expect(['0', '1']).toBeShortestPathIn(graph);
  expect(record(bfs(graph)).outcome.path).toBeShortestPathIn(graph);
  expect(() => expect([0, 5]).toBeShortestPathIn(graph)).toThrow('ends at 5, which is not a goal');
  expect(() => expect([0, 2]).toBeShortestPathIn(graph)).toThrow('2, which is no node');
});

test('a number in a yielded state is the node of that name', () => {
  const graph = parseGraph(FORK);
  const states = (first, second) => [
    { node: 0, frontier: [first, second] },
    { node: first, frontier: [second] },
  ];
  expect(states(1, 5)).toFollow(visits(bfs(graph)));
  expect(states(2, 1)).not.toFollow(visits(bfs(graph)));
  expect(() => expect(states(5, 1)).toFollow(visits(bfs(graph)))).toThrow(
    'yours:    node 0, frontier [5, 1]\n  expected: node 0, frontier [1, 5]',
  );
});

describe('with numbers that are large and far apart', () => {
  const graph = parseGraph(SPARSE);

  test('the graph goes by them', () => {
    expect([graph.start, graph.goals, graph.size]).toEqual([1, [7], 5]);
    expect(graph.nodes).toEqual([1, 1000000, 30, 7, 9007199254740991]);
    expect(graph.neighbours(1)).toEqual([30, 1000000]);
    expect(graph.neighbours(1, 'listed')).toEqual([1000000, 30]);
    expect(graph.predecessors(7)).toEqual([1000000]);
    expect([graph.node('30'), graph.name(30), graph.cost(1, 30)]).toEqual([30, '30', 1]);
    expect([7, 3, 0].map(graph.isGoal)).toEqual([true, false, false]);
    expect(() => graph.neighbours(0)).toThrow('0 is not a node of this graph');
  });

  test('so do states and outcomes', () => {
    const trace = record(bfs(graph));
    const state = trace.at(3);
    expect(state).toMatchObject({ node: 1, neighbour: 1000000, frontier: [30, 1000000] });
    expect([30, 7, 2].map((node) => state.status(node))).toEqual(['waiting', 'unseen', 'unseen']);
    expect([state.parent(30), state.distance(30), state.parent(1)]).toEqual([1, 1, undefined]);
    expect(trace.outcome.path).toEqual([1, 1000000, 7]);
    expect(trace.at(-1).outcome).toBe(trace.outcome);
    expect([...trace]).toEqual([...bfs(graph)]);
    expect(visits(dfs(graph)).at(2).stack).toEqual([1, 30, 9007199254740991]);
  });

  test('so does the value that a generator returns', () => {
    for (const search of [bfs(graph), onRun(graph)]) {
      let next = search.next();
      while (!next.done) next = search.next();
      expect(next.value.path).toEqual([1, 1000000, 7]);
    }
  });

  test("a student's solvers follow ours", () => {
    expect(studentBfs(graph)).toFollow(visits(bfs(graph)));
    expect(studentDfs(graph)).toFollow(visits(dfs(graph)));
    expect(onRun(graph)).toFollow(bfs(graph));
  });

  test.each([studentBfs, onRun, bfs])('a player gives them to %o', (generator) => {
    const starts = [];
    const solver = ownSolver((given) => (starts.push(given.start), generator(given)));
    const board = readGraph(SPARSE).graph;
    const { path } = record(solver.search(board)).outcome;
    expect(starts).toEqual([1]);
    expect(path.map(board.name)).toEqual(['1', '1000000', '7']);
  });
});

test.each([
  ['3 2 1', [3, 2, 1]],
  ['007 01 2', [7, 1, 2]],
  ['-1 0 1', [-1, 0, 1]],
  ['007 7 0', [1, 7, 0]],
  ['01 001 0', [2, 3, 0]],
  ['S 0 1 G', [2, 0, 1, 3]],
  ['1.0 0.5 2', [0, 3, 2]],
  ['9007199254740993 4', [0, 4]],
  ['C A B', [0, 1, 2]],
])('the nodes named %s are %j', (list, numbers) => {
  const names = list.split(' ');
  const edges = names.slice(1).map((name, i) => `"${names[i]}" - "${name}"`);
  const graph = parseGraph(edges.join('\n'), { start: names[0], goal: names.at(-1) });
  expect(names.map(graph.node)).toEqual(numbers);
  expect(numbers.map(graph.name)).toEqual(names);
  expect(record(bfs(graph)).outcome.path).toEqual(numbers);
  expect(numbers).toBeShortestPathIn(graph);
});

test('the start and goal may be given as numbers', () => {
  expect(parseGraph(FORK, { start: 5, goal: [0] })).toMatchObject({ start: 5, goals: [0] });
});

test('every solver takes the same steps whether or not the nodes are numbered', () => {
  const NUMBERS = { M: 3, B: 1000000, X: 0, A: 12, Q: 1, D: 5000000000, K: 2, Z: 9 };
  fc.assert(
    fc.property(graphs, (drawn) => {
      const text = drawn.text.replace(/\b[A-Z]\b/g, (letter) => NUMBERS[letter]);
      const [graph, board] = [parseGraph(text), readGraph(text).graph];
      for (const solver of SOLVERS.filter((each) => !unmetNeed(each.needs, board))) {
        const search = library[solver.id.replace(/-(.)/, (_, letter) => letter.toUpperCase())];
        const [mine, theirs] = [search(graph), solver.search(board)].map((states) =>
          record(states, { maxSteps: 60 }),
        );
        expect(transcript(mine)).toBe(transcript(theirs));
        expect(mine.outcome.path.map(String)).toEqual(theirs.outcome.path.map(board.name));
        expect([...mine].map(({ node }) => String(node))).toEqual(
          [...theirs].map(({ node }) => board.name(node)),
        );
      }
    }),
    seeded(25),
  );
});
