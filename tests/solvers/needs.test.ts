import { expect, test } from 'vitest';
import { defineSolver, parseGraph, parseMaze } from '../../src/index.ts';
import { cautionsFor } from '../../src/solvers/config.ts';
import { findSolver } from '../../src/solvers/find-solver.ts';
import { NEED_NAMES } from '../../src/solvers/needs.ts';
import { resolveOptions } from '../../src/solvers/options.ts';
import { describeNeed, whyUnsuited } from '../../src/solvers/why-unsuited.ts';
import { english, inEnglish } from '../support/words.ts';

const graph = (edges) => parseGraph(`start A\ngoal B\n${edges.replaceAll(', ', '\n')}`);
const configOf = (id) => ({ solver: findSolver(id), options: resolveOptions({}) });
const MAZE = parseMaze('S.G');

test.each([
  ['kahn', graph('A - B'), /has a two-way edge\. Make every edge one-way, or use the solver cycle/],
  [
    'topological',
    graph('A - B, B -> C'),
    /Make every edge one-way: a two-way edge does not say which/,
  ],
  ['kahn', MAZE, /this board has two-way moves\. Open a graph with one-way edges/],
  ['components', graph('A -> B'), /has a one-way edge\. Use kosaraju/],
  ['bridges', graph('A -> B'), /has a one-way edge\. Make every edge two-way\.$/],
  ['prim', MAZE, /^prim needs a graph/],
  ['cycle', graph('A - B, B -> C'), /has both kinds\. Make every edge one-way, or/],
  ['inorder', graph('A - B, A - C, A - D'), /A has 3 children here.*Use preorder/],
  ['inorder', graph('A - B, B - C, C - A'), /has a cycle through C\. Use bfs or dfs/],
  ['preorder', graph('A -> B, B -> A'), /has a cycle through A\./],
  ['preorder', graph('A - B, B - B'), /has a cycle through B\./],
  ['postorder', graph('A -> B, A -> C, B -> C'), /two paths lead from the start to C\./],
  ['level-order', graph('A -> B, C -> B'), /no path leads from the start, A, to C\./],
  ['preorder', MAZE, /needs a tree\. Only a graph can be a tree\. Use bfs or dfs/],
  ['cycle', parseMaze(`${'.'.repeat(130)}\n`.repeat(130)), /at most 16,641 cells.* has 16,900\./],
  ...['dijkstra', 'astar', 'greedy', 'ida-star'].map((id) => [
    id,
    graph('A -> B -1'),
    /has a negative cost\. Use Bellman-Ford/,
  ]),
])('%s says why it does not suit board %#, and what would', (id, board, reason) => {
  expect(() => findSolver(id).search(board)).toThrow(reason);
});

test('each need has words of its own', () => {
  const texts = NEED_NAMES.map((need) => english(describeNeed(need)));
  expect(new Set(texts).size).toBe(NEED_NAMES.length);
});

test('a list of solvers gets the reason and the advice', () => {
  expect(english(whyUnsuited(configOf('prim'), graph('A -> B')))).toBe(
    'It needs every edge to be two-way. Make every edge two-way.',
  );
  expect(whyUnsuited(configOf('prim'), graph('A - B'))).toBeUndefined();
});

test('an author may give advice, for a need that exists', () => {
  const define = (advice) => defineSolver({ id: 'mine', *search() {}, needs: ['tree'], advice });
  expect(() => define({ tree: 'Try {this}.' })(MAZE)).toThrow('can be a tree. Try {this}.');
  expect(() => define({ trees: '' })).toThrow('no need "trees"');
});

test('a negative cost is a caution only for a search for a path that ignores costs', () => {
  const cautions = (id) => inEnglish(cautionsFor(configOf(id), graph('A - B -1')));
  expect(cautions('bfs')).toEqual([expect.stringContaining('Bellman-Ford')]);
  expect(['bellman-ford', 'prim', 'kruskal', 'components'].flatMap(cautions)).toEqual([]);
});
