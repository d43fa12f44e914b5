// What defines the check of a topic. Its function and its task are in ../signatures.ts.
import type { Message } from '../../../locales/message.ts';
import type { Argument, Program } from '../../../programs/job.ts';
import type { CodeMistake } from '../../code-mistakes.ts';
import type { ExerciseBoard } from '../plain-board.ts';
import type { Finding } from '../result-mistakes.ts';
import type { Trial } from '../trial.ts';
import type { Returned } from './returned.ts';

/** An answer of the right form, which may still be wrong. */
export interface Result<Board, Answer> {
  readonly board: Board;
  readonly answer: Answer;
  readonly isRight: boolean;
}

/** Whether a program's answers on all the boards are those that a mistake gives. */
export type Evidence<Board, Answer> = (results: readonly Result<Board, Answer>[]) => boolean;

export interface TopicCheck<Board extends ExerciseBoard = ExerciseBoard, Answer = unknown> {
  /** The simplest come first. */
  boards(): Board[];
  /** Each edge is listed at both of its ends, so shrinking must cut both. */
  readonly isUndirected?: boolean;
  /** Whether a board that has been shrunk is still one that the task allows. */
  allows?(board: Board): boolean;
  /** The player draws the program's search. Other work could be taken for a search that it is not. */
  readonly showsSearch?: boolean;

  /** It throws `Unreadable` if what was returned has another form than the task asks for. */
  read(returned: Returned): Answer;
  /** Why an answer is wrong. Every right answer gives undefined. */
  flawIn(answer: Answer, board: Board): Message | undefined;
  /** One right answer. */
  wanted(board: Board): Argument;

  /** The first that fits is named. */
  readonly mistakes: { readonly [Id in CodeMistake]?: Evidence<Board, Answer> };
  /** A mistake that the trace of one failed call shows. `results` are those of the other calls too. */
  causeIn?(
    trial: Trial,
    program: Program,
    results: readonly Result<Board, Answer>[],
  ): Finding | undefined;
  /** For a task that names its method. It gets the finished trials of `boards`, in order. */
  readonly method?: {
    readonly boards: readonly Board[];
    /** The board on which a program that uses another method is shown. */
    readonly example: Board;
    readonly mistake: CodeMistake;
    readonly flaw: Message;
    isMissing(trials: readonly Trial[]): boolean;
    /** Whether a trial shows the method itself. If none does, a pass says so. */
    isShownBy(trial: Trial): boolean;
  };
}

/** Every answer is that of one and the same wrong method. */
export function answersAs<Board, Answer>(
  methods: readonly ((board: Board) => Answer)[],
  keyOf: (answer: Answer) => unknown = (answer) => answer,
): Evidence<Board, Answer> {
  const text = (answer: Answer): string => JSON.stringify(keyOf(answer));
  return (results) =>
    methods.some((method) =>
      results.every(({ board, answer }) => text(answer) === text(method(board))),
    );
}

export function always<Board, Answer>(
  fits: (result: Result<Board, Answer>) => boolean,
): Evidence<Board, Answer> {
  return (results) => results.every(fits);
}
