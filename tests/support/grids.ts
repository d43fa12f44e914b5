import fc from 'fast-check';
import { openCells, setThinWall } from '../../src/worlds/maze/cells.ts';
import { Grid } from '../../src/worlds/maze/grid.ts';

/** Every kind of grid that a file can give: blocks, thin walls, costs, water, and endpoints anywhere open. */
export const grids = fc
  .record({
    width: fc.integer({ min: 1, max: 7 }),
    height: fc.integer({ min: 1, max: 7 }),
    kind: fc.constantFrom(
      ['block', [0, 1, 1]],
      ['block', [0, 1, 1, 1, 5]],
      ['block', [0, 1, 255]],
      ['thin', [1]],
      ['thin', [0, 1, 1, 9]],
    ),
    hasDiagonals: fc.boolean(),
    rolls: fc.noBias(fc.array(fc.nat(999), { minLength: 49, maxLength: 49 })),
    ends: fc.noBias(fc.array(fc.nat(999), { minLength: 2, maxLength: 4 })),
  })
  .map(({ width, height, kind: [style, terrains], hasDiagonals, rolls, ends }) => {
    const cells = openCells(width, height, style);
    const [start, ...goals] = ends.map((end) => end % (width * height));
    cells.terrain.forEach((_, node) => {
      cells.terrain[node] =
        terrains[rolls[node] % terrains.length] || Number(node === start || goals.includes(node));
      if (style === 'block') return;
      if ((node + 1) % width > 0 && rolls[node] % 7 < 3) setThinWall(cells, node, node + 1, true);
      if (node + width < width * height && rolls[node] % 11 < 4)
        setThinWall(cells, node, node + width, true);
    });
    return new Grid(
      { ...cells, hasDiagonals },
      start,
      goals.sort((a, b) => a - b),
    );
  });

export const contentsOf = (grid) => ({ ...grid.copyCells(), start: grid.start, goals: grid.goals });
