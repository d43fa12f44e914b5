import { scaleLinear, type ScaleLinear } from 'd3-scale';
import type { Node } from '../../core/problem.ts';
import { amount } from '../../core/words.ts';
import type { Grid } from '../../worlds/grid.ts';
import type { Lane } from '../timeline/lane.ts';
import type { MazePicture, Picture } from '../timeline/picture.ts';

/** Past this many cells, an element for each is too slow to scrub, and a canvas takes over. */
const MOST_SVG_CELLS = 1400;

/** Past this many, numbers run to three digits and crowd each other. */
const MOST_UNCROWDED_CELLS = 300;

/** What every layer of a board draws from. */
export interface Scene extends MazePicture {
  readonly lane: Lane;
  readonly step: number;
  /** The side of a cell on the screen, in pixels. */
  readonly cellSize: number;
}

export function needsCanvas(grid: Grid): boolean {
  return grid.size > MOST_SVG_CELLS;
}

export function seenNodes({ grid, statusOf }: Scene): Node[] {
  const nodes = Array.from({ length: grid.size }, (_, node) => node);
  return nodes.filter((node) => statusOf(node) !== 'unseen');
}

/** From a distance to a shade between 0 and `deepest`. It spans the whole run, so shades never shift. */
export function shadeScale(lane: Lane, deepest: number): ScaleLinear<number, number> {
  return scaleLinear()
    .domain([0, Math.max(1, lane.reach)])
    .rangeRound([0, deepest])
    .clamp(true);
}

/** The CSS colour of a node that has been seen. */
export function fillOf({
  lane,
  statusOf,
  distanceOf,
}: Picture & { lane: Lane }): (node: Node) => string {
  const percent = shadeScale(lane, 100);
  return (node) =>
    statusOf(node) === 'visited'
      ? `color-mix(in srgb, var(--visited-far) ${percent(distanceOf(node)!)}%, var(--visited-near))`
      : 'var(--waiting)';
}

/** How strongly a cell is tinted for what it costs to enter. */
export function roughness(cost: number): number {
  return 0.09 + cost * 0.03;
}

/** Numbers are left out where they would be too small to read, and a walker's would mean nothing. */
export function showsNumbers({ grid, lane, cellSize }: Scene): boolean {
  const smallestCell = grid.size > MOST_UNCROWDED_CELLS ? 22 : 13;
  return !needsCanvas(grid) && lane.run.kind !== 'walker' && cellSize >= smallestCell;
}

/** The number written on a cell: its key if cells leave in the order of one, or else its distance. */
export function numberOn(
  { lane, step, statusOf, distanceOf }: Scene,
  node: Node,
): string | undefined {
  const { run } = lane;
  // How far a room is from the first one means nothing to a carver.
  if (run.edges?.role === 'passage' && statusOf(node) !== 'waiting') return undefined;
  const number = run.heap || lane.solver.ranks ? run.scoreAt(node, step)?.key : distanceOf(node);
  return number === undefined ? undefined : amount(number, 1);
}
