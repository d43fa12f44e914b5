import { afterAll, expect, test } from 'vitest';
import { builtInExercise, checkExercise } from '../../../src/assessment/exercises/exercise.ts';
import { nodeSandbox } from '../../../src/cli/sandbox/node-sandbox.ts';
import { ENGLISH } from '../../../src/locales/format.ts';
import { CASES } from './programs.ts';

const sandbox = nodeSandbox();
afterAll(sandbox.stop);

async function textOf(id, source) {
  const program = { language: 'javascript', source };
  const { text, reason } = await checkExercise(builtInExercise(id), program, sandbox);
  return ENGLISH.textOf(text ?? reason).replace(/\d+/, 'N');
}

const answersOnly = (search) =>
  `Your function’s answers are right on all N boards. Check could not tell whether it visits in the order of ${search}.`;

test('iterative deepening that is seen passes in full', async () => {
  const { program } = CASES.find(
    ({ name }) => name === 'javascript, iddfs: recursion with a limit',
  );
  expect(await textOf('iddfs', program.source)).toBe('Your function is right on all N boards.');
});

test('a BFS that goes over its nodes again at each level is not called iterative deepening', async () => {
  const source = `function iddfs(graph, start, goal) {
  const paths = { [start]: [start] };
  for (const _ in graph) {
    if (paths[goal]) break;
    for (const node of Object.keys(paths))
      for (const other of graph[node]) paths[other] ??= [...paths[node], other];
  }
  return paths[goal];
}`;
  expect(await textOf('iddfs', source)).toBe(answersOnly('iterative deepening'));
});

test('a search from the goal that ignores the heuristic is not called A*', async () => {
  const source = `function astar(graph, start, goal, h) {
  const into = {};
  for (const [from, edges] of Object.entries(graph))
    for (const [to, cost] of Object.entries(edges)) (into[to] ??= []).push([from, cost]);
  const open = [[0, [goal]]], done = new Set();
  while (open.length > 0) {
    const [cost, path] = open.sort((a, b) => a[0] - b[0]).shift();
    if (path[0] === start) return path;
    if (done.has(path[0])) continue;
    done.add(path[0]);
    for (const [from, more] of into[path[0]] ?? []) open.push([cost + more, [from, ...path]]);
  }
}`;
  expect(await textOf('astar', source)).toBe(answersOnly('A*'));
});
