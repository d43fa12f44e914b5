import { scaleLinear } from 'd3-scale';
import type { Node } from '../../core/problem.ts';
import { amount } from '../../core/words.ts';
import type { Grid } from '../../worlds/maze/grid.ts';
import type { Lane } from '../../timeline/lane.ts';
import type { MazePicture, Picture } from '../../timeline/picture.ts';

/** Past this many cells, an element for each is too slow to scrub, and a canvas takes over. */
const MOST_SVG_CELLS = 1400;

/** What every layer of a board draws from. */
export interface Scene extends MazePicture {
  readonly lane: Lane;
  readonly step: number;
  /** The side of a cell on the screen, in pixels. */
  readonly cellSize: number;
  /** The part of the board that is on show, and the cells in it. */
  readonly view: View;
  readonly cells: readonly Node[];
  /** Numbers are left out where they would be too small to read, and a walker's would mean nothing. */
  readonly showsNumbers: boolean;
  /** The smallest cell with room for this board's numbers, where they may be long. */
  readonly leastNumbered?: number;
  /** How deep a visited cell's shade is, in percent, if that does not go by the run's reach. */
  readonly shadeOf?: (distance: number) => number;
}

/** A rectangle of a board, in cells and fractions of cells. */
export interface View {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export function wholeOf({ width, height }: Grid): View {
  return { x: 0, y: 0, width, height };
}

export function viewBox({ x, y, width, height }: View): string {
  return `${x} ${y} ${width} ${height}`;
}

export function needsCanvas(grid: Grid): boolean {
  return grid.size > MOST_SVG_CELLS;
}

export function seenNodes({ cells, statusOf }: Scene): Node[] {
  return cells.filter((node) => statusOf(node) !== 'unseen');
}

/** The route that was found, or as much of it as a walk home has traced. */
export function routeAt(lane: Lane, step: number): readonly Node[] {
  const { run } = lane;
  const state = lane.stateAt(step);
  // The passages chalked once are the way by which each cell on them was first reached.
  if (state.event === 'found' && lane.layer('marks')) return run.alongParents(state.node, step);
  if (state.outcome) return state.outcome.path;
  if (state.kind === 'stack' && state.event === 'route') return state.stack;
  return lane.layer('path')?.itemsAt(step) ?? [];
}

/** The CSS colour of a node that has been seen. Shades span the whole run, so they never shift. */
export function fillOf({
  lane,
  statusOf,
  distanceOf,
  shadeOf: percent = scaleLinear()
    .domain([0, Math.max(1, lane.reach)])
    .rangeRound([0, 100])
    .clamp(true),
}: Picture & Pick<Scene, 'lane' | 'shadeOf'>): (node: Node) => string {
  return (node) =>
    statusOf(node) === 'visited'
      ? `color-mix(in srgb, var(--visited-far) ${percent(distanceOf(node)!)}%, var(--visited-near))`
      : 'var(--waiting)';
}

/** How strongly a cell is tinted for what it costs to enter. */
export function roughness(cost: number): number {
  return 0.09 + cost * 0.03;
}

/** The number written on a cell: its key if cells leave in the order of one, or else its distance. */
export function numberOn({ lane, step }: Scene, node: Node): string | undefined {
  const value = lane.layer('label')?.at(node, step);
  return typeof value === 'number' ? amount(value, 1) : value;
}
