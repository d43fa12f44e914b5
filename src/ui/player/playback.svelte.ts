import type { Node } from '../../core/problem.ts';
import { fitted, type SolverConfig } from '../../solvers/config.ts';
import type { Options } from '../../solvers/options.ts';
import {
  END,
  GRAINS,
  START,
  type Grain,
  type Place,
  type Scenario,
  type Snapshot,
} from '../../storage/scenario.ts';
import { findLandmarks, type Landmark } from '../../timeline/landmarks.ts';
import type { Lane } from '../../timeline/lane.ts';
import { findTarget } from '../../timeline/target.ts';
import { makeTimeline, placeOfStep, type Timeline } from '../../timeline/timeline.ts';
import type { World } from '../../worlds/world.ts';
import { msg } from '../../locales/player.ts';
import { narrate, type Narration } from '../../timeline/narration.ts';
import type { Text } from '../../locales/message.ts';
import type { EndReason, Quiz } from '../predict/quiz.svelte.ts';
import { Runs, type RecordingStatus } from './runs.svelte.ts';
import { defaultSpeed } from './speeds.ts';
import { ViewSettings } from './view-settings.svelte.ts';

/** What a view of one lane at one step is given. */
export type LaneProps = { playback: Playback; lane: Lane; step: number };

/** Owns a player's state. What it shows is a function of its lanes, its grain and its stop. */
export class Playback {
  readonly view = new ViewSettings();
  /** As it was first set up, before the reader changed anything. */
  readonly authored: Readonly<{ scenario: Scenario; lanes: readonly Lane[]; grain: Grain }>;
  /** How many questions a round of Predict has. */
  readonly questions: number;
  readonly recorder: Readonly<Pick<Runs, 'stepsSoFar' | 'stop' | 'resume'>>;

  readonly #runs: Runs;
  #grain: Grain = $state('cell');
  #stop = $state(0);
  /** Where to go as soon as that is recorded, unless the reader goes elsewhere first. */
  #pendingPlace: Place | undefined = $state.raw();
  #playing = $state(false);
  #chosenSpeed: number | undefined = $state();
  #isFromSnapshot = $state(false);
  #stepped = $state(false);
  #isInSight = $state(true);
  #pointed: Node | undefined = $state();
  #chosenPath: { lane: Lane; index: number } | undefined = $state.raw();
  #quiz: Quiz | undefined = $state.raw();
  #pausedQuiz: Quiz | undefined;
  #quizNotice: Text | undefined = $state.raw();

  readonly timeline: Timeline = $derived(makeTimeline(this.lanes, this.#grain));
  readonly landmarks: Landmark[] = $derived(findLandmarks(this.lanes));
  readonly board: World = $derived(this.lanes[0].board);

  constructor(scenario: Scenario, grain: Grain, questions = 5) {
    this.recorder = this.#runs = new Runs(scenario, {
      isInSight: () => this.#isInSight,
      onNewLanes: () => this.#followRecording(),
    });
    this.#grain = grain;
    this.questions = questions;
    this.authored = { scenario, lanes: this.lanes, grain };
  }

  /** A player that opens as a link or a save describes it. */
  static of(snapshot: Snapshot): Playback {
    const { board, configs, carving, budget, grain, place } = snapshot;
    const playback = new Playback({ board, configs, carving, budget }, grain);
    playback.view.restore(snapshot);
    playback.#isFromSnapshot = true;
    playback.jumpTo(place);
    return playback;
  }

  /** The options that count as unchanged. A link has no text to explain its own, so it has none. */
  get givenConfigs(): readonly SolverConfig[] {
    return this.#isFromSnapshot ? [] : this.authored.scenario.configs;
  }

