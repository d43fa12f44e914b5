import { expect, test } from 'vitest';
import { bfs, dfs, parseMaze, record, transcript } from 'mazewalk';

const maze = parseMaze('S..\nG..');

test('BFS takes the cell that has waited longest', () => {
  expect(transcript([...bfs(maze)].slice(0, 5))).toMatchInlineSnapshot(`
    "start A1 | queue: A1
    take A1 | queue:
    add B1 | queue: B1
    add A2 | queue: B1 A2
    take B1 | queue: A2"
  `);
});

test('DFS may take a longer path', () => {
  expect(record(bfs(maze)).outcome.moves).toBe(1);
  expect(record(dfs(maze)).outcome.moves).toBe(5);
});
