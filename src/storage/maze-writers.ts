// The formats that a maze can be saved in for other programs.
import type { Node } from '../core/problem.ts';
import type { Message } from '../locales/message.ts';
import { msg } from '../locales/storage.ts';
import { WATER } from '../worlds/maze/cells.ts';
import type { Grid } from '../worlds/maze/grid.ts';
import { movingAiLines, plainSymbol, rowsOf, thinLines } from '../worlds/maze/write-maze.ts';

export interface Writer {
  readonly title: Message;
  readonly extension: string;
  readonly holds: readonly ('thin walls' | 'costs' | 'water' | 'ends')[];
  lines(grid: Grid): string[];
}

const symbolOn = (grid: Grid) => (node: Node) =>
  grid.terrain(node) === WATER ? '.' : plainSymbol(grid, node);

export const WRITERS = {
  plain: {
    title: msg('mazeExport.plain'),
    extension: 'txt',
    holds: ['costs', 'ends'],
    lines: (grid) => rowsOf(grid, symbolOn(grid)),
  },
  matrix: {
    title: msg('mazeExport.matrix'),
    extension: 'txt',
    holds: ['ends'],
    lines: (grid) => rowsOf(grid, (node) => (grid.isWall(node) ? '1' : '0'), ' '),
  },
  thin: {
    title: msg('mazeExport.thin'),
    extension: 'txt',
    holds: ['thin walls', 'costs', 'ends'],
    lines: (grid) => thinLines(grid, symbolOn(grid)),
  },
  'moving-ai': {
    title: msg('mazeExport.movingAi'),
    extension: 'map',
    holds: ['water'],
    lines: movingAiLines,
  },
} satisfies Record<string, Writer>;
export type WriterId = keyof typeof WRITERS;