  /** What is said of a lane at this stop. */
  narrationOf(lane: Lane): Narration {
    const chosen = this.chosenPathIn(lane);
    if (chosen === undefined) return narrate(lane, this.timeline, this.#stop);
    const values = { number: chosen + 1, moves: lane.layer('paths')!.movesOf(chosen) };
    return { sentence: [msg('player.chosenPath', values)] };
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

  get playing(): boolean {
    return this.#playing;
  }

  get speed(): number {
    return this.#chosenSpeed ?? (this.isSearch ? defaultSpeed(this.lanes) : 1);
  }

  /** The last move was to the next stop or the one before, so motion can explain it. */
  get stepped(): boolean {
    return this.#stepped;
  }

  /** A player that is scrolled out of sight waits. */
  get isInSight(): boolean {
    return this.#isInSight;
  }

  /** The node under the pointer or the keyboard's cursor. */
  get pointed(): Node | undefined {
    return this.#pointed;
  }

  /** Which of a lane's listed paths the reader has chosen to see, until the next step. */
  chosenPathIn(lane: Lane): number | undefined {
    return this.#chosenPath?.lane === lane ? this.#chosenPath.index : undefined;
  }

  /** While the reader is predicting. The player goes no further than its question. */
  get quiz(): Quiz | undefined {
    return this.#quiz;
  }

  /** A round that waits for the runs with new options to be recorded. */
  get pausedQuiz(): Quiz | undefined {
    return this.#pausedQuiz;
  }

  /** Why a round ended early, and its score. It is shown until the next step or round. */
  get quizNotice(): Text | undefined {
    return this.#quizNotice;
  }

  /** False for a known answer that is only being shown, or a program with no search. They have no options or legend. */
  get isSearch(): boolean {
    const isWorkedOut = this.lanes.some(({ solver }) => !solver.builtIn || solver.pseudocode);
    return isWorkedOut && this.grains.length > 0;
  }

  get grains(): readonly Grain[] {
    return this.lanes[0].solver.grains ?? GRAINS;
  }

  /** Predict and worksheets need a rule. A carver chooses at random, and a plain generator tells us none. */
  get hasKnownRule(): boolean {
    const isPlain = this.lanes.some(({ solver }) => solver.isPlain);
    return this.isSearch && !this.scenario.carving && !isPlain;
  }

  /** No link can hold an author's solver. */
  get isLinkable(): boolean {
    return this.lanes.every(({ solver }) => solver.builtIn);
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
    if (this.#pendingPlace) return this.#pendingPlace;
    if (this.atEnd) return END;
    return this.#stop === 0 ? START : this.timeline.placeAt(this.#stop);
  }

  /** With a listed path chosen, the step is the one that found it. */
  get snapshot(): Snapshot {
    const { lane, index = 0 } = this.#chosenPath ?? {};
    const place = lane ? placeOfStep(lane, lane.layer('paths')!.stepOf(index)) : this.place;
    return { ...this.scenario, ...this.view.saved, grain: this.#grain, place };
  }

  get grain(): Grain {
    return this.#grain;
  }

  setSpeed(speed: number): void {
    this.#chosenSpeed = speed;
  }

  setInSight(isInSight: boolean): void {
    this.#isInSight = isInSight;
  }

  pointAt(node: Node | undefined): void {
    this.#pointed = node;
  }

  choosePath(lane: Lane, index: number): void {
    this.pause();
    this.#chosenPath = { lane, index };
  }

  setGrain(grain: Grain): void {
    const { place } = this;
    this.#grain = grain;
    this.#moveTo(place);
  }

  /** Moves without pausing. */
  advance(stops: number): void {
    if (stops > 0 && this.#quiz?.isOver && this.#stop === this.limit) this.#quiz = undefined;
    this.#pendingPlace = this.#quizNotice = undefined;
    this.#setStop(Math.max(this.#stop + stops, 0), true);
  }

  /** A step on from a question shows its answer, so that a clicker can lead a class through them. */
  step(stops: number): void {
    const isAsking = this.#quiz && !this.#quiz.isOver && this.#stop === this.limit;
    if (stops > 0 && isAsking) this.#quiz!.reveal();
    else this.seek(this.#stop + stops);
  }

  seek(stop: number): void {
    this.#playing = false;
    this.advance(stop - this.#stop);
    if (this.recording && stop >= this.limit) this.#pendingPlace = END;
  }

  ask(quiz: Quiz): void {
    this.#grain = 'cell';
    this.#quiz = quiz;
    this.#pausedQuiz = this.#pointed = this.#quizNotice = undefined;
    this.jumpTo(END);
  }

  /** Sets a round aside until it is asked again. */
  pauseQuiz(quiz: Quiz): void {
    this.#quiz = undefined;
    this.#pausedQuiz = quiz;
  }

  /** Ends the round with no notice. */
  closeQuiz(): void {
    this.#quiz = undefined;
  }

  /** Ends any round of Predict, and tells the reader why. */
  endQuiz(reason: EndReason): void {
    const quiz = this.#quiz ?? this.#pausedQuiz;
    if (quiz && !quiz.isOver) this.#quizNotice = quiz.endedBecause(reason);
    this.#quiz = this.#pausedQuiz = undefined;
  }

  play(): void {
    this.#playing = true;
  }

  pause(): void {
    this.#playing = false;
  }

  togglePlay(): void {
    if (!this.#playing && this.place === END) this.seek(0);
    this.#playing = !this.#playing && !this.atEnd;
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

  /** Goes to a node's next visit, or failing any visit, to the step that first saw it. In a quiz, it answers. */
  choose(lane: Lane, node: Node): void {
    if (this.#quiz)
      return this.#stop === this.limit ? this.#quiz.answer(lane, node) : this.jumpTo(END);
    const now = this.timeline.placeAt(this.#stop).beat;
    // Choosing the current cell again moves on to its later visits.
    const after = lane.isVisitTo(node, now) ? now : 0;
    const beat = lane.beatVisiting(node, after) ?? lane.beatVisiting(node);
    if (beat !== undefined) return this.jumpTo({ beat, offset: 0 });

    const seen = lane.firstStepWhere((step) => lane.run.neighbourAt(step) === node);
    if (seen !== undefined) this.jumpTo(placeOfStep(lane, seen));
  }

  /** Shows a step that the lesson names, with the lesson's own options so that its prose is true. */
  show(target: string): void {
    const { scenario, lanes, grain } = this.authored;
    const { place, exact } = findTarget(target, lanes);
    this.endQuiz('link');
    this.#runs.restore(scenario, lanes);
    this.#grain = grain;
    this.#pointed = undefined;
    this.jumpTo(place, exact);
  }

  /** Runs another scenario. */
  load(scenario: Scenario, place: Place = this.place): void {
    this.endQuiz('newBoard');
    this.#record(scenario, place);
  }

  openSnapshot({ grain, place, panel, extras, bookmarks, hidden, ...scenario }: Snapshot): void {
    this.view.restore({ panel, extras, bookmarks, hidden });
    this.#isFromSnapshot = true;
    this.pause();
    this.setGrain(grain);
    this.load(scenario, place);
  }

  /** A round of Predict goes on with the new runs, once they are recorded. */
  setOptions(changed: readonly Lane[], options: Options | ((lane: Lane) => Options)): void {
    const { scenario, lanes, board } = this;
    const optionsFor = typeof options === 'function' ? options : () => options;
    const configs = scenario.configs.map((config, i) =>
      changed.includes(lanes[i])
        ? { ...config, options: fitted({ ...config.options, ...optionsFor(lanes[i]) }, board) }
        : config,
    );
    if (this.#quiz?.isOver === false) this.pauseQuiz(this.#quiz);
    else this.closeQuiz();
    this.#record({ ...scenario, configs }, this.place);
  }

  raiseBudget(): void {
    this.#runs.raiseBudget(() => {
      this.#pendingPlace = this.place;
      this.endQuiz('moreSteps');
    });
  }

  #record(scenario: Scenario, place: Place): void {
    if (!isSameShape(this.board, scenario.carving ? undefined : scenario.board))
      this.#pointed = undefined;
    this.#pendingPlace = place;
    this.#runs.record(scenario);
  }

  #followRecording(): void {
    if (this.#pendingPlace) this.#moveTo(this.#pendingPlace);
    if (!this.recording || this.#stop < this.limit) this.#pendingPlace = undefined;
    if (!this.recording) this.#pausedQuiz?.resume();
  }

  /** Goes to a place without pausing. */
  #moveTo(place: Place): void {
    this.#setStop(this.timeline.stopAt(place), false);
  }

  #setStop(wanted: number, mayAnimate: boolean): void {
    const stop = Math.min(wanted, this.limit);
    this.#stepped = mayAnimate && Math.abs(stop - this.#stop) === 1;
    this.#stop = stop;
    this.#chosenPath = undefined;
    if (this.recording !== 'running' && stop === this.limit) this.#playing = false;
  }
}

/** Whether a node of one board is the same place on the other. */
function isSameShape(one: World, other: World | undefined): boolean {
  const lastColumn = (board: World): number | undefined => board.point?.(board.size - 1).x;
  return one.size === other?.size && lastColumn(one) === lastColumn(other);
}
