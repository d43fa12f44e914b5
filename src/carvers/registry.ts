import { InputError } from '../core/input-error.ts';
import { runToEnd } from '../core/record.ts';
import type { Run } from '../core/runs/run.ts';
import { anyOf } from '../core/words.ts';
import type { Solver } from '../solvers/solver.ts';
import type { Grid } from '../worlds/maze/grid.ts';
import { backtrackerCarver } from './backtracker.ts';
import type { Carver } from './carver.ts';
import { RoomGrid, type RoomGridSize } from './room-grid.ts';
import { primCarver } from './prim.ts';
import { wilsonCarver } from './wilson.ts';

export const CARVERS: readonly Carver[] = [backtrackerCarver, primCarver, wilsonCarver];

/** The longest side of a maze that is carved or scattered. */
export const MAX_MADE_SIDE = 201;
export const MAX_LOOPS = 9999;

/** All that decides a carved maze, but for the carver. */
export interface Plan extends RoomGridSize {
  readonly seed: number;
  readonly loops: number;
}

export function findCarver(id: string): Carver {
  const carver = CARVERS.find((each) => each.id === id);
  if (carver) return carver;
  throw new InputError(
    `there is no carver "${id}". Choose ${anyOf(CARVERS.map((each) => each.id))}.`,
  );
}

/** A carver in the form that the player runs. The problem that it is given must be a `RoomGrid`. */
export function asSolver(carver: Carver, { seed, loops }: Plan): Solver {
  return {
    ...carver,
    needs: [],
    options: [],
    guarantee: 'none',
    search: (lot) => carver.carve(lot as RoomGrid, seed, loops),
    pseudocode: () => carver.pseudocode,
  };
}

export function carveMaze(carver: Carver, plan: Plan): Grid {
  return mazeOf(runToEnd(asSolver(carver, plan).search(new RoomGrid(plan))));
}

/** The maze that a carver's run has made. */
export function mazeOf(run: Run): Grid {
  return (run.problem as RoomGrid).carved(run.edges!.edgesAt(run.now), true);
}
