import { randomWallsWithRoute } from '../../carvers/random-walls.ts';
import { readStoredWorld } from '../../storage/stored-world.ts';
import { END, type Snapshot } from '../../storage/scenario.ts';
import { bfs, dijkstra } from '../../solvers/index.ts';
import { resolveOptions } from '../../solvers/options.ts';
import type { Solver } from '../../solvers/solver.ts';
import type { Graph } from '../../worlds/graph/graph.ts';
import { openCells } from '../../worlds/maze/cells.ts';
import { Grid } from '../../worlds/maze/grid.ts';
import type { World } from '../../worlds/world.ts';

export const FIRST_DENSITY = 35;
const FIRST_SIDE = 12;

const ENDS = `
  start S
  goal G
  S at=0,100
  G at=400,100`;
const FIRST_GRAPH = `${ENDS}
  S - A 2
  S - B 5
  A - B 1
  A - C 6
  B - C 3
  B - D 4
  C - G 4
  D - G 2
  S estimate=7
  A estimate=6 at=120,0
  B estimate=5 at=130,200
  C estimate=3 at=280,0
  D estimate=2 at=290,200
  G estimate=0`;

function solved(board: World, solver: Solver): Snapshot {
  return { board, configs: [{ solver, options: resolveOptions({}) }], grain: 'cell', place: END };
}

export function firstMaze(): Snapshot & { readonly seed: number } {
  const empty = new Grid(openCells(FIRST_SIDE, FIRST_SIDE, 'block'), 0, [FIRST_SIDE ** 2 - 1]);
  const { grid, seed } = randomWallsWithRoute(empty, FIRST_DENSITY, 1);
  return { ...solved(grid, bfs.solver), seed };
}

export function firstGraph(): Snapshot {
  return solved(readStoredWorld('graph', FIRST_GRAPH), dijkstra.solver);
}

export function bareGraph(): Graph {
  return readStoredWorld('graph', ENDS);
}
