// The formats that a maze can be saved in for other programs.
import type { Node } from '../core/problem.ts';
import { WALL, WATER } from '../worlds/maze/cells.ts';
import type { Grid } from '../worlds/maze/grid.ts';
import { movingAiLines, plainSymbol, rowsOf, thinLines } from './write-maze.ts';

export interface Writer {
  readonly title: string;
  readonly extension: string;
  readonly holds: readonly ('thin walls' | 'costs' | 'water' | 'ends')[];
  lines(grid: Grid): string[];
}

const symbolOn =
  (grid: Grid) =>
  (node: Node): string =>
    grid.terrain(node) === WATER ? '.' : plainSymbol(grid, node);

export const WRITERS = {
  plain: {
    title: 'Plain text',
    extension: 'txt',
    holds: ['costs', 'ends'],
    lines: (grid) => rowsOf(grid, symbolOn(grid)).map((row) => row.join('')),
  },
  matrix: {
    title: '0/1 matrix',
    extension: 'txt',
    holds: ['ends'],
    lines: (grid) =>
      rowsOf(grid, (node) => (grid.terrain(node) === WALL ? '1' : '0')).map((row) => row.join(' ')),
  },
  thin: {
    title: 'Thin-wall art',
    extension: 'txt',
    holds: ['thin walls', 'costs', 'ends'],
    lines: (grid) => thinLines(grid, symbolOn(grid)),
  },
  'moving-ai': { title: 'Moving AI', extension: 'map', holds: ['water'], lines: movingAiLines },
} satisfies Record<string, Writer>;
export type WriterId = keyof typeof WRITERS;
