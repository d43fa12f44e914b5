// Runs a student's function on an exercise's boards, and finds a small one on which it fails.
import { msg } from '../../locales/checks.ts';
import type { Program, Sandbox } from '../../programs/job.ts';
import { faultInAnswer, wantedOn, type Fault } from './answer.ts';
import { reversed } from './backwards.ts';
import type { ExerciseBoard } from './plain-board.ts';
import { boardsOf, type Boards } from './boards.ts';
import type { Exercise } from './definition.ts';
import { failureOf } from './failure.ts';
import { Judge } from './judge.ts';
import { Model } from './model.ts';
import { shrink, type Failed } from './shrink.ts';
import { smallInfinity } from './one-line-mistakes.ts';
import { checkTopic } from './topics/check.ts';
import { hitLineLimit, isFinal, linesIn, Runner, type Trial } from './trial.ts';
import { pathArgument } from './values.ts';
import { passOf, type Verdict } from './verdict.ts';

/** On a board of no more nodes than this, no right search repeats itself for long. */
const TINY = 6;
// Marking late takes a few times as many lines on the dense board, and never marking hundreds of times.
const DENSE_FACTOR = 15;
const DENSE_LINES = 2000;
const LARGE_LINES = 6000;

/** It fails a program only for something that a trace shows. */
export async function checkExercise(
  exercise: Exercise,
  program: Program,
  sandbox: Sandbox,
): Promise<Verdict> {
  if ('topic' in exercise) return checkTopic(exercise, program, sandbox);
  const boards = boardsOf(exercise);
  const { small, seeded, large, dense } = boards;
  const runner = new Runner(exercise, program, sandbox);
  const onTree = await runner.run(seeded[0]);
  const judge = new Judge(exercise.search, program, onTree);
  const check = new Check(runner, judge, onTree, boards);

  const usual = [...small, ...seeded, ...(exercise.boards ?? [])];
  const failed =
    (await check.inAnswers(usual)) ??
    check.inOrder() ??
    // The heuristic leads to the goal, so A* has no order from there.
    (exercise.search === 'astar' ? undefined : await check.inBackwardOrder()) ??
    (await check.onDenseBoard()) ??
    (await check.onLargeBoards());
  if (failed) {
    const least = await shrink(failed, runner);
    const { model } = least.trial;
    const path = pathArgument(wantedOn(model, exercise.search), model);
    const wanted = least.fault.kind === 'order' ? undefined : path;
    return failureOf(least, wanted, exercise, program.language, judge.hintsFor(least.trial));
  }
  const count = usual.length + large.length + (dense ? 1 : 0) - check.unfinished;
  // A wall follower's answer is its whole walk.
  const isSeen = exercise.search === 'wall-follower' || check.hasSeenOrder;
  return passOf(count, isSeen ? undefined : exercise.search);
}

class Check {
  /** How many large boards it had not answered when its lines ran out. */
  unfinished = 0;
  readonly #runner: Runner;
  readonly #judge: Judge;
  readonly #onTree: Trial;
  readonly #boards: Boards;
  /** Those with right answers. */
  readonly #trials: Trial[] = [];
  /** It has needed more lines once, and so gets them from now on. */
  #isSlow = false;
  #isBackward = false;
  #hasSeenBackwardOrder = false;

  constructor(runner: Runner, judge: Judge, onTree: Trial, boards: Boards) {
    this.#runner = runner;
    this.#judge = judge;
    this.#onTree = onTree;
    this.#boards = boards;
  }

  readonly #faultIn = (trial: Trial): Fault | undefined =>
    this.#judge.inAnswer(trial) ?? this.#judge.inOrder(trial, true);

