// Type-checked against the installed package.
import { bfs, randomMaze, visits } from 'mazewalk';
import 'mazewalk/vitest';
import { expect } from 'vitest';

const maze = randomMaze(1);
expect([{ node: maze.start }]).not.toFollow(visits(bfs(maze)));
expect([]).not.toBeShortestPathIn(maze);
expect([]).not.toHaveFewestMovesIn(maze);
// @ts-expect-error A maze is not a list of states.
expect([]).toFollow(maze);
