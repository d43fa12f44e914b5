import { END, START, type Grain, type Place, type Scenario } from '../../storage/scenario.ts';
import type { Lane } from '../../timeline/lane.ts';
import type { RunSet } from '../../timeline/run-set.ts';
import { WHOLE_RUN, type StepRange } from '../../timeline/step-range.ts';
import { makeTimeline, type Timeline } from '../../timeline/timeline.ts';
import { Runs, type RecordingStatus } from './runs.svelte.ts';

/** Moves through the stops of a scenario's runs, and keeps its place while they are recorded. */
export abstract class Stepper {
  readonly recorder: Readonly<Pick<Runs, 'stepsSoFar' | 'stop' | 'resume'>>;

  readonly #runs: Runs;
  #grain: Grain = $state('cell');
  #range: StepRange = $state.raw(WHOLE_RUN);
  #stop = $state(0);
  /** Where to go as soon as that is recorded, unless the reader goes elsewhere first. */
  #pendingPlace: Place | undefined = $state.raw();
  #playing = $state(false);
  #stepped = $state(false);
  #isInSight = $state(true);

  readonly timeline: Timeline = $derived(makeTimeline(this.lanes, this.#grain));

  /** `runSet` is the scenario's, if its recording has begun already. */
  constructor(scenario: Scenario, grain: Grain, runSet?: RunSet) {
    const viewer = { isInSight: () => this.#isInSight, onNewLanes: () => this.#followRecording() };
    this.recorder = this.#runs = new Runs(scenario, viewer, runSet);
    this.#grain = grain;
  }

  get scenario(): Scenario {
    return this.#runs.scenario;
  }

  get lanes(): readonly Lane[] {
    return this.#runs.lanes;
  }

  /** Until the runs have ended. Their lanes hold what there is so far. */
  get recording(): RecordingStatus {
    return this.#runs.status;
  }

  get grain(): Grain {
    return this.#grain;
  }

  get stop(): number {
    return this.#stop;
  }

  get range(): StepRange {
    return this.#range;
  }

  /** The stops at the two ends of the range. */
  get first(): number {
    return this.timeline.stopAt(this.#range.from);
  }

  get last(): number {
    return this.timeline.stopAt(this.#range.to);
  }

  get atEnd(): boolean {
    return !this.recording && this.#stop === this.timeline.lastStop;
  }

  /** Either end stays an end when the runs or the grain change. */
  get place(): Place {
    if (this.#pendingPlace) return this.#pendingPlace;
    if (this.atEnd) return END;
    return this.#stop === 0 ? START : this.timeline.placeAt(this.#stop);
  }

  get playing(): boolean {
    return this.#playing;
  }

  /** The last move was to the next stop or the one before, so motion can explain it. */
  get stepped(): boolean {
    return this.#stepped;
  }

  /** A player that is scrolled out of sight waits. */
  get isInSight(): boolean {
    return this.#isInSight;
  }

  setInSight(isInSight: boolean): void {
    this.#isInSight = isInSight;
  }

  setGrain(grain: Grain): void {
    const { place } = this;
    this.#grain = grain;
    this.#moveTo(place);
  }

  setRange(range: StepRange): void {
    this.#range = range;
    this.#moveTo(this.place);
  }

  /** The furthest stop that may be shown. */
  get limit(): number {
    return this.last;
  }

  /** Moves without pausing. */
  advance(stops: number): void {
    this.#pendingPlace = undefined;
    this.#setStop(this.#stop + stops, true);
  }

  seek(stop: number): void {
    this.#playing = false;
    this.advance(stop - this.#stop);
    if (this.recording && stop >= this.limit) this.#pendingPlace = END;
  }

  play(): void {
    this.#playing = true;
  }

  pause(): void {
    this.#playing = false;
  }

  togglePlay(): void {
    const isAtLast = (): boolean => !this.recording && this.#stop === this.last;
    if (!this.#playing && (this.place === END || isAtLast())) this.seek(0);
    this.#playing = !this.#playing && !isAtLast();
  }

  /** Goes to a place, stepping by cell if waves would pass over it, or by line if it must be exact. */
  jumpTo(place: Place, isExact = false): void {
    if (isExact) this.#grain = 'line';
    this.#pendingPlace = this.recording && place === END ? END : undefined;
    const { timeline } = this;
    const passesOver = timeline.placeAt(timeline.stopAt(place)).beat > Math.max(place.beat, 1);
    if (this.#grain === 'wave' && passesOver) this.#grain = 'cell';
    this.#playing = false;
    this.#moveTo(place);
  }

  /** Records the runs again with more steps allowed. */
  raiseBudget(): void {
    this.#runs.raiseBudget(() => {
      this.#pendingPlace = this.place;
      this.onLongerRuns();
    });
  }

  /** Records another scenario, and goes to a place in it. */
  protected record(scenario: Scenario, place: Place): void {
    this.#pendingPlace = place;
    this.#runs.record(scenario);
  }

  /** Goes back to runs that were recorded earlier. The caller must then choose a place. */
  protected restore(scenario: Scenario, lanes: readonly Lane[], grain: Grain): void {
    this.#runs.restore(scenario, lanes);
    this.#grain = grain;
  }

  protected abstract onMove(): void;
  protected abstract onRecorded(): void;
  protected abstract onLongerRuns(): void;

  #followRecording(): void {
    if (this.#pendingPlace) this.#moveTo(this.#pendingPlace);
    if (!this.recording || this.#stop < this.limit) this.#pendingPlace = undefined;
    if (!this.recording) this.onRecorded();
  }

  /** Goes to a place without pausing. */
  #moveTo(place: Place): void {
    this.#setStop(this.timeline.stopAt(place), false);
  }

  #setStop(wanted: number, mayAnimate: boolean): void {
    const stop = Math.min(Math.max(wanted, this.first), this.limit);
    this.#stepped = mayAnimate && Math.abs(stop - this.#stop) === 1;
    this.#stop = stop;
    this.onMove();
    if (this.recording !== 'running' && stop === this.limit) this.#playing = false;
  }
}
