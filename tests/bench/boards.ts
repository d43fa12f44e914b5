import { Random } from '../../src/core/random.ts';
import { bfs, randomMaze, record } from '../../src/index.ts';
import { FLOOR, WALL } from '../../src/worlds/maze/cells.ts';
import { Grid } from '../../src/worlds/maze/grid.ts';

/** Every contestant starts from these rows, with 1 for a wall, and goes from the top left to `goal`. */
function asRows(name, maze, side) {
  const rows = Array.from({ length: side }, (_, y) =>
    Array.from({ length: side }, (_, x) => Number(maze.terrain(y * side + x) === WALL)),
  );
  return { name: `${name} ${side}`, side, rows, goal: maze.point(maze.goals[0]) };
}

/** By backtracking, with none of the code that is being measured. The last row and column are wall. */
export function perfectMaze(side) {
  const random = new Random(1);
  const rows = Array.from({ length: side }, () => Array.from({ length: side }, () => 1));
  const stack = [[0, 0]];
  rows[0][0] = 0;
  while (stack.length > 0) {
    const [x, y] = stack.at(-1);
    const fresh = [
      [x, y - 2],
      [x + 2, y],
      [x, y + 2],
      [x - 2, y],
    ].filter(([column, row]) => rows[row]?.[column]);
    if (fresh.length === 0) stack.pop();
    else {
      const [column, row] = random.pick(fresh);
      rows[row][column] = rows[(y + row) / 2][(x + column) / 2] = 0;
      stack.push([column, row]);
    }
  }
  return { name: `maze ${side}`, side, rows, goal: { x: side - 2, y: side - 2 } };
}

/** The first seed that leaves a path. */
export function scattered(side, density = 25) {
  for (let seed = 1; ; seed++) {
    const maze = randomMaze(seed, { width: side, height: side, density });
    if (record(bfs(maze)).outcome.result === 'found')
      return asRows(`${density}% walls`, maze, side);
  }
}

export function gridOf({ side, rows, goal }) {
  const terrain = new Uint8Array(side * side);
  for (let y = 0; y < side; y++) {
    const row = rows[y];
    // With no branch, which random walls would defeat.
    for (let x = 0; x < side; x++) terrain[y * side + x] = FLOOR + row[x] * (WALL - FLOOR);
  }
  return new Grid({ width: side, height: side, terrain }, 0, [goal.y * side + goal.x]);
}
