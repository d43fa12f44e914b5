import { RoomGrid } from '../carvers/room-grid.ts';
import { MAX_STEPS } from '../core/record.ts';
import type { Search } from '../core/search.ts';
import type { SolverConfig } from '../solvers/config.ts';
import { resolveOptions } from '../solvers/options.ts';
import type { Solver } from '../solvers/solver.ts';
import type { Scenario } from '../storage/scenario.ts';
import { definitionOf } from '../worlds/registry.ts';
import type { World } from '../worlds/world.ts';
import { Lane } from './lane.ts';

export const FIRST_BUDGET = 200_000;

export function hasBudget(solver: Solver, board: World): boolean {
  return solver.needsBudget || definitionOf(board).isTooLargeToExplore;
}

/** What a scenario runs, and on what. It records the runs all at once, or a little at a time. */
export class RunSet {
  readonly scenario: Scenario;
  readonly #board: World;
  readonly #configs: readonly SolverConfig[];
  readonly #searches: readonly Search[];

  constructor(scenario: Scenario) {
    const { board, configs, carving, budget = FIRST_BUDGET } = scenario;
    this.scenario = scenario;
    this.#board = carving ? new RoomGrid(carving) : board;
    this.#configs =
      carving?.carvers.map((carver) => ({
        solver: carver.solverFor(carving),
        options: resolveOptions({}),
      })) ?? configs;
    this.#searches = this.#configs.map(({ solver, options }) => {
      const search = solver.search(this.#board, options);
      search.run.maxSteps = hasBudget(solver, this.#board) ? budget : MAX_STEPS;
      return search;
    });
  }

  /** Lanes that have only begun, to show a board. */
  standIns(): Lane[] {
    return this.lanes(1);
  }

  /** Records so many more steps of each run, or all that is left. */
  lanes(steps = Infinity): Lane[] {
    return this.#searches.map(
      (search, i) => new Lane(this.#board, this.#configs[i], search.advance(steps)),
    );
  }
}
