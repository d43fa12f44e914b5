import { expect, test } from 'vitest';
import { bfs, defineSolver, parseGraph, record, startRun } from '../../src/index.ts';
import { explainStep, lineAt } from '../../src/solvers/explain.ts';
import { resolveOptions } from '../../src/solvers/options.ts';
import { sharedRules } from '../../src/timeline/option-labels.ts';
import { RunSet } from '../../src/timeline/run-set.ts';
import { lanesOn, toldBy } from '../support/told.ts';
import { codeOf, english, inEnglish } from '../support/words.ts';

const TREE = 'start A\nno goal\nA - B\nA - C\nB - D';
const APART = `${TREE}\nE - F\nnode G`;
const ending = (graph, attributes) => toldBy(lanesOn(graph, attributes)[0]).at(-1);
const SEARCHES = 'bfs lee stack-search dijkstra greedy astar dfs iddfs ida-star all-paths';

test('BFS and DFS end with their orders', () => {
  expect(ending(TREE, { solver: 'bfs' })).toBe(
    'BFS has visited all 4 nodes, in this order: A, B, C, D.',
  );
  expect(ending(TREE, { solver: 'dfs' })).toBe(
    'DFS has visited all 4 nodes, in this order: A, B, D, C. The finish order is D, B, C, A.',
  );
});

test('a search names what it could not reach, and the option if it has one', () => {
  expect(ending(APART, { solver: 'bfs' })).toBe(
    'BFS has visited 4 of the 7 nodes, in this order: A, B, C, D. It cannot reach E, F and G from the start. The Restart option would visit them.',
  );
  expect(ending(APART, { solver: 'dijkstra' })).toMatch(/E, F and G from the start\.$/);
});

test.each(['bfs', 'dfs'])('%s counts its trees after it restarts', (solver) => {
  expect(ending(APART, { solver, restart: 'true' })).toMatch(/all 7 nodes.* forest of 3 trees\.$/);
});

test('a long order is counted', () => {
  const edges = Array.from({ length: 30 }, (_, i) => `n${i} - n${i + 1}`).join('\n');
  expect(ending(`start n0\nno goal\n${edges}`, { solver: 'dfs' })).toBe(
    'DFS has visited all 31 nodes.',
  );
});

test.each(SEARCHES.split(' '))('%s lights a line at each step, and speaks of no goal', (solver) => {
  const [lane] = lanesOn(APART, { solver, goalTest: 'add', countGoal: 'false', restart: 'true' });
  const code = codeOf(lane, lane.board);
  for (let step = 0; step <= lane.lastStep; step++)
    expect(code).toHaveProperty([lineAt(lane.solver, lane.moment(step))]);
  expect(lane.outcome.result).toBe('done');
  const told = ['line', 'cell', 'wave'].flatMap((grain) => toldBy(lane, grain));
  const all = [...told, ...Object.values(code), ...inEnglish(sharedRules([lane]))];
  expect(all.filter((text) => /goal|no route|no path|^h: /.test(text))).toEqual([]);
});

test('after a restart, BFS counts moves from the new root', () => {
  const [lane] = lanesOn(APART, { solver: 'bfs', restart: 'true' });
  const [{ title, data }] = lane.layersWith('label');
  const described = ['D', 'F'].map((name) => data.describe(lane.board.node(name), lane.lastStep));
  expect(inEnglish([title, ...described])).toEqual([
    'moves from the root of its tree',
    '2 moves from start',
    '1 move from E, the root of its tree',
  ]);
  expect(toldBy(lane, 'wave').join(' ')).toContain('Take 1 node at distance 1 from E.');
  expect(toldBy(lane).filter((text) => text.includes('begin again at E'))).toHaveLength(1);
});

test.each([
  ['kruskal', ['edges of equal cost A to Z']],
  ['bellman-ford', ['edges A to Z']],
  ['components', ['neighbours A to Z']],
  ['preorder', []],
])('the rules of %s are only those that it follows', (solver, rules) => {
  const lanes = lanesOn('start A\ngoal B\nA - B', { solver, mark: 'take', goalTest: 'add' });
  expect(inEnglish(sharedRules(lanes))).toEqual(rules);
});

test("a programmer's own run ends as BFS does", () => {
  const graph = parseGraph('start A\nno goal\nnode A\nB - C');
  const run = startRun(graph, 'queue');
  run.start();
  run.take();
  expect([...run.end()][0].outcome).toEqual(record(bfs(graph)).outcome);
});

function laneOf(definition, text) {
  const config = {
    solver: defineSolver({ id: 'mine', ...definition }).solver,
    options: resolveOptions({}),
  };
  return new RunSet({ board: parseGraph(text), configs: [config] }).lanes()[0];
}

test.each([
  [{ cycle: null }, 'The search found no cycle.'],
  [{ edges: [[0, 1]], nodes: [1] }, 'The result is 1 edge. The result is B.'],
])('an author who returns %j gets a plain sentence', (result, sentence) => {
  function* search({ start }, run) {
    run.queue().add(start);
    yield run.step('start', start);
    return result;
  }
  expect(toldBy(laneOf({ search }, TREE)).at(-1)).toBe(sentence);
});

test('a sentence can name an edge and its cost, and a declared visit tells what led to it', () => {
  function* search({ start }, run) {
    const stack = run.callStack();
    yield run.step('start', start);
    for (const node of [0, 1, 2]) {
      stack.push(node);
      yield run.step('push', node);
    }
    yield run.step('look', 2, 3);
    return {};
  }
  const events = {
    push: '{edge} costs {edgeCost}.',
    look: { sentence: 'Use {edge}, for {edgeCost}.', beginsVisit: true },
  };
  const lane = laneOf({ search, events }, 'start A\nno goal\nA - B 2\nB - C 1\nC -> D 0.5');
  expect(english(explainStep(lane.solver, lane.moment(2)), lane.board.name)).toBe('A–B costs 2.');
  expect(toldBy(lane)).toContain('Push A, B and C. Use C → D, for 0.5.');
});
