import { describe, expect, test } from 'vitest';
import { parseMaze } from '../../src/index.ts';
import { nearestOpen, nearestInLargeRegion } from '../../src/ui/boards/large/nearest-open.ts';
import { keepsInView } from '../../src/ui/boards/large/camera.svelte.ts';
import { shadeOn } from '../../src/timeline/scene/maze/looks.ts';
import { openCells } from '../../src/worlds/maze/cells.ts';
import { Grid } from '../../src/worlds/maze/grid.ts';

describe('aiming an end', () => {
  const rows = ['#####.....', '#..##.....', '#####.....', ...Array(9).fill('#####.....')];
  const maze = parseMaze([...rows, '#####S...G'].join('\n'));
  const aim = (find, x, y, within) => maze.name(find({ x: x + 0.5, y: y + 0.5 }, maze, within));

  test('passes over a courtyard for a street within reach', () => {
    expect(aim(nearestOpen, 3, 1, 5)).toBe('C2');
    expect(aim(nearestInLargeRegion, 3, 1, 5)).toBe('F2');
    expect(aim(nearestInLargeRegion, 1, 1, 5)).toBe('F2');
  });

  test('takes the courtyard when no street is within reach', () => {
    expect(aim(nearestInLargeRegion, 0, 1, 3)).toBe('B2');
  });

  test('takes the very cell when cells can be told apart, or when it is a street', () => {
    expect(aim(nearestInLargeRegion, 1, 1, 0)).toBe('B2');
    expect(aim(nearestInLargeRegion, 3, 1, 0)).toBe('D2');
    expect(aim(nearestInLargeRegion, 8, 4, 5)).toBe('I5');
  });
});

describe('shades on a large map', () => {
  function shadesOn(cost, distances) {
    const cells = openCells(1000, 1000, 'block');
    cells.terrain.fill(cost);
    return distances.map(shadeOn(new Grid(cells, 0, [999_999])));
  }

  test('deepen evenly all the way to the far corner', () => {
    expect(shadesOn(1, [0, 500, 1000, 1500, 1750, 1998])).toEqual([0, 3, 6, 9, 11, 12]);
  });

  test('tell costs apart on rough ground, and moves as well', () => {
    expect(shadesOn(9, [4500, 9000, 13_500, 17_982])).toEqual([6, 9, 11, 12]);
    expect(shadesOn(9, [0, 500, 1000, 1998])).toEqual([0, 2, 2, 4]);
  });
});

test('a followed cell keeps its neighbours whole, however close the view', () => {
  const view = { x: 10, y: 10, width: 5, height: 4 };
  const rows = [10.5, 11.5, 12.5, 13.5];
  expect(rows.filter((y) => keepsInView(view, { x: 12.5, y }))).toEqual([11.5, 12.5]);
  expect(keepsInView({ ...view, y: 9.6 }, { x: 12.5, y: 12.5 })).toBe(false);
});
