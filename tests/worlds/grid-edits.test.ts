import fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeMaze } from '../../src/worlds/maze/write-maze.ts';
import { parseMaze } from '../../src/index.ts';
import {
  cleared,
  resized,
  restyled,
  withBlock,
  withGoalMoved,
  withStart,
} from '../../src/worlds/maze/grid-edits.ts';
import { Grid } from '../../src/worlds/maze/grid.ts';
import { seeded } from '../support/boards.ts';
import { contentsOf, grids } from '../support/grids.ts';

const EDITS = [
  (grid, n) => withBlock(grid, n % grid.size, true),
  (grid, n) => withBlock(grid, n % grid.size, false),
  (grid, n) => withStart(grid, n % grid.size),
  (grid, n) => withGoalMoved(grid, grid.goals[0], n % grid.size),
  (grid, n) => resized(grid, 1 + (n % 6), 1 + (n % 5)),
  (grid, n) => restyled(grid, n % 2 ? 'thin' : 'block'),
  (grid) => cleared(grid, 'block'),
];

test('no run of edits puts an endpoint in a wall, or changes the grid it was given', () => {
  fc.assert(
    fc.property(
      grids,
      fc.array(fc.tuple(fc.constantFrom(...EDITS), fc.nat(999)), { maxLength: 20 }),
      (first, edits) => {
        edits.reduce((grid, [edit, n]) => {
          const before = contentsOf(grid);
          const edited = edit(grid, n);
          expect(contentsOf(grid)).toEqual(before);
          expect(edited.goals.length).toBeGreaterThan(0);
          for (const end of [edited.start, ...edited.goals])
            expect(edited.terrain(end)).toBeGreaterThan(0);
          return edited;
        }, first);
      },
    ),
    seeded(),
  );
});

test('resizing keeps the top left, and a goal in the corner stays in the corner', () => {
  const maze = parseMaze('S#.\n.#G');
  expect(writeMaze(resized(maze, 4, 3)).maze).toBe('S#..\n.#..\n...G');
  expect(writeMaze(resized(maze, 2, 2)).maze).toBe('S#\n.G');
});

test('thin walls become blocks without changing the maze', () => {
  expect(writeMaze(restyled(parseMaze('+-+-+\n|S|G|\n+ + +\n|   |\n+-+-+'), 'block')).maze).toBe(
    'S#G\n.#.\n...',
  );
});

test('a cost or water is noticed in any cell, however many cells there are', () => {
  for (const width of [1, 3, 4, 7, 9]) {
    for (let cell = 0; cell < width; cell++) {
      const kinds = [0, 1, 2, 9, 255].map((ground) => {
        const terrain = new Uint8Array(width).fill(1).fill(ground, cell, cell + 1);
        const { isRough, hasWater } = new Grid({ width, height: 1, terrain }, 0, []);
        return `${isRough ? 'rough' : ''}${hasWater ? 'water' : ''}`;
      });
      expect(kinds).toEqual(['', '', 'rough', 'rough', 'water']);
    }
  }
});
