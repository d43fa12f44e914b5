import type { Node } from '../../core/problem.ts';
import {
  END,
  START,
  type Grain,
  type Panel,
  type Part,
  type Place,
  type Scenario,
  type Snapshot,
} from '../../storage/scenario.ts';
import type { World } from '../../worlds/world.ts';
import type { Quiz } from '../predict/quiz.svelte.ts';
import { findLandmarks, type Landmark } from '../../timeline/landmarks.ts';
import type { Lane } from '../../timeline/lane.ts';
import { RunSet } from '../../timeline/run-set.ts';
import { findTarget } from '../../timeline/target.ts';
import { makeTimeline, placeOfStep, type Timeline } from '../../timeline/timeline.ts';

/** All that a player knows. What it shows is a function of its lanes, its grain and its stop. */
export class Playback {
  scenario: Scenario;
  lanes: readonly Lane[] = $state.raw([]);
  playing = $state(false);
  speed = $state(1);
  hasChosenSpeed = false;
  /** What is shown beside the boards, once that has been chosen. */
  panel: Panel | undefined = $state();
  /** The cell under the pointer or the keyboard's cursor. */
  pointed: Node | undefined = $state();
  /** The listed route that the reader has chosen to see, until the next step. */
  chosenRoute: { readonly lane: Lane; readonly index: number } | undefined = $state.raw();
  /** The last move was to the next stop or the one before, so motion can explain it. */
  stepped = $state(false);
  /** Until the runs have ended. Their lanes hold what there is so far. */
  recording: 'running' | 'cancelled' | undefined = $state();
  /** A player that is scrolled out of sight waits. */
  isInSight = $state(true);
  /** While it keeps going with a larger budget, how far that has got. */
  stepsSoFar: number | undefined = $state();
  /** While the reader is predicting. The player goes no further than its question. */
  quiz: Quiz | undefined = $state.raw();
  /** A round that waits for the runs with new options to be recorded. */
  pausedQuiz: Quiz | undefined;
  /** Why a round ended early, and its score. It is shown until the next step or round. */
  quizNotice: string | undefined = $state();
  /** How many questions a round of Predict has. */
  questions = 5;
  bookmarks: readonly Place[] = $state.raw([]);
  clickerSkips = $state(false);
  /** What is left out while presenting. */
  hidden: readonly Part[] = $state.raw([]);
  /** As it was first set up, before the reader changed anything. */
  readonly authored: {
    readonly scenario: Scenario;
    readonly lanes: readonly Lane[];
    readonly grain: Grain;
  };

  #grain: Grain = $state('cell');
  #stop = $state(0);
  /** Where to go as soon as that is recorded, unless the reader goes elsewhere first. */
  bound: Place | undefined = $state.raw();
  cast: RunSet | undefined;
  cancelRecording: (() => void) | undefined;

