import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  bfs,
  dfs,
  dijkstra,
  parseMaze,
  record,
  stackSearch,
  startRun,
  transcript,
  visits,
  wallFollower,
} from '../../src/index.ts';
import { ownSolver } from '../../src/solvers/own/plain-solver.ts';
import { boards, seeded } from '../support/boards.ts';
import { studentBfs, studentDfs } from '../support/students.ts';

function* onRun(maze, kind = 'queue') {
  const run = startRun(maze, kind);
  yield run.start();
  while (run.size > 0) {
    const state = run.take();
    yield state;
    if (maze.isGoal(state.node)) return yield* run.end(state.node);
    for (const next of maze.neighbours(state.node))
      yield run.hasSeen(next) ? run.skip(next) : run.add(next, state.distance(state.node) + 1);
  }
  return yield* run.end();
}

const shown = (generator, maze) => record(ownSolver(generator).search(maze));
const everywhere = (check) =>
  fc.assert(
    fc.property(boards, (board) => check(parseMaze(board.text, board))),
    seeded(60),
  );

test.each([
  ['queue', bfs],
  ['stack', stackSearch],
  ['priority', dijkstra],
])('a solver on a run with a %s has the states of ours', (kind, ours) => {
  everywhere((maze) => {
    expect(transcript(shown((each) => onRun(each, kind), maze))).toBe(transcript(ours(maze)));
  });
});

const plain = (solver) =>
  function* (maze) {
    for (const { node, frontier, heading } of visits(solver(maze)))
      yield heading ? { node, heading } : { node, frontier };
  };

test.each([
  ['BFS', studentBfs, bfs],
  ['DFS', studentDfs, dfs],
  ['stack search', plain(stackSearch), stackSearch],
  ['the wall follower', plain(wallFollower), wallFollower],
])('plain states of %s are shown as ours are', (_, mine, ours) => {
  everywhere((maze) => {
    const picture = (state) => [
      state.node,
      state.frontier ?? state.stack ?? state.heading,
      Array.from({ length: maze.size }, (_, node) => [state.status(node), state.distance(node)]),
    ];
    const trace = shown(mine, maze);
    expect(visits(trace).map(picture)).toEqual(visits(ours(maze)).map(picture));
    expect(trace.outcome.path).toEqual(record(ours(maze)).outcome.path);
  });
});

test('a wrong solver is shown as it is, copies and all', () => {
  const maze = parseMaze('S..\n...\n..G');
  const mine = (each) => studentBfs(each, 'marks late');
  expect(visits(shown(mine, maze)).map(({ node, frontier }) => ({ node, frontier }))).toEqual([
    ...mine(maze),
  ]);
});

test('a jump to the goal is given no route', () => {
  const maze = parseMaze('S.G');
  const { outcome } = shown(
    () => [
      { node: 0, frontier: [] },
      { node: 2, frontier: [] },
    ],
    maze,
  );
  expect(outcome).toMatchObject({ result: 'found', path: [] });
});

test.each([
  [() => [], 'Your solver, after 0 states: it yields nothing.'],
  [
    () => [
      { node: 0, frontier: [1] },
      { node: 9, frontier: [] },
    ],
    'after 1 state: node is 9',
  ],
  [() => [{ node: 0 }], 'a frontier, a stack or a heading'],
  [() => [{ node: 0, stack: [1] }], 'its stack must be the path from the start'],
  [(maze) => [startRun(maze, 'queue').start()], 'end it with return yield* run.end(goal)'],
  [(maze) => visits(bfs(maze)), 'yield every state that the run gives'],
  [(maze) => maze.missing(), 'maze.missing is not a function'],
])('a fault is named, case %#', (generator, words) => {
  expect(() => shown(generator, parseMaze('S.G'))).toThrow(words);
});

test('a frontier that grows for ever ends the run', () => {
  function* unmarked(maze) {
    for (const queue = [maze.start]; ;) {
      const node = queue.shift();
      queue.push(...maze.neighbours(node));
      yield { node, frontier: [...queue] };
    }
  }
  const trace = shown(unmarked, parseMaze('S..\n..G'));
  expect(trace.outcome.result).toBe('gave-up');
  expect(trace.length).toBeLessThan(10_000);
});
