// General statements of the lessons, which no single number stands for.
import { describe, expect, test } from 'vitest';
import {
  astar,
  dfs,
  dijkstra,
  parseGraph,
  parseMaze,
  record,
  wallFollower,
} from '../../src/index.ts';
import { RunSet } from '../../src/timeline/run-set.ts';
import { readScenario } from '../../src/storage/fence.ts';
import { LESSONS, readLesson } from './read-lesson.ts';

function reach(board) {
  const reached = new Set([board.start]);
  for (const node of reached) for (const next of board.neighbours(node)) reached.add(next);
  const edges = [...reached].flatMap((node) => board.neighbours(node)).length / 2;
  return { hasPath: reached.has(board.goals[0]), hasCycle: edges >= reached.size };
}

describe('the wall follower', () => {
  const { prose, players } = readLesson('wall-follower');

  test('finds the goal in every 3 by 3 maze that has a path and no cycle', () => {
    let tried = 0;
    for (let walls = 0; walls < 2 ** 9; walls++) {
      const cells = Array.from({ length: 9 }, (_, i) => ((walls >> i) & 1 ? '#' : '.'));
      const open = [...cells.keys()].filter((i) => cells[i] === '.');
      for (const start of open)
        for (const goal of open.filter((i) => i !== start)) {
          const text = cells.with(start, 'S').with(goal, 'G').join('').replace(/.../g, '$&\n');
          const board = parseMaze(text);
          const { hasPath, hasCycle } = reach(board);
          if (!hasPath || hasCycle) continue;
          expect(record(wallFollower(board)).outcome.result, text).toBe('found');
          tried++;
        }
    }
    expect(tried).toBeGreaterThan(1000);
  });

  test('fails with no island, and the lesson shows it', () => {
    expect(players.floor.settings.maze).not.toContain('#');
    expect(players.floor.lanes[0].outcome.result).toBe('looping');
    expect(prose).toContain('no guarantee, even if there is no island');
  });
});

test('the recursive listing makes the visits of DFS, and no more', () => {
  const { body, players } = readLesson('dfs');
  const lines = /```\n(search\(cell\):[^]*?)\n```/.exec(body)[1].split('\n');
  const indents = [...lines.map((line) => line.search(/\S/) / 2), 0];
  const code = lines.map(
    (line, i) =>
      line
        .replace('search(cell):', 'function search(cell) {')
        .replace('mark cell as seen', 'seen.add(cell)')
        .replace('if cell is G:', 'if (board.isGoal(cell))')
        .replace('for each neighbour:', 'for (const neighbour of board.neighbours(cell)) {')
        .replace('if it is not seen:', 'if (!seen.has(neighbour)) {')
        .replace('if search(neighbour):', 'if (search(neighbour))') +
      '}'.repeat(Math.max(0, indents[i] - indents[i + 1])),
  );
  for (const { board } of Object.values(players)) {
    const seen = new Set();
    const search = new Function('board', 'seen', `return ${code.join('\n')}`)(board, seen);
    expect(search(board.start)).toBe(true);
    expect(seen.size).toBe(record(dfs(board)).outcome.expanded);
  }
});

test('the stack of DFS outgrows its path, and no lesson says that they are equal', () => {
  const [, { run, outcome }] = readLesson('bfs-vs-dfs').players.detour.lanes;
  expect(run.frontier.peak.size).toBeGreaterThan(outcome.path.length);
  for (const { prose } of LESSONS)
    expect(prose).not.toMatch(/stack (is )?as (long|large) as the path/);
});

test('a taken node can have another path that passes no waiting node, so the proof is about cheaper ones', () => {
  const board = parseGraph('start S\ngoal G\nS - A 1\nS - G 2\nA - G 5');
  // No node waits when G is taken, and yet S, A, G is another path to it.
  expect(record(dijkstra(board)).outcome).toMatchObject({ moves: 1, expanded: board.size });
  expect(readLesson('costs').prose).toContain('Any cheaper path to it would have to pass through');
});

test('an exact heuristic can save nothing, and the lesson on A* says so', () => {
  const { board } = readLesson('big-maps').players.ties;
  expect(record(astar(board)).outcome.expanded).toBe(record(dijkstra(board)).outcome.expanded);
  expect(readLesson('a-star').prose).toContain('even an exact heuristic may save nothing');
});

test('the edge back to the parent is no back edge, in the player and in the lesson', () => {
  const [lane] = new RunSet(
    readScenario({ graph: 'start A\nno goal\nA - B\nB - C', solver: 'dfs' }),
  ).lanes();
  expect(
    lane.board.links.map((link) => lane.layer('edgeLabel').at(link.from, link.to, Infinity)),
  ).toEqual(['tree', 'tree']);
  expect(readLesson('graphs').prose).toMatch(/the parent is on the stack.*?It is not a back edge/);
});

test.each(LESSONS.map(({ slug }, i) => [slug, i]))(
  '%s names other lessons by their true place',
  (_, i) => {
    const places = { next: i + 1, previous: i - 1, first: 0, last: LESSONS.length - 1 };
    const body = LESSONS[i].body.replace(/\s+/g, ' ');
    for (const [, place, slug] of body.matchAll(
      /the (next|previous|first|last) lesson(?:\]\((.*?)\.html)?/gi,
    ))
      expect(slug).toBe(LESSONS[places[place]].slug);
  },
);
