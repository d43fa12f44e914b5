// A graph whose nodes are (row, column) pairs is drawn as the maze that it was made from.
import type { Node } from '../../../core/problem.ts';
import { openCells, setThinWall, WALL } from '../../../worlds/maze/cells.ts';
import { Grid, MAX_SIDE } from '../../../worlds/maze/grid.ts';
import type { Time } from '../../heap-object.ts';
import type { ProgramIndex } from '../program.ts';
import type { Details, Drawn } from './board.ts';
import type { Edges } from './draw-graph.ts';
import { pairIn, symbolGridOf, type Pair, type SymbolGrid } from './symbol-grid.ts';

/** A cell costs this much at most. */
const MAX_TERRAIN = 9;

export const isTerrain = (cost: number): boolean =>
  Number.isInteger(cost) && cost >= 1 && cost <= MAX_TERRAIN;

export function drawCellGraph(
  keys: readonly string[],
  edges: Edges,
  { start, goal }: Details,
  program: ProgramIndex,
  time: Time,
): Drawn | undefined {
  const given = keys.map(pairIn);
  if (!given.every((pair): pair is Pair => !!pair?.every((n) => n >= 0 && n < MAX_SIDE)))
    return undefined;
  const isOpen = (_: Pair, node: Node): boolean => edges[node].size > 0 || node === start;
  const grids = [...program.names.keys()].flatMap((each) => symbolGridOf(each, time) ?? []);
  const turned = given.map(([a, b]): Pair => [b, a]);
  const sourceOf = (pairs: Pair[]): SymbolGrid | undefined =>
    grids.find((grid) => isMadeFrom(grid, pairs.filter(isOpen)));
  const pairs = !sourceOf(given) && sourceOf(turned) ? turned : given;
  const extent = (axis: number): number => pairs.reduce((n, p) => Math.max(n, p[axis] + 1), 0);
  const source = sourceOf(pairs);
  const width = Math.max(source?.width ?? 0, extent(1));
  const height = Math.max(source?.height ?? 0, extent(0));

  const nodeFor = (node: Node): Node => pairs[node][0] * width + pairs[node][1];
  const cells = openCells(width, height, 'thin');
  cells.terrain.fill(WALL);
  for (const [from, out] of edges.entries())
    for (const [to, cost] of out) {
      const distance = Math.hypot(pairs[from][0] - pairs[to][0], pairs[from][1] - pairs[to][1]);
      const hasOtherCost = ![WALL, cost].includes(cells.terrain[nodeFor(to)]);
      if (distance !== 1 || !edges[to].has(from) || !isTerrain(cost) || hasOtherCost)
        return undefined;
      cells.terrain[nodeFor(to)] = cost;
    }
  cells.terrain[nodeFor(start)] ||= 1;

  const nodeAt = new Map(pairs.map((_, node) => [nodeFor(node), node]));
  for (const [cell, node] of nodeAt)
    for (const next of (cell + 1) % width === 0 ? [cell + width] : [cell + 1, cell + width]) {
      const areOpen = cells.terrain[cell] && cells.terrain[next];
      if (areOpen && !edges[node].has(nodeAt.get(next)!)) setThinWall(cells, cell, next, true);
    }
  const thinWalls = cells.thinWalls!.some(Boolean) ? cells.thinWalls : undefined;
  const goals = goal === undefined ? [] : [nodeFor(goal)];
  return { world: new Grid({ ...cells, thinWalls }, nodeFor(start), goals), nodeFor };
}

/** Whether the grid has these cells, and its commonest other symbol is on none of them. */
function isMadeFrom({ width, height, symbols }: SymbolGrid, open: readonly Pair[]): boolean {
  if (open.some(([row, column]) => row >= height || column >= width)) return false;
  const cells = new Set(open.map(([row, column]) => row * width + column));
  const openSymbols = new Set([...cells].map((cell) => symbols[cell]));
  const others = symbols.filter((_, cell) => !cells.has(cell));
  return others.filter((symbol) => openSymbols.has(symbol)).length * 4 <= others.length;
}
