// Gives a player new runs. It is apart from `Playback`, since most lessons open without needing it.
import { MAX_STEPS } from '../../core/record.ts';
import type { Place, Scenario, Snapshot } from '../../storage/scenario.ts';
import { fitted } from '../../solvers/config.ts';
import type { Options } from '../../solvers/options.ts';
import type { World } from '../../worlds/world.ts';
import { findLandmarks } from '../../timeline/landmarks.ts';
import type { Lane } from '../../timeline/lane.ts';
import { RunSet, FIRST_BUDGET } from '../../timeline/run-set.ts';
import { inSlices } from '../common/slices.ts';
import { makeTimeline } from '../../timeline/timeline.ts';
import type { Playback } from './playback.svelte.ts';

const BUDGET_GROWTH = 5;
const STEPS_AT_A_TIME = 2000;
/** How often a recording is shown as it grows. */
const SHOW_EVERY_MS = 60;

/** Runs another scenario. Nothing of the old runs stays on show, even while the new ones record. */
export function load(playback: Playback, scenario: Scenario, place: Place = playback.place): void {
  playback.endQuiz('the board or the solvers changed');
  record(playback, scenario, place);
}

function record(playback: Playback, scenario: Scenario, place: Place): void {
  playback.stopRecording();
  playback.cast = new RunSet(scenario);
  if (!isSameShape(playback.board, scenario.carving ? undefined : scenario.board))
    playback.pointed = undefined;
  playback.scenario = scenario;
  playback.bound = place;
  resume(playback);
}

export function openSnapshot(
  playback: Playback,
  { grain, place, panel, bookmarks = [], hidden = [], ...scenario }: Snapshot,
): void {
  Object.assign(playback, { bookmarks, hidden, playing: false, grain, panel });
  load(playback, scenario, place);
}

/** A round of Predict goes on with the new runs, once they are recorded. */
export function setOptions(playback: Playback, changed: readonly Lane[], options: Options): void {
  const { scenario, lanes, board } = playback;
  const configs = scenario.configs.map((config, i) =>
    changed.includes(lanes[i])
      ? { ...config, options: fitted({ ...config.options, ...options }, board) }
      : config,
  );
  if (playback.quiz?.isOver === false) playback.pausedQuiz = playback.quiz;
  playback.quiz = undefined;
  record(playback, { ...scenario, configs }, playback.place);
}

/** Records what is left of the player's runs, and shows them as they grow. */
export function resume(playback: Playback): void {
  let lanes: Lane[];
  let shownAt: number | undefined;
  playback.cancelRecording = inSlices(
    () => {
      lanes = advance(playback.cast!);
      if (areWhole(lanes)) grow(playback, lanes);
      return areWhole(lanes);
    },
    () => {
      if (shownAt && (performance.now() < shownAt + SHOW_EVERY_MS || !playback.isInSight)) return;
      grow(playback, lanes);
      shownAt = performance.now();
    },
  );
}

/** The budget that "keep going" would give, if there is a larger one. */
export function nextBudget({ budget = FIRST_BUDGET }: Scenario): number | undefined {
  return budget < MAX_STEPS ? Math.min(budget * BUDGET_GROWTH, MAX_STEPS) : undefined;
}

/** The longer runs begin as these do, so these stay on show until those are ready. */
export function keepGoing(playback: Playback): void {
  playback.stopRecording();
  const scenario = { ...playback.scenario, budget: nextBudget(playback.scenario) };
  const cast = new RunSet(scenario);
  playback.cancelRecording = inSlices(() => {
    const lanes = advance(cast);
    playback.stepsSoFar = stepsIn(lanes);
    if (!areWhole(lanes)) return false;
    playback.bound = playback.place;
    playback.scenario = scenario;
    playback.stepsSoFar = undefined;
    playback.endQuiz('the search was given more steps');
    grow(playback, lanes);
    return true;
  });
}

function stepsIn(lanes: readonly Lane[]): number {
  return lanes.reduce((sum, lane) => sum + lane.lastStep + 1, 0);
}

/** Records a little more, and works out all that a player will ask of the new steps. */
function advance(cast: RunSet): Lane[] {
  const lanes = cast.lanes(STEPS_AT_A_TIME);
  findLandmarks(lanes);
  makeTimeline(lanes, 'line');
  makeTimeline(lanes, 'wave');
  return lanes;
}

function grow(playback: Playback, lanes: readonly Lane[]): void {
  const isOver = areWhole(lanes);
  playback.lanes = lanes;
  playback.recording = isOver ? undefined : 'running';
  if (playback.bound) playback.land(playback.bound);
  if (isOver) playback.cast = playback.cancelRecording = undefined;
  if (isOver || playback.stop < playback.limit) playback.bound = undefined;
  if (isOver) playback.pausedQuiz?.resume();
}

function areWhole(lanes: readonly Lane[]): boolean {
  return lanes.every((lane) => lane.isWhole);
}

/** Whether a node of one board is the same place on the other. */
function isSameShape(one: World, other: World | undefined): boolean {
  const lastColumn = (board: World): number | undefined => board.point?.(board.size - 1).x;
  return one.size === other?.size && lastColumn(one) === lastColumn(other);
}
