import { MAX_STEPS } from '../../core/record.ts';
import type { Scenario } from '../../storage/scenario.ts';
import { findLandmarks } from '../../timeline/landmarks.ts';
import type { Lane } from '../../timeline/lane.ts';
import { RunSet, FIRST_BUDGET } from '../../timeline/run-set.ts';
import { makeTimeline } from '../../timeline/timeline.ts';
import { inSlices } from '../common/slices.ts';

const BUDGET_GROWTH = 5;
const STEPS_AT_A_TIME = 2000;
/** How often a recording is shown as it grows. */
const SHOW_EVERY_MS = 60;

export type RecordingStatus = 'running' | 'cancelled' | undefined;

interface Viewer {
  isInSight(): boolean;
  onNewLanes(): void;
}

/** A player's scenario and its lanes. New runs are recorded in slices, and shown as they grow. */
export class Runs {
  scenario: Scenario;
  lanes: readonly Lane[];
  status: RecordingStatus = $state();
  /** While it records again with a larger budget, how far that has got. */
  stepsSoFar: number | undefined = $state();
  #unfinished: RunSet | undefined;
  #cancel: (() => void) | undefined;
  readonly #viewer: Viewer;

  constructor(scenario: Scenario, viewer: Viewer, runSet = new RunSet(scenario)) {
    this.scenario = $state.raw(scenario);
    this.lanes = $state.raw(runSet.lanes());
    this.#viewer = viewer;
  }

  /** Nothing of the old runs stays on show, even while the new ones record. */
  record(scenario: Scenario): void {
    this.stop();
    this.#unfinished = new RunSet(scenario);
    this.scenario = scenario;
    this.resume();
  }

  resume(): void {
    let lanes: Lane[];
    let shownAt: number | undefined;
    this.#cancel = inSlices(
      () => {
        lanes = advance(this.#unfinished!);
        if (areWhole(lanes)) this.#show(lanes);
        return areWhole(lanes);
      },
      () => {
        const isTooSoon = performance.now() < (shownAt ?? 0) + SHOW_EVERY_MS;
        if (shownAt && (isTooSoon || !this.#viewer.isInSight())) return;
        this.#show(lanes);
        shownAt = performance.now();
      },
    );
  }

  /** The longer runs begin as these do, so these stay on show until those are ready. */
  raiseBudget(onReady: () => void): void {
    this.stop();
    const scenario = { ...this.scenario, budget: nextBudget(this.scenario) };
    const longer = new RunSet(scenario);
    this.#cancel = inSlices(() => {
      const lanes = advance(longer);
      this.stepsSoFar = lanes.reduce((sum, lane) => sum + lane.lastStep + 1, 0);
      if (!areWhole(lanes)) return false;
      onReady();
      this.scenario = scenario;
      this.stepsSoFar = undefined;
      this.#show(lanes);
      return true;
    });
  }

  /** What has been recorded stays on show. */
  stop(): void {
    this.#cancel?.();
    this.#cancel = this.stepsSoFar = undefined;
    this.status &&= 'cancelled';
  }

  /** Goes back to runs that have ended. */
  restore(scenario: Scenario, lanes: readonly Lane[]): void {
    this.stop();
    this.status = this.#unfinished = undefined;
    this.scenario = scenario;
    this.lanes = lanes;
  }

  #show(lanes: readonly Lane[]): void {
    this.lanes = lanes;
    this.status = areWhole(lanes) ? undefined : 'running';
    if (!this.status) this.#unfinished = this.#cancel = undefined;
    this.#viewer.onNewLanes();
  }
}

/** The budget that "keep going" would give, if there is a larger one. */
export function nextBudget({ budget = FIRST_BUDGET }: Scenario): number | undefined {
  return budget < MAX_STEPS ? Math.min(budget * BUDGET_GROWTH, MAX_STEPS) : undefined;
}

/** Records runs in slices, for a player that is made afterwards. It gives the function that cancels that. */
export function recordAhead(runSet: RunSet, ondone: () => void): () => void {
  return inSlices(() => {
    const isDone = areWhole(advance(runSet));
    if (isDone) ondone();
    return isDone;
  });
}

/** Records a little more, and works out all that a player will ask of the new steps. */
function advance(runSet: RunSet): Lane[] {
  const lanes = runSet.lanes(STEPS_AT_A_TIME);
  findLandmarks(lanes);
  makeTimeline(lanes, 'line');
  makeTimeline(lanes, 'wave');
  return lanes;
}

function areWhole(lanes: readonly Lane[]): boolean {
  return lanes.every((lane) => lane.isWhole);
}
