import type { Node } from '../../core/problem.ts';
import { msg } from '../../locales/player.ts';
import { fitted, type SolverConfig } from '../../solvers/config.ts';
import type { Options } from '../../solvers/options.ts';
import { END, GRAINS } from '../../storage/scenario.ts';
import type { Grain, Place, Scenario, Snapshot } from '../../storage/scenario.ts';
import { findLandmarks, type Landmark } from '../../timeline/landmarks.ts';
import type { Lane } from '../../timeline/lane.ts';
import { narrate, type Narration } from '../../timeline/narration.ts';
import { placeOfNode } from '../../timeline/node-place.ts';
import type { RunSet } from '../../timeline/run-set.ts';
import { findTarget } from '../../timeline/target.ts';
import { placeOfStep } from '../../timeline/timeline.ts';
import type { World } from '../../worlds/world.ts';
import type { Quiz } from '../predict/quiz.svelte.ts';
import { LaneChoice } from './lane-choice.svelte.ts';
import { QuizStepper } from './quiz-stepper.svelte.ts';
import { defaultSpeed } from './speeds.ts';
import { ViewSettings } from './view-settings.svelte.ts';

/** What a view of one lane at one step is given. */
export type LaneProps = { playback: Playback; lane: Lane; step: number };

/** A player's state: its stepping, with the scenario, nodes and views that the reader has chosen. */
export class Playback extends QuizStepper {
  readonly view = new ViewSettings();
  readonly choice: LaneChoice = new LaneChoice(this);
  /** As it was first set up, before the reader changed anything. */
  readonly authored: Readonly<{ scenario: Scenario; lanes: readonly Lane[]; grain: Grain }>;
  /** How many questions a round of Predict has. */
  readonly questions: number;

  #chosenSpeed: number | undefined = $state();
  #isFromSnapshot = $state(false);
  #pointed: Node | undefined = $state();
  #chosenPath: { lane: Lane; index: number } | undefined = $state.raw();

  readonly landmarks: Landmark[] = $derived(findLandmarks(this.lanes));
  readonly board: World = $derived(this.lanes[0].board);

  constructor(scenario: Scenario, grain: Grain, questions = 5, runSet?: RunSet) {
    super(scenario, grain, runSet);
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
    if (chosen === undefined) return narrate(lane, this.timeline, this.stop);
    const values = { number: chosen + 1, moves: lane.layer('paths')!.movesOf(chosen) };
    return { sentence: [msg('player.chosenPath', values)] };
  }

  get speed(): number {
    return this.#chosenSpeed ?? (this.isSearch ? defaultSpeed(this.lanes) : 1);
  }

  /** The node under the pointer or the keyboard's cursor. */
  get pointed(): Node | undefined {
    return this.#pointed;
  }

  /** Which of a lane's listed paths the reader has chosen to see, until the next step. */
  chosenPathIn(lane: Lane): number | undefined {
    return this.#chosenPath?.lane === lane ? this.#chosenPath.index : undefined;
  }

  /** The nodes that a board crosses out when no turn names any. A board that gets a list is drawn as at a question. */
  readonly ruledOutIn: (lane: Lane) => readonly Node[] | undefined = () => this.quiz && [];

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

  /** With a listed path chosen, the step is the one that found it. */
  get snapshot(): Snapshot {
    const { lane, index = 0 } = this.#chosenPath ?? {};
    const place = lane ? placeOfStep(lane, lane.layer('paths')!.stepOf(index)) : this.place;
    return { ...this.scenario, ...this.view.saved, grain: this.grain, place };
  }

  setSpeed(speed: number): void {
    this.#chosenSpeed = speed;
  }

  pointAt(node: Node | undefined): void {
    this.#pointed = node;
  }

  choosePath(lane: Lane, index: number): void {
    this.pause();
    this.#chosenPath = { lane, index };
  }

  /** Goes to a node's step. In a quiz, it answers. */
  choose(lane: Lane, node: Node): void {
    if (this.quiz)
      return this.stop === this.limit ? this.quiz.answer(lane, node) : this.jumpTo(END);
    const place = placeOfNode(lane, node, this.timeline.placeAt(this.stop).beat);
    if (place) this.jumpTo(place);
  }

  override ask(quiz: Quiz): void {
    this.#pointed = undefined;
    super.ask(quiz);
  }

  /** Shows a step that the lesson names, with the lesson's own options so that its prose is true. */
  show(target: string): void {
    this.leaveBy({ kind: 'link', target }, () => this.showAtOnce(target));
  }

  /** Whatever that costs a round of Predict. */
  showAtOnce(target: string): void {
    const { scenario, lanes, grain } = this.authored;
    const step = findTarget(target, lanes);
    this.endQuiz('link');
    this.restore(scenario, lanes, grain);
    this.#pointed = undefined;
    this.jumpTo(step.place, step.exact);
    this.choice.follow(step);
  }

  /** Runs another scenario. */
  load(scenario: Scenario, place: Place = this.place): void {
    this.endQuiz('newBoard');
    this.record(scenario, place);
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
    if (this.isLocked) return;
    const { scenario, lanes, board } = this;
    const optionsFor = typeof options === 'function' ? options : () => options;
    const configs = scenario.configs.map((config, i) =>
      changed.includes(lanes[i])
        ? { ...config, options: fitted({ ...config.options, ...optionsFor(lanes[i]) }, board) }
        : config,
    );
    const next = { ...scenario, configs };
    this.leaveBy({ kind: 'options', scenario: next }, () => {
      if (this.quiz?.isOver === false) this.pauseQuiz(this.quiz);
      else this.closeQuiz();
      this.record(next, this.place);
    });
  }

  protected override record(scenario: Scenario, place: Place): void {
    if (!isSameShape(this.board, scenario.carving ? undefined : scenario.board))
      this.#pointed = undefined;
    super.record(scenario, place);
  }

  protected override onMove(): void {
    this.#chosenPath = undefined;
  }
}

/** Whether a node of one board is the same place on the other. */
function isSameShape(one: World, other: World | undefined): boolean {
  const lastColumn = (board: World): number | undefined => board.point?.(board.size - 1).x;
  return one.size === other?.size && lastColumn(one) === lastColumn(other);
}
