import type { Node } from '../../core/problem.ts';
import { plainSymbol, thinLines } from './write-maze.ts';
import { columnName, rowName, type Point } from '../cell-names.ts';
import type { Grid } from './grid.ts';

/** Up to this width, a space after each cell keeps it square and still fits 80 columns. */
const ROOMY_WIDTH = 38;

/** The cells to draw: a rectangle, by its top left corner and its size. */
export interface Window extends Point {
  readonly width: number;
  readonly height: number;
}

type Symbols = (node: Node) => string;

/** The board as lines of text, with its axes, and `*` along the path. */
export function drawBoard(grid: Grid, path: readonly Node[], window?: Window): Generator<string> {
  const onPath = new Set(path);
  const symbol: Symbols = (node) =>
    onPath.has(node) && node !== grid.start && !grid.isGoal(node) ? '*' : plainSymbol(grid, node);
  return drawCells(grid, symbol, window);
}

export function* drawCells(
  grid: Grid,
  symbol: Symbols,
  window: Window = { x: 0, y: 0, width: grid.width, height: grid.height },
): Generator<string> {
  const columns = Array.from({ length: window.width }, (_, i) => window.x + i);
  const bottom = window.y + window.height;
  const margin = rowName(bottom - 1).length;
  const line = (label: string, cells: string[]): string =>
    `${label.padStart(margin)} ${cells.join(!grid.isThin && window.width <= ROOMY_WIDTH ? ' ' : '')}`;

  if (grid.isThin) {
    const lines = thinLines(grid, symbol);
    yield line(
      '',
      columns.map((x) => columnName(x).padStart(3).padEnd(4)),
    ).trimEnd();
    for (let i = 2 * window.y; i <= 2 * bottom; i++) {
      const part = lines[i].slice(4 * window.x, 4 * (window.x + window.width) + 1);
      yield line(i % 2 ? rowName((i - 1) / 2) : '', [part]);
    }
    return;
  }

  // A name of several letters is written downwards.
  const depth = columnName(columns.at(-1)!).length;
  for (let letter = 0; letter < depth; letter++)
    yield line(
      '',
      columns.map((x) => columnName(x).padStart(depth)[letter]),
    );
  for (let y = window.y; y < bottom; y++)
    yield line(
      rowName(y),
      columns.map((x) => symbol(y * grid.width + x)),
    );
}
