import { finish, scatterWithPath } from '../../../carvers/random-walls.ts';
import { bfs } from '../../../solvers/bfs.definition.ts';
import { resolveOptions } from '../../../solvers/options.ts';
import { END, type Snapshot } from '../../../storage/scenario.ts';
import { openCells } from '../../../worlds/maze/cells.ts';
import { Grid } from '../../../worlds/maze/grid.ts';

export const DEFAULT_DENSITY = 35;
const SIDE = 12;

export function defaultMaze(): Snapshot & { readonly seed: number } {
  const empty = new Grid(openCells(SIDE, SIDE, 'block'), 0, [SIDE ** 2 - 1]);
  const { grid, seed } = finish(scatterWithPath(empty, DEFAULT_DENSITY, 1));
  const configs = [{ solver: bfs.solver, options: resolveOptions({}) }];
  return { board: grid, configs, grain: 'cell', place: END, seed };
}
