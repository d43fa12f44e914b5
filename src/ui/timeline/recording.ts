import { Lot } from '../../carvers/lot.ts';
import { asSolver } from '../../carvers/registry.ts';
import { settle } from '../../solvers/options.ts';
import { drain, MAX_STEPS, Recorder } from '../../core/record.ts';
import type { Run } from '../../core/runs/run.ts';
import type { Scenario } from '../../formats/scenario.ts';
import type { Entrant } from '../../solvers/entrant.ts';
import type { Solver } from '../../solvers/solver.ts';
import type { World } from '../../worlds/world.ts';
import { Lane } from './lane.ts';

export const FIRST_BUDGET = 200_000;
/** Short enough to leave a frame time to paint. */
const SLICE_MS = 10;
const STEPS_BETWEEN_CLOCK_READS = 2000;

/** A puzzle has too many boards for any solver to be sure of finishing. */
export function hasBudget(solver: Solver, board: World): boolean {
  return solver.needsBudget || board.kind === 'puzzle';
}

export interface Job {
  /** Called between slices, with the steps recorded so far. */
  onProgress?(steps: number): void;
  onDone(runs: Run[]): void;
}

/**
 * Records in slices, and returns the function that cancels the rest. The first slice runs at once,
 * so a small job is done before this returns.
 */
export function recordInSlices(
  recorders: readonly Recorder[],
  { onProgress, onDone }: Job,
): () => void {
  const runs: Run[] = [];
  let timer: ReturnType<typeof setTimeout> | undefined;
  function slice(): void {
    const deadline = performance.now() + SLICE_MS;
    while (runs.length < recorders.length) {
      const run = recorders[runs.length].advance(STEPS_BETWEEN_CLOCK_READS);
      if (run) runs.push(run);
      else if (performance.now() > deadline) {
        timer = setTimeout(slice);
        return onProgress?.(recorders.reduce((sum, recorder) => sum + recorder.count, 0));
      }
    }
    onDone(runs);
  }
  slice();
  return () => clearTimeout(timer);
}

/** What a scenario runs, and on what. */
export class Cast {
  readonly #board: World;
  readonly #entrants: readonly Entrant[];
  readonly #budget: number;

  constructor({ board, entrants, carving, budget = FIRST_BUDGET }: Scenario) {
    this.#board = carving ? new Lot(carving) : board;
    this.#entrants =
      carving?.carvers.map((carver) => ({
        solver: asSolver(carver, carving),
        options: settle({}),
      })) ?? entrants;
    this.#budget = budget;
  }

  recorders(): Recorder[] {
    return this.#entrants.map(
      ({ solver, options }) =>
        new Recorder(
          solver.search(this.#board, options),
          hasBudget(solver, this.#board) ? this.#budget : MAX_STEPS,
        ),
    );
  }

  /** Lanes for runs that are recorded, or else for runs that it records here and now. */
  lanes(
    runs: readonly Run[] = this.recorders().map((recorder) => recorder.advance(Infinity)!),
  ): Lane[] {
    return this.#entrants.map((entrant, i) => new Lane(this.#board, entrant, runs[i]));
  }

  /** Lanes that have only begun, to show the new board while the real ones record. */
  standIns(): Lane[] {
    return this.lanes(
      this.#entrants.map(({ solver, options }) => drain(solver.search(this.#board, options), 1)),
    );
  }
}