  readonly timeline: Timeline = $derived(makeTimeline(this.lanes, this.#grain));
  readonly landmarks: Landmark[] = $derived(findLandmarks(this.lanes));
  readonly board: World = $derived(this.lanes[0].board);

  constructor(scenario: Scenario, grain: Grain) {
    this.scenario = $state.raw(scenario);
    this.lanes = new RunSet(scenario).lanes();
    this.#grain = grain;
    this.authored = { scenario, lanes: this.lanes, grain };
  }

  /** False for a known answer that is only being shown, which has no code, options or legend. */
  get isSearch(): boolean {
    return this.lanes.some(({ solver }) => !solver.builtIn || solver.pseudocode);
  }

  /** Whether it runs an author's solver, which no link can hold. */
  get hasOwn(): boolean {
    return this.lanes.some(({ solver }) => !solver.builtIn);
  }

  get stop(): number {
    return this.#stop;
  }

  get atEnd(): boolean {
    return !this.recording && this.#stop === this.timeline.lastStop;
  }

  /** The furthest stop that may be shown. */
  get limit(): number {
    const { quiz, timeline } = this;
    return quiz ? timeline.stopAt({ beat: quiz.beat, offset: 0 }) : timeline.lastStop;
  }

  /** Either end stays an end when the runs or the grain change. */
  get place(): Place {
    if (this.bound) return this.bound;
    if (this.atEnd) return END;
    return this.#stop === 0 ? START : this.timeline.placeAt(this.#stop);
  }

  /** With a listed route chosen, the step is the one that found it. */
  get snapshot(): Snapshot {
    const { lane, index = 0 } = this.chosenRoute ?? {};
    const place = lane ? placeOfStep(lane, lane.layer('paths')!.stepOf(index)) : this.place;
    const { grain, panel, bookmarks, hidden } = this;
    return { ...this.scenario, grain, panel, place, bookmarks, hidden };
  }

  get grain(): Grain {
    return this.#grain;
  }

  set grain(grain: Grain) {
    const { place } = this;
    this.#grain = grain;
    this.land(place);
  }

  /** Moves without pausing. */
  advance(stops: number): void {
    if (stops > 0 && this.quiz?.isOver && this.#stop === this.limit) this.quiz = undefined;
    this.bound = this.quizNotice = undefined;
    this.#rest(Math.max(this.#stop + stops, 0), true);
  }

  /** A step on from a question shows its answer, so that a clicker can lead a class through them. */
  step(stops: number): void {
    const isAsking = this.quiz && !this.quiz.isOver && this.#stop === this.limit;
    if (stops > 0 && isAsking) this.quiz!.reveal();
    else this.seek(this.#stop + stops);
  }

  seek(stop: number): void {
    this.playing = false;
    this.advance(stop - this.#stop);
    if (this.recording && stop >= this.limit) this.bound = END;
  }

  ask(quiz: Quiz): void {
    this.#grain = 'cell';
    this.quiz = quiz;
    this.pointed = this.quizNotice = undefined;
    this.jumpTo(END);
  }

  /** Ends any round of Predict. `reason` follows "because" in what the reader is told. */
  endQuiz(reason: string): void {
    const quiz = this.quiz ?? this.pausedQuiz;
    if (quiz && !quiz.isOver) this.quizNotice = quiz.endedBecause(reason);
    this.quiz = this.pausedQuiz = undefined;
  }

  togglePlay(): void {
    if (!this.playing && this.place === END) this.seek(0);
    this.playing = !this.playing && !this.atEnd;
  }

  /** Goes to a place, stepping by cell if waves would pass over it. */
  jumpTo(place: Place): void {
    this.bound = this.recording && place === END ? END : undefined;
    const { timeline } = this;
    const passesOver = timeline.placeAt(timeline.stopAt(place)).beat > Math.max(place.beat, 1);
    if (this.#grain === 'wave' && passesOver) this.#grain = 'cell';
    this.playing = false;
    this.land(place);
  }

  /** Goes to a node's next visit, or failing any visit, to the step that first saw it. In a quiz, it answers. */
  choose(lane: Lane, node: Node): void {
    if (this.quiz)
      return this.#stop === this.limit ? this.quiz.answer(lane, node) : this.jumpTo(END);
    const now = this.timeline.placeAt(this.#stop).beat;
    // Choosing the current cell again moves on to its later visits.
    const after = lane.visitedIn(now) === node ? now : 0;
    const beat = lane.beatVisiting(node, after) ?? lane.beatVisiting(node);
    if (beat !== undefined) return this.jumpTo({ beat, offset: 0 });

    const seen = lane.firstStepWhere((step) => lane.run.neighbourAt(step) === node);
    if (seen !== undefined) this.jumpTo(placeOfStep(lane, seen));
  }

  /** Shows a step that the lesson names, with the lesson's own options so that its prose is true. */
  show(target: string): void {
    const { scenario, lanes, grain } = this.authored;
    const { place, exact } = findTarget(target, lanes);
    this.stopRecording();
    this.endQuiz('a link showed another step');
    this.recording = this.cast = undefined;
    this.scenario = scenario;
    this.lanes = lanes;
    this.#grain = exact ? 'line' : grain;
    this.pointed = undefined;
    this.jumpTo(place);
  }

  /** What has been recorded stays on show. */
  stopRecording(): void {
    this.cancelRecording?.();
    this.cancelRecording = this.stepsSoFar = undefined;
    this.recording &&= 'cancelled';
  }

  /** Goes to a place without pausing. */
  land(place: Place): void {
    this.#rest(this.timeline.stopAt(place), false);
  }

  #rest(wanted: number, mayAnimate: boolean): void {
    const stop = Math.min(wanted, this.limit);
    this.stepped = mayAnimate && Math.abs(stop - this.#stop) === 1;
    this.#stop = stop;
    this.chosenRoute = undefined;
    if (this.recording !== 'running' && stop === this.limit) this.playing = false;
  }
}
