import { describe, expect, test } from 'vitest';
import { lineAt } from '../../src/solvers/explain.ts';
import { codeOf } from '../support/words.ts';
import { runToEnd } from '../../src/core/record.ts';
import { parseGraph } from '../../src/index.ts';
import { resolveOptions } from '../../src/solvers/options.ts';
import { findSolver } from '../../src/solvers/find-solver.ts';
import { Lane } from '../../src/timeline/lane.ts';

// It has a cycle, a cheaper second path, and a heuristic that makes A* reopen C.
const graph = parseGraph(`start S\ngoal G
  S -> A 1\nS - B 1\nS -> C 9\nA -> C 1\nB -> C 3\nB -> A 7\nC - D 2\nD -> G 9
  A estimate=5\nB estimate=1\nC estimate=1`);

const codeFor = (id, options) =>
  codeOf({ solver: findSolver(id), options: resolveOptions(options) }, { kind: 'maze' });
const indentOf = (line) => line.search(/\S/);

/** Each step, with the line that it lights and the line that opens that line's block. */
function litLines(id, given) {
  const [solver, options] = [findSolver(id), resolveOptions(given)];
  const lane = new Lane(graph, { solver, options }, runToEnd(solver.search(graph, options)));
  const code = codeFor(id, given);
  return Array.from({ length: lane.lastStep + 1 }, (_, step) => {
    const moment = lane.moment(step);
    const name = lineAt(solver, moment);
    const above = Object.values(code).slice(0, Object.keys(code).indexOf(name));
    const block = above.findLast((line) => indentOf(line) < indentOf(code[name])) ?? '';
    return { ...moment, line: code[name], block };
  });
}

const WITH_A_FRONTIER = ['bfs', 'stack-search', 'dijkstra', 'greedy', 'astar'];
const RUNS = [
  ['dfs', {}],
  ['bidirectional', {}],
  ...['add', 'take'].flatMap((mark) => [
    ...WITH_A_FRONTIER.map((id) => [id, { mark }]),
    ['bfs', { mark, goalTest: 'add' }],
    ['astar', { mark, reopen: false }],
  ]),
];

describe.each(RUNS)('the pseudocode of %s with %j', (id, options) => {
  const steps = litLines(id, options);

  test('sets a parent in just the steps that add a node or find it a cheaper path', () => {
    for (const { state, line, block } of steps) {
      const setsParent = ['add', 'push', 'improve'].includes(state.event);
      expect(/parent/.test(block + line), `${state.event}: ${line}`).toBe(setsParent);
    }
  });

  test('marks a node when the option says so, and at no other time', () => {
    const marking = steps.filter(({ line }) => /\bmark\b/.test(line) && !/drop/.test(line));
    const joining = steps.filter(({ state }) => ['start', 'add', 'push'].includes(state.event));
    expect(marking).toEqual(options.mark === 'take' ? [] : joining);
    const code = Object.values(codeFor(id, options)).join('\n');
    expect(code.includes('if marked: drop it; else: mark it')).toBe(options.mark === 'take');
  });
});

test('the pseudocode of BFS', () => {
  expect(Object.values(codeFor('bfs', {}))).toEqual([
    'mark S and enqueue it',
    'while the queue is not empty:',
    '  cell = dequeue from the front',
    '  if cell is G: return the path',
    '  for each neighbour of cell:',
    '    if it is marked: skip it',
    '    else set its parent to cell, and:',
    '      mark it; enqueue it at the back',
    'return "no path"',
  ]);
});

test.each([
  [{}, 'improve', 'else if marked: reopen with new g'],
  [{ mark: 'take' }, 'improve', 'if marked: unmark it, add the copy'],
  [{ reopen: false }, 'skip', 'if it is already visited: skip it'],
  [{ reopen: false, mark: 'take' }, 'skip', 'if it is marked: skip it'],
])('with %j, a cheaper path to a visited node lights its own line', (options, event, text) => {
  const { state, line } = litLines('astar', options).find(
    (step) => step.state.node === graph.node('A') && step.state.neighbour === graph.node('C'),
  );
  expect([state.event, line.trim()]).toEqual([event, text]);
});

test('iterative deepening notes the depth of every node that it pushes', () => {
  const pushes = litLines('iddfs', {}).filter(({ state }) => /start|push/.test(state.event));
  expect(new Set(pushes.map(({ line }) => /depth 0|record its depth/.test(line)))).toEqual(
    new Set([true]),
  );
});
