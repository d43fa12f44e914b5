import { describe, expect, test } from 'vitest';
import { readGraph } from '../support/read.ts';
import { END } from '../../src/storage/scenario.ts';
import { parseGraph, parseMaze, record, startRun, visits } from '../../src/index.ts';
import { resolveOptions } from '../../src/solvers/options.ts';
import { ownSolver } from '../../src/solvers/own/plain-solver.ts';
import { ENGLISH } from '../../src/locales/format.ts';
import { narrate } from '../../src/timeline/narration.ts';
import { RunSet } from '../../src/timeline/run-set.ts';
import { makeTimeline } from '../../src/timeline/timeline.ts';

const shown = (generator, board) => record(ownSolver(generator).search(board));
const parentsIn = (trace, board, names) =>
  names.split(' ').map((name) => {
    const parent = trace.at(-1).parent(board.node(name));
    return parent === undefined ? '-' : board.name(parent);
  });

const twoSources = readGraph('start A\ngoal C\nA -> C\nB -> C').graph;

function* kahn(graph) {
  const waitsFor = new Map(graph.nodes.map((node) => [node, graph.predecessors(node).length]));
  const queue = graph.nodes.filter((node) => waitsFor.get(node) === 0);
  while (queue.length > 0) {
    const node = queue.shift();
    for (const next of graph.neighbours(node)) {
      waitsFor.set(next, waitsFor.get(next) - 1);
      if (waitsFor.get(next) === 0) queue.push(next);
    }
    yield { node, frontier: [...queue] };
  }
}

test("Kahn's algorithm gives its second source no parent", () => {
  const trace = shown(kahn, twoSources);
  expect(visits(trace).map((state) => state.toJSON())).toMatchObject([
    { node: 'A', frontier: ['B'] },
    { node: 'B', frontier: ['C'] },
    { node: 'C', frontier: [] },
  ]);
  expect(parentsIn(trace, twoSources, 'A B C')).toEqual(['-', '-', 'B']);
  expect(trace.outcome).toMatchObject({ result: 'found', path: [] });
});

test('a parent is never read against an arrow', () => {
  const states = () => [
    { node: 'C', frontier: ['A'] },
    { node: 'A', frontier: [] },
  ];
  expect(parentsIn(shown(states, twoSources), twoSources, 'C A')).toEqual(['-', '-']);
});

describe('on a maze with a wall across it', () => {
  const maze = parseMaze('S.#.G');
  const cells = ['A1', 'B1', 'D1', 'E1'];

  test.each([
    ['a restart from an empty frontier', cells.map((node) => ({ node, frontier: [] }))],
    ['a jump', cells.map((node, i) => ({ node, frontier: cells.slice(i + 1, i + 2) }))],
    ['a jump on a stack', cells.map((_, i) => ({ stack: cells.slice(0, i + 1) }))],
    ['a restart on a stack', [{ stack: ['A1', 'B1'] }, { stack: ['D1', 'E1'] }]],
    ['a jump on foot', cells.map((node) => ({ node, heading: 'right' }))],
  ])('%s gives no parent and no path across it', (_, states) => {
    const trace = shown(() => states, maze);
    expect(parentsIn(trace, maze, 'A1 B1 D1 E1')).toEqual(['-', 'A1', '-', 'D1']);
    expect(trace.outcome).toMatchObject({ result: 'found', path: [] });
  });
});

describe.each(['queue', 'stack', 'priority'])('a run with a %s', (kind) => {
  const graph = parseGraph('start A\ngoal C\nA -> C\nB -> C');

  test('counts from a node that is added with no edge to it', () => {
    function* mine() {
      const run = startRun(graph, kind);
      yield run.start();
      yield run.take();
      for (const name of 'BC') {
        yield run.add(graph.node(name), 0);
        yield run.take();
      }
      return yield* run.end(graph.node('C'));
    }
    const trace = record(mine());
    expect(parentsIn(trace, graph, 'A B C')).toEqual(['-', '-', 'B']);
    expect([...'ABC'].map((name) => trace.at(-1).distance(graph.node(name)))).toEqual([0, 0, 1]);
    expect(trace.outcome).toMatchObject({ result: 'found', path: [], cost: 0 });
  });

  test('refuses to end at a node that was never added', () => {
    const run = startRun(graph, kind);
    run.start();
    expect(() => run.end(graph.node('C'))).toThrow('C was never added');
  });
});

test('a generator that stops early is not said to have reached everything', () => {
  const { graph: board } = readGraph('start A\nno goal\nA -> B');
  const solver = ownSolver(() => [{ node: 'A', frontier: ['B'] }]);
  const lanes = new RunSet({ board, configs: [{ solver, options: resolveOptions({}) }] }).lanes();
  const timeline = makeTimeline(lanes, 'line');
  const { sentence } = narrate(lanes[0], timeline, timeline.stopAt(END));
  expect(ENGLISH.textOf(sentence)).toBe(
    'There is no goal to stop at. The search has ended, and its visit order is 0.',
  );
});