  get #seeded(): Trial[] {
    return this.#trials.filter(({ model }) => this.#boards.seeded.includes(model.board));
  }

  get hasSeenOrder(): boolean {
    return this.#hasSeenBackwardOrder || this.#seeded.some((trial) => this.#judge.seesOrder(trial));
  }

  /** A wrong answer says more than a wrong order, so these come first. */
  async inAnswers(boards: readonly ExerciseBoard[]): Promise<Failed | undefined> {
    const [judge, onTree] = [this.#judge, this.#onTree];
    if (isFinal(onTree)) {
      // A program that fails before any call does so on every board.
      const [smallest] = boards
        .map((board) => new Model(board))
        .sort((a, b) => a.nodes.length - b.nodes.length);
      const trial = onTree.execution.frames.length > 0 ? onTree : { ...onTree, model: smallest };
      return { trial, fault: judge.inAnswer(trial)! };
    }
    const twice = [[boards[0], boards[0]], boards.slice(1, 3)];
    for (const [board, earlier] of [
      ...boards.map((each) => [each]),
      ...twice.map((pair) => pair.toReversed()),
    ]) {
      const { trial, fault } = await this.#answer(board, earlier);
      if (fault) return { trial, fault: await this.#renamed(trial, fault), faultIn: this.#faultIn };
      if (earlier) continue;
      if (this.#boards.seeded.includes(board)) judge.learnPasses(trial);
      else judge.reader.learnFrom(trial);
      this.#trials.push(trial);
    }
    return undefined;
  }

  /** The tree has no path, so the rule that it shows may be only that of a test for one. */
  async #renamed(trial: Trial, fault: Fault): Promise<Fault> {
    if (fault.kind !== 'notBest') return fault;
    const other = await this.#runner.run(this.#boards.seeded[1]);
    if (other.execution.ending.kind === 'finished') this.#judge.learnPasses(other);
    return this.#judge.inAnswer(trial)!;
  }

  inOrder(): Failed | undefined {
    const judge = this.#judge;
    if (!this.#seeded.some((trial) => judge.inOrder(trial))) return undefined;
    const trial = this.#trials.find((each) => judge.inOrder(each, true))!;
    return { trial, fault: judge.inOrder(trial, true)!, faultIn: this.#faultIn };
  }

  async inBackwardOrder(): Promise<Failed | undefined> {
    if (this.#seeded.some((trial) => this.#judge.searchesForwards(trial))) return undefined;
    const { trial, fault } = await this.#answer(reversed(this.#onTree.model.board));
    if (fault) return { trial, fault, faultIn: this.#faultIn };
    this.#isBackward = linesIn(trial.execution) > linesIn(this.#onTree.execution);
    if (!this.#isBackward) return undefined;
    const { inOrder, seesOrder } = this.#judge.backwards(trial, this.#trials);
    this.#hasSeenBackwardOrder = seesOrder;
    const wrong = inOrder(trial);
    return wrong && { trial, fault: wrong, faultIn: (each) => inOrder(each, true) };
  }

  /** The measure is the program's own work on larger boards, so a slow style is no fault. */
  async onDenseBoard(): Promise<Failed | undefined> {
    const { dense } = this.#boards;
    if (!dense) return undefined;
    const board = this.#isBackward ? reversed(dense) : dense;
    const usual = Math.max(...this.#seeded.map(({ execution }) => linesIn(execution)));
    const trial = await this.#runner.run(board, DENSE_LINES + DENSE_FACTOR * usual);
    const fault = this.#judge.inAnswer(trial);
    if (!fault) return undefined;
    if (fault.mistake === 'never-marking') {
      const sentences = [msg('check.everyPath', { world: trial.model.kind })];
      return { trial, fault: { ...fault, sentences } };
    }
    if (isFinal(trial)) return { trial, fault };
    const again = await this.#answer(board);
    return again.fault && { trial: again.trial, fault: again.fault, faultIn: this.#faultIn };
  }

  /** A right program may need long for these, as with a bucket for each cost, so only an ending counts. */
  async onLargeBoards(): Promise<Failed | undefined> {
    // It is right on every smaller board, so the usual mistakes are not the cause.
    const faultIn = (trial: Trial): Fault | undefined => {
      const fault = faultInAnswer(trial, this.#judge.search);
      return fault && { ...fault, mistake: smallInfinity(trial)?.mistake };
    };
    for (const board of this.#boards.large) {
      const trial = await this.#runner.run(board, LARGE_LINES);
      const fault = !hitLineLimit(trial.execution.ending) && faultIn(trial);
      if (fault) return { trial, fault, faultIn };
      if (hitLineLimit(trial.execution.ending)) this.unfinished++;
    }
    return undefined;
  }

  /** Code that seems endless gets more lines, unless its trace shows why it is. */
  async #answer(
    board: ExerciseBoard,
    earlier?: ExerciseBoard,
  ): Promise<{ trial: Trial; fault?: Fault }> {
    const isDone = board === this.#onTree.model.board;
    const isPatient = !isDone && this.#isSlow;
    const trial = isDone
      ? this.#onTree
      : await this.#runner.run(board, isPatient ? 'many' : 'few', earlier);
    const fault = this.#judge.inAnswer(trial);
    const isExplained = fault?.mistake && trial.model.nodes.length <= TINY;
    if (!hitLineLimit(trial.execution.ending) || isPatient || isExplained || isFinal(trial))
      return { trial, fault };
    this.#isSlow = true;
    const longer = await this.#runner.run(board, 'many', earlier);
    return { trial: longer, fault: this.#judge.inAnswer(longer) };
  }
}
