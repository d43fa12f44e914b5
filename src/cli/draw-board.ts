import type { Node } from '../core/problem.ts';
import { plainSymbol, thinLines } from '../formats/write-maze.ts';
import { columnName, rowName } from '../worlds/cell-names.ts';
import type { Grid } from '../worlds/grid.ts';
import { spellTiles, type Tiles } from '../worlds/tiles.ts';

/** Up to this width, a space after each cell keeps it square and still fits 80 columns. */
const ROOMY_WIDTH = 38;

/** The board as lines of text, with its axes, and `*` along the route. */
export function* drawBoard(grid: Grid, route: readonly Node[]): Generator<string> {
  const onRoute = new Set(route);
  const symbol = (node: Node): string =>
    onRoute.has(node) && node !== grid.start && !grid.isGoal(node) ? '*' : plainSymbol(grid, node);
  if (grid.isThin) return yield* drawThinBoard(grid, symbol);

  const columns = Array.from({ length: grid.width }, (_, x) => x);
  const margin = rowName(grid.height - 1).length;
  const line = (label: string, cells: string[]): string =>
    `${label.padStart(margin)} ${cells.join(grid.width <= ROOMY_WIDTH ? ' ' : '')}`;

  // A name of several letters is written downwards.
  const depth = columnName(grid.width - 1).length;
  for (let letter = 0; letter < depth; letter++) {
    yield line(
      '',
      columns.map((x) => columnName(x).padStart(depth)[letter]),
    );
  }
  for (let y = 0; y < grid.height; y++) {
    yield line(
      rowName(y),
      columns.map((x) => symbol(y * grid.width + x)),
    );
  }
}

function* drawThinBoard(grid: Grid, symbol: (node: Node) => string): Generator<string> {
  const margin = rowName(grid.height - 1).length;
  const names = Array.from({ length: grid.width }, (_, x) => columnName(x).padStart(3).padEnd(4));
  yield `${' '.repeat(margin)} ${names.join('')}`.trimEnd();
  for (const [i, line] of thinLines(grid, symbol).entries()) {
    yield `${(i % 2 ? rowName((i - 1) / 2) : '').padStart(margin)} ${line}`;
  }
}

export function drawTiles(tiles: Tiles): string[] {
  const rows = spellTiles(tiles).split('/');
  return rows.map((row) =>
    row
      .split(',')
      .map((tile) => tile.padStart(2))
      .join(' '),
  );
}
