import { RoomGrid } from '../carvers/room-grid.ts';
import { asSolver } from '../carvers/registry.ts';
import { resolveOptions } from '../solvers/options.ts';
import { MAX_STEPS, Recorder } from '../core/record.ts';
import type { Run } from '../core/runs/run.ts';
import { View } from '../core/runs/view.ts';
import type { Search } from '../core/state.ts';
import type { Scenario } from '../storage/scenario.ts';
import type { SolverConfig } from '../solvers/config.ts';
import type { Solver } from '../solvers/solver.ts';
import type { World } from '../worlds/world.ts';
import { Lane } from './lane.ts';

export const FIRST_BUDGET = 200_000;

/** A puzzle has too many boards for any solver to be sure of finishing. */
export function hasBudget(solver: Solver, board: World): boolean {
  return solver.needsBudget || board.kind === 'puzzle';
}

/** A run that can be read while it is being recorded. */
class Take {
  run!: Run;
  readonly recorder: Recorder;

  constructor(search: Search, maxSteps: number) {
    const next = (): ReturnType<Search['next']> => {
      const result = search.next();
      this.run ??= View.runOf(result.value);
      return result;
    };
    this.recorder = new Recorder({ [Symbol.iterator]: () => ({ next }) }, maxSteps);
  }
}

/** What a scenario runs, and on what. It records the runs all at once, or a little at a time. */
export class RunSet {
  readonly #board: World;
  readonly #configs: readonly SolverConfig[];
  readonly #takes: readonly Take[];

  constructor({ board, configs, carving, budget = FIRST_BUDGET }: Scenario) {
    this.#board = carving ? new RoomGrid(carving) : board;
    this.#configs =
      carving?.carvers.map((carver) => ({
        solver: asSolver(carver, carving),
        options: resolveOptions({}),
      })) ?? configs;
    this.#takes = this.#configs.map(
      ({ solver, options }) =>
        new Take(
          solver.search(this.#board, options),
          hasBudget(solver, this.#board) ? budget : MAX_STEPS,
        ),
    );
  }

  /** Lanes that have only begun, to show a board. */
  standIns(): Lane[] {
    return this.lanes(1);
  }

  /** Records so many more steps of each run, or all that is left. */
  lanes(steps = Infinity): Lane[] {
    return this.#takes.map((take, i) => {
      if (!take.run?.outcome) take.recorder.advance(steps);
      return new Lane(this.#board, this.#configs[i], take.run);
    });
  }
}
