import type { Node } from '../../core/problem.ts';
import { cached } from '../cached.ts';
import { FLOOR, WALL, WATER } from './cells.ts';
import type { Grid } from './grid.ts';

const PLAIN: Partial<Record<number, string>> = { [WALL]: '#', [FLOOR]: '.', [WATER]: '~' };
const MOVING_AI: Partial<Record<number, string>> = { [WALL]: '@', [WATER]: 'W' };

/** A maze as text, with any endpoints that the text cannot mark. */
interface WrittenMaze {
  readonly maze: string;
  readonly start?: string;
  readonly goal?: readonly string[];
}

/**
 * The board in the simplest format that holds all of it. `readStoredMaze` gives the same board back.
 * It is cached, because the playground saves the same grid again after every step.
 */
export const writeMaze = cached((grid: Grid): WrittenMaze => {
  const named = { start: grid.name(grid.start), goal: grid.goals.map(grid.name) };
  if (grid.hasWater) return { maze: movingAiLines(grid).join('\n'), ...named };

  // A mark takes the place of its cell's symbol, so it cannot share a cell with a cost or another mark.
  const canMark =
    !grid.isGoal(grid.start) &&
    [grid.start, ...grid.goals].every((node) => grid.terrain(node) === FLOOR);
  const symbol = (node: Node): string =>
    canMark ? plainSymbol(grid, node) : terrainSymbol(grid, node);
  const maze = grid.isThin ? thinLines(grid, symbol).join('\n') : blockText(grid, canMark);
  return { maze, ...(!canMark && named) };
});

/** Written as bytes, since a page that is closing must save its board in one piece. */
function blockText(grid: Grid, isMarked: boolean): string {
  const { width, height, terrain } = grid.copyCells();
  const codeOf = (symbol: string): number => symbol.charCodeAt(0);
  const codes = Uint8Array.from({ length: 10 }, (_, cost) => codeOf(PLAIN[cost] ?? String(cost)));
  const bytes = new Uint8Array((width + 1) * height - 1).fill(codeOf('\n'));
  for (let y = 0, node = 0; y < height; y++)
    for (let x = 0; x < width; x++, node++) bytes[node + y] = codes[terrain[node]];
  for (const node of isMarked ? [grid.start, ...grid.goals] : [])
    bytes[node + grid.point(node).y] = codeOf(plainSymbol(grid, node));
  return new TextDecoder().decode(bytes);
}

export function movingAiLines(grid: Grid): string[] {
  const rows = rowsOf(grid, (node) => MOVING_AI[grid.terrain(node)] ?? '.');
  return ['type octile', `height ${grid.height}`, `width ${grid.width}`, 'map', ...rows];
}

/** 1 for a wall, 0 for a road and 6 for the mouse, with spaces between. */
export function writeMatrix(grid: Grid, mouse: Node): string {
  const symbol = (node: Node): string => (node === mouse ? '6' : grid.isWall(node) ? '1' : '0');
  return `${rowsOf(grid, symbol, ' ').join('\n')}\n`;
}

export function plainSymbol(grid: Grid, node: Node): string {
  if (node === grid.start) return 'S';
  return grid.isGoal(node) ? 'G' : terrainSymbol(grid, node);
}

export function thinLines(grid: Grid, symbol: (node: Node) => string): string[] {
  const isWalled = (node: Node, side: 'right' | 'down'): boolean => {
    const other = grid.beside(node, side);
    return other === undefined || grid.hasThinWall(node, other);
  };
  const inside = (node: Node): string =>
    ({ '.': '   ', '#': '###' })[symbol(node)] ?? ` ${symbol(node)} `;
  const cells = rowsOf(grid, (node) => inside(node) + (isWalled(node, 'right') ? '|' : ' '));
  const floors = rowsOf(grid, (node) => (isWalled(node, 'down') ? '---+' : '   +'));
  const top = `+${'---+'.repeat(grid.width)}`;
  return [top, ...cells.flatMap((row, y) => [`|${row}`, `+${floors[y]}`])];
}

function terrainSymbol(grid: Grid, node: Node): string {
  return PLAIN[grid.terrain(node)] ?? String(grid.terrain(node));
}

export function rowsOf(
  { width, height }: Grid,
  symbol: (node: Node) => string,
  gap = '',
): string[] {
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => symbol(y * width + x)).join(gap),
  );
}
