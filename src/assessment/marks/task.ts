// A lesson's tasks as the author set them, and what marking one of them gives.
import type { Text } from '../../locales/message.ts';
import type { Program } from '../../programs/job.ts';
import type { Place, Scenario } from '../../storage/scenario.ts';
import type { Challenge } from '../challenge.ts';
import type { Exercise } from '../exercises/definition.ts';

/** A prediction has one point for each question. */
export const POINTS = { check: 1, challenge: 3, exercise: 5 };

export interface PredictionTask {
  readonly kind: 'prediction';
  /** With the author's own board, also in an assignment. */
  readonly scenario: Scenario;
  /** It asks from this beat on, and stops to ask at most so many times. */
  readonly from: number;
  readonly stops: number;
}

export interface CheckTask {
  readonly kind: 'check';
  readonly options: readonly { readonly text: string; readonly reason: string }[];
  readonly answer: number;
}

export interface ChallengeTask {
  readonly kind: 'challenge';
  readonly scenario: Scenario;
  readonly challenge: Challenge;
}

interface ExerciseTask {
  readonly kind: 'exercise';
  readonly exercise: Exercise;
}

type TaskDefinition = PredictionTask | CheckTask | ChallengeTask | ExerciseTask;

export interface MarkedTask {
  /** The id of its element, which also names it in progress and in a hand-in. */
  readonly anchor: string;
  /** What it asks, in the author's words, with backticks around code. */
  readonly title: string;
  readonly max: number;
  readonly definition: TaskDefinition;
}

export interface MarkedLesson {
  readonly slug: string;
  readonly title: string;
  readonly isAssignment: boolean;
  readonly tasks: readonly MarkedTask[];
}

/** All that is needed to show one student's mistake to the class. */
export type Example =
  | {
      readonly kind: 'prediction';
      /** With the board that this student had. */
      readonly scenario: Scenario;
      /** Where the question was asked. */
      readonly place: Place;
      readonly lane: number;
      /** Why the choice was wrong. Its nodes are those of that lane. */
      readonly feedback: Text;
    }
  | { readonly kind: 'check'; readonly option: number }
  | { readonly kind: 'challenge'; readonly scenario: Scenario; readonly feedback: Text }
  | { readonly kind: 'exercise'; readonly program: Program };

export interface FoundMistake {
  /** The same for all who made this kind of mistake in one task. */
  readonly id: string;
  /** It names no node, since students have different boards. */
  readonly name: Text;
  readonly example: Example;
}

export interface TaskResult {
  /** There is none if the answers could not be marked. `note` then says why. */
  readonly score: number | undefined;
  readonly note?: Text;
  /** The teacher should read the note, as for a program that had to be stopped, or could not be called. */
  readonly needsAttention?: boolean;
  readonly mistakes: readonly FoundMistake[];
}
