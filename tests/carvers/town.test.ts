import { expect, test } from 'vitest';
import { town } from '../../src/carvers/town.ts';
import { bfs, record } from '../../src/index.ts';
import { WALL, WATER } from '../../src/worlds/maze/cells.ts';

const cellsOf = (grid) => Array.from({ length: grid.size }, (_, cell) => cell);

test('a town of any side has a path', () => {
  for (const side of [...Array.from({ length: 120 }, (_, i) => 8 + i), 333, 1024])
    expect(record(bfs(town(side, 1))).outcome.result, `side ${side}`).toBe('found');
});

test('its walls stand in blocks, and a river runs between its ends', () => {
  const grid = town(200, 1);
  const walls = cellsOf(grid).filter((cell) => grid.terrain(cell) === WALL);
  const joined = walls.filter((cell) => grid.terrain(cell + 1) === WALL);
  expect(joined.length / walls.length).toBeGreaterThan(0.9);
  const river = cellsOf(grid)
    .filter((cell) => grid.terrain(cell) === WATER)
    .map((cell) => grid.point(cell).x);
  expect(Math.min(...river)).toBeGreaterThan(grid.point(grid.start).x);
  expect(Math.max(...river)).toBeLessThan(grid.point(grid.goals[0]).x);
});

test('it is the same town at another side', () => {
  const [small, large] = [town(100, 1), town(300, 1)];
  const alike = cellsOf(small).filter((cell) => {
    const { x, y } = small.point(cell);
    return small.terrain(cell) === large.terrain((3 * y + 1) * 300 + 3 * x + 1);
  });
  expect(alike.length / small.size).toBeGreaterThan(0.98);
});
