// Runs a student's function on an exercise's boards, and finds a small one on which it fails.
import { msg } from '../../locales/checks.ts';
import type { Program, Sandbox } from '../../programs/job.ts';
import type { Fault } from './answer.ts';
import type { ExerciseBoard } from './plain-board.ts';
import { boardsOf } from './boards.ts';
import type { Exercise } from './definition.ts';
import { failureOf } from './failure.ts';
import { Judge } from './judge.ts';
import { Model } from './model.ts';
import { cropped, STAGES } from './shrink.ts';
import { hitLineLimit, Runner, type Trial } from './trial.ts';
import type { Verdict } from './verdict.ts';

// What shrinking may spend. It counts work and not time, so a verdict is the same on every machine.
const SHRINKING_JOBS = 20;
const SHRINKING_LINES = 12_000;
/** On a board of no more nodes than this, no right search repeats itself for long. */
const TINY = 6;

interface Failed {
  readonly trial: Trial;
  readonly fault: Fault;
}

/** It fails a program only for something that a trace shows. */
export async function checkExercise(
  exercise: Exercise,
  program: Program,
  sandbox: Sandbox,
): Promise<Verdict> {
  const { small, seeded } = boardsOf(exercise);
  const runner = new Runner(exercise, program, sandbox);
  const onTree = await runner.run(seeded[0]);
  const judge = new Judge(exercise.search, program.language, onTree);
  const check = new Check(runner, judge, onTree);

  const boards = [...small, ...seeded, ...(exercise.boards ?? [])];
  const failed = await check.find(boards, seeded);
  if (failed) {
    const least = await check.shrink(failed);
    return failureOf(least, exercise, program.language, judge.hintsFor(least.trial));
  }
  const count = boards.length;
  return { passed: true, boards: count, text: msg('check.passed', { count }) };
}

/** Another job would take as long, or would undo the student's Stop. */
function isFinal({ execution: { ending, frames } }: Trial): boolean {
  if (ending.kind === 'limit' && ['time', 'memory'].includes(ending.limit)) return true;
  return frames.length === 0 || ['stopped', 'crashed'].includes(ending.kind);
}

const hasPath = (model: Model): boolean => model.distance(model.goal) < Infinity;

class Check {
  readonly #runner: Runner;
  readonly #judge: Judge;
  readonly #onTree: Trial;
  /** It has needed more lines once, and so gets them from now on. */
  #isSlow = false;

  constructor(runner: Runner, judge: Judge, onTree: Trial) {
    this.#runner = runner;
    this.#judge = judge;
    this.#onTree = onTree;
  }

  /** A wrong answer says more than a wrong order, so all the answers come first. */
  async find(
    boards: readonly ExerciseBoard[],
    showingOrder: readonly ExerciseBoard[],
  ): Promise<Failed | undefined> {
    const judge = this.#judge;
    if (isFinal(this.#onTree)) return { trial: this.#onTree, fault: judge.inAnswer(this.#onTree)! };
    const trials: Trial[] = [];
    for (const board of boards) {
      const { trial, fault } = await this.#answer(board);
      if (fault) return { trial, fault };
      judge.reader.learnFrom(trial);
      trials.push(trial);
    }
    for (const [earlier, board] of [[boards[0], boards[0]], boards.slice(1, 3)]) {
      const { trial, fault } = await this.#answer(board, earlier);
      if (fault) return { trial, fault };
    }

    const isWrong = (trial: Trial): boolean =>
      showingOrder.includes(trial.model.board) && !!judge.inOrder(trial);
    if (!trials.some(isWrong)) return undefined;
    const trial = trials.find((each) => judge.inOrder(each, true))!;
    return { trial, fault: judge.inOrder(trial, true)! };
  }

  /** Code that seems endless gets more lines, unless its trace shows why it is. */
  async #answer(
    board: ExerciseBoard,
    earlier?: ExerciseBoard,
  ): Promise<{ trial: Trial; fault?: Fault }> {
    const isDone = board === this.#onTree.model.board;
    const isPatient = !isDone && this.#isSlow;
    const trial = isDone ? this.#onTree : await this.#runner.run(board, isPatient, earlier);
    const fault = this.#judge.inAnswer(trial);
    const isExplained = fault?.mistake && trial.model.nodes.length <= TINY;
    if (!hitLineLimit(trial.execution.ending) || isPatient || isExplained || isFinal(trial))
      return { trial, fault };
    this.#isSlow = true;
    const longer = await this.#runner.run(board, true, earlier);
    return { trial: longer, fault: this.#judge.inAnswer(longer) };
  }

  /** Goes on from each smaller board on which the program fails in the same way. */
  async shrink(first: Failed): Promise<Failed> {
    const { model, earlier, execution } = first.trial;
    const { kind, mistake } = first.fault;
    // With fewer lines than it failed with, a slow program would seem to fail too.
    if (earlier || isFinal(first.trial) || (hitLineLimit(execution.ending) && !mistake))
      return first;

    const mostLines = this.#runner.tracedLines + SHRINKING_LINES;
    const tried = new Set([JSON.stringify(model.board)]);
    let least = first;
    let isOver = false;
    const attempt = async (board: ExerciseBoard): Promise<void> => {
      if (isOver || tried.has(JSON.stringify(board))) return;
      if (hasPath(model) && !hasPath(new Model(board))) return;
      tried.add(JSON.stringify(board));
      const trial = await this.#runner.run(board);
      if (isFinal(trial)) return void (isOver = true);
      const fault = this.#judge.inAnswer(trial) ?? this.#judge.inOrder(trial, true);
      const endsAlike = trial.execution.ending.kind === execution.ending.kind;
      if (fault?.kind === kind && fault.mistake === mistake && endsAlike) least = { trial, fault };
    };
    for (const stage of STAGES)
      for (const cut of stage(least.trial.model, least.fault.path ?? []))
        if (tried.size <= SHRINKING_JOBS && this.#runner.tracedLines < mostLines)
          await attempt(cut(least.trial.model.board));
    await attempt(cropped(least.trial.model.board));
    return least;
  }
}
