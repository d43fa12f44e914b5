import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readStoredWorld } from '../../src/storage/stored-world.ts';
import { writeWorld } from '../../src/worlds/registry.ts';
import { seededSample } from '../support/boards.ts';
import { contentsOf, grids } from '../support/grids.ts';

test('every maze that is stored opens as it was', () => {
  fc.assert(
    fc.property(grids, (grid) => {
      const { text, ...settings } = writeWorld(grid);
      expect(contentsOf(readStoredWorld('maze', text, settings))).toEqual(contentsOf(grid));
    }),
    seededSample(2000),
  );
});

test.each([
  ['2\n3\n4', [2, 3, 4]],
  ['23\n23\n45', [2, 3, 2, 3, 4, 5]],
])('the digits of %j are all costs', (text, costs) => {
  const grid = readStoredWorld('maze', text, { start: 'A1', goal: ['A3'] });
  expect([...grid.copyCells().terrain]).toEqual(costs);
});

test.each([
  ['', /empty/],
  ['S.\n.', /^line 2: .*does not match/],
  ['S.\n?G', /^line 2: "\?" in column 1/],
  ['S.\n..', /no goal/],
  ['SS\n.G', /second start/],
  ['+---+---+\n| S   G |', /incomplete/],
  ['+---+---+\n| S ? G |\n+---+---+', /^line 2: /],
  ['type octile\nheight 2\nwidth 2\nmap\n.W', /incomplete/],
  ['SG'.padEnd(2049, '.'), /too wide/],
  ['S\nG' + '\n.'.repeat(9999), /too tall/],
])('a damaged maze is refused: %#', (text, message) => {
  expect(() => readStoredWorld('maze', text)).toThrow(message);
});
