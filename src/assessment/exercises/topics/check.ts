// Runs a student's function on a topic's boards, and finds a small one on which it fails.
import { msg } from '../../../locales/checks.ts';
import type { Message } from '../../../locales/message.ts';
import { endingMessage } from '../../../programs/ending.ts';
import type { Program, Sandbox } from '../../../programs/job.ts';
import type { Hints } from '../../../programs/recognise/recognition.ts';
import type { CodeMistake } from '../../code-mistakes.ts';
import { worldOf } from '../board.ts';
import type { TopicExercise } from '../definition.ts';
import { failureOf } from '../failure.ts';
import type { ExerciseBoard } from '../plain-board.ts';
import { leftOver, splitName, type Finding } from '../result-mistakes.ts';
import { SHRINKING_JOBS, SHRINKING_LINES } from '../shrink.ts';
import { parametersOf } from '../task.ts';
import { hitLineLimit, isFinal, Runner, type Trial } from '../trial.ts';
import { passOf, type Failure, type Verdict } from '../verdict.ts';
import { checkOf } from './index.ts';
import { Returned, Unreadable } from './returned.ts';
import { smallerThan } from './smaller.ts';
import type { Result, TopicCheck } from './topic.ts';

interface Judged {
  readonly trial: Trial;
  /** Undefined for a right answer. */
  readonly flaw?: Message;
  /** Undefined if there is no answer of the right form. */
  readonly result?: Result<ExerciseBoard, unknown>;
}

/** One wrong answer may fit a mistake by chance. */
const FEWEST_WRONG = 2;

export function checkTopic(
  exercise: TopicExercise,
  program: Program,
  sandbox: Sandbox,
): Promise<Verdict> {
  return new Check(exercise, program, sandbox).verdict();
}

class Check {
  readonly #exercise: TopicExercise;
  readonly #topic: TopicCheck;
  readonly #program: Program;
  readonly #runner: Runner;
  /** The first calls on the topic's own boards. */
  readonly #all: Judged[] = [];
  /** It has needed more lines once, and so gets them from now on. */
  #isSlow = false;

  constructor(exercise: TopicExercise, program: Program, sandbox: Sandbox) {
    this.#exercise = exercise;
    this.#topic = checkOf(exercise.topic);
    this.#program = program;
    this.#runner = new Runner(exercise, program, sandbox);
  }

  async verdict(): Promise<Verdict> {
    const boards = this.#topic.boards();
    const failed = await this.#firstFailure(boards);
    if (failed) return this.#failure(await this.#shrunk(failed));

    for (const earlier of [boards[0], boards[2]]) {
      const second = await this.#judged(boards[0], earlier);
      if (second.flaw) return this.#failure(second);
    }
    const { method } = this.#topic;
    if (!method) return passOf(boards.length);
    if (!this.#lacksMethod) {
      const isShown = this.#all.some(({ trial }) => method.isShownBy(trial));
      return passOf(boards.length, isShown ? undefined : this.#exercise.topic);
    }
    const { example, flaw, mistake } = method;
    const shown = await this.#judged(example);
    return shown.flaw ? this.#failure(shown) : this.#failure({ ...shown, flaw }, { mistake });
  }

  /** It goes on after a wrong answer, since it takes all the answers to tell one mistake from another. */
  async #firstFailure(boards: readonly ExerciseBoard[]): Promise<Judged | undefined> {
    let failed: Judged | undefined;
    for (const board of boards) {
      const judged = await this.#judged(board, undefined, !failed);
      this.#all.push(judged);
      if (judged.flaw) failed ??= judged;
      const isEndless = this.#isSlow && hitLineLimit(judged.trial.execution.ending);
      if (isFinal(judged.trial) || isEndless || (failed && !failed.result)) break;
    }
    return failed;
  }

