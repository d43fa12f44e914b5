import type { Node } from '../../../core/problem.ts';
import { Random } from '../../../core/random.ts';
import { Grid } from '../../../worlds/maze/grid.ts';

/** A preview has about this many pixels. Drawing every cell of a larger maze would hold up the page. */
const MOST_CELLS = 400 * 400;

/** Each cell stands for a block of the maze. It is one of them at random, since a regular choice could miss every wall. */
export function reduced(grid: Grid): Grid {
  const scale = Math.sqrt(grid.size / MOST_CELLS);
  if (scale <= 1) return grid;
  const [width, height] = [Math.ceil(grid.width / scale), Math.ceil(grid.height / scale)];
  const [across, down] = [grid.width / width, grid.height / height];
  const random = new Random(1);
  const offsets = Array.from({ length: 997 }, () => random.below(100) / 100);
  const terrain = new Uint8Array(width * height);
  for (let node = 0; node < terrain.length; node++) {
    const x = Math.floor(((node % width) + offsets[node % 997]) * across);
    const y = Math.floor((Math.floor(node / width) + offsets[node % 991]) * down);
    terrain[node] = grid.terrain(y * grid.width + x);
  }
  const moved = (node: Node): Node => {
    const { x, y } = grid.point(node);
    return Math.floor(y / down) * width + Math.floor(x / across);
  };
  return new Grid({ width, height, terrain }, moved(grid.start), grid.goals.map(moved));
}