  /** With `isPatient`, code that seems endless gets more lines. */
  async #judged(board: ExerciseBoard, earlier?: ExerciseBoard, isPatient = true): Promise<Judged> {
    const trial = await this.#runner.run(board, this.#isSlow ? 'many' : 'few', earlier);
    const { ending } = trial.execution;
    if (hitLineLimit(ending) && isPatient && !this.#isSlow && !isFinal(trial)) {
      this.#isSlow = true;
      return this.#judged(board, earlier);
    }
    if (ending.kind !== 'finished') return { trial, flaw: endingMessage(ending, trial.maxLines) };
    try {
      const answer = this.#topic.read(new Returned(trial, this.#program.language));
      const flaw = this.#topic.flawIn(answer, board);
      return { trial, flaw, result: { board, answer, isRight: !flaw } };
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      return { trial, flaw: error.flaw };
    }
  }

  /** Takes one cut after another, for as long as the program fails in the same way. */
  async #shrunk(first: Judged): Promise<Judged> {
    if (this.#all.some(({ trial }) => isFinal(trial))) return first;
    if (hitLineLimit(first.trial.execution.ending)) return first;
    const { mistake } = this.#cause(first) ?? {};
    const mostLines = this.#runner.tracedLines + SHRINKING_LINES;
    const smaller = ({ trial }: Judged): ExerciseBoard[] =>
      smallerThan(trial.model.board, parametersOf(this.#exercise), this.#topic.isUndirected).filter(
        (board) => this.#topic.allows?.(board) ?? true,
      );
    let [least, waiting] = [first, smaller(first)];
    for (let jobs = 0; jobs < 2 * SHRINKING_JOBS && waiting.length > 0; jobs++) {
      const judged = await this.#judged(waiting.shift()!, undefined, false);
      if (isFinal(judged.trial) || this.#runner.tracedLines > mostLines) break;
      if (judged.flaw?.id === first.flaw!.id && this.#cause(judged)?.mistake === mistake)
        [least, waiting] = [judged, smaller(judged)];
    }
    return least;
  }

  get #lacksMethod(): boolean {
    const { method } = this.#topic;
    if (!method) return false;
    const trials = this.#all.flatMap(({ trial, result }) =>
      result?.isRight && method.boards.includes(result.board) ? trial : [],
    );
    return trials.length === method.boards.length && method.isMissing(trials);
  }

  #cause(failed: Judged): Finding | undefined {
    const { trial, result } = failed;
    if (trial.execution.frames.length === 0) return undefined;
    const isPython = this.#program.language === 'python';
    const kept = leftOver(trial, isPython, parametersOf(this.#exercise).length);
    if (kept) return kept;
    if (trial.earlier) return { mistake: 'state-kept' };
    if (this.#lacksMethod) return { mistake: this.#topic.method!.mistake };

    const results = [...new Set([...this.#all, failed])].flatMap((each) => each.result ?? []);
    const isEnough = result && results.filter(({ isRight }) => !isRight).length >= FEWEST_WRONG;
    const [mistake] =
      Object.entries(this.#topic.mistakes).find(([, fits]) => isEnough && fits(results)) ?? [];
    if (mistake) return { mistake: mistake as CodeMistake };
    return splitName(trial) ?? this.#topic.causeIn?.(trial, this.#program, results);
  }

  #failure(failed: Judged, cause = this.#cause(failed)): Failure {
    const { trial, flaw, result } = failed;
    const isEndless = cause && hitLineLimit(trial.execution.ending);
    return failureOf(
      { trial, fault: { sentences: [isEndless ? msg('check.endless') : flaw!], ...cause } },
      result?.isRight ? undefined : this.#topic.wanted(trial.model.board),
      this.#exercise,
      this.#program.language,
      this.#hintsFor(trial),
    );
  }

  #hintsFor({ model }: Trial): Hints {
    const { isUndirected, showsSearch } = this.#topic;
    // A flood begins at its goal, so that is drawn as the start. Compare would stop there at once.
    const parameters = parametersOf(this.#exercise);
    const hasGoal = parameters.includes('start') && parameters.includes('goal');
    const given = worldOf(model, { hasGoal, isDirected: !isUndirected && !hasGoal });
    return { given, isGivenOnly: !showsSearch };
  }
}
