// The file that a student gives to the teacher. It holds no scores, since anyone can edit it.
import * as v from 'valibot';
import { LANGUAGES } from '../programs/job.ts';
import type { Answers } from './answers.ts';
import { LONGEST_NAME, type Student } from './student.ts';
import { storedFormat, whole } from './versioned.ts';

const HAND_IN_FORMAT = 'mazewalk-hand-in';
export const MAX_HAND_IN_BYTES = 4_000_000;

export interface LessonWork {
  /** The lesson's slug. */
  readonly lesson: string;
  /** The student reset this lesson, so they may have seen its answers before. */
  readonly wasReset?: boolean;
  /** `task` is the task's anchor. A task that was never tried is left out. */
  readonly tasks: readonly { readonly task: string; readonly answers: Answers }[];
}

export interface HandIn {
  readonly student: Pick<Student, 'name' | 'id'>;
  /** By the student's own clock, in ISO 8601. */
  readonly savedAt: string;
  readonly lessons: readonly LessonWork[];
}

const name = v.pipe(v.string(), v.maxLength(LONGEST_NAME));
const base = v.string();

const answers = v.variant('kind', [
  v.object({
    kind: v.literal('prediction'),
    base,
    tries: v.array(v.union([whole(0), v.literal('shown'), v.null()])),
  }),
  v.object({ kind: v.literal('check'), base, tries: v.array(whole(0)) }),
  v.object({
    kind: v.literal('challenge'),
    base,
    changes: v.array(whole(0)),
    wasShown: v.boolean(),
  }),
  v.object({ kind: v.literal('exercise'), language: v.picklist(LANGUAGES), source: v.string() }),
]);

const hasNoRepeats = (names: string[]): boolean => new Set(names).size === names.length;

const lessonWork = v.object({
  lesson: name,
  wasReset: v.optional(v.boolean()),
  tasks: v.pipe(
    v.array(v.object({ task: name, answers })),
    v.check((tasks) => hasNoRepeats(tasks.map(({ task }) => task))),
  ),
});

const FORMAT = storedFormat(HAND_IN_FORMAT, 1, 'handIn', {
  student: v.object({ name, id: name }),
  savedAt: v.pipe(v.string(), v.isoTimestamp()),
  lessons: v.pipe(
    v.array(lessonWork),
    v.check((lessons) => hasNoRepeats(lessons.map(({ lesson }) => lesson))),
  ),
});

export const readHandIn: (text: string) => HandIn = FORMAT.read;

export function writeHandIn({ student: { name, id }, savedAt, lessons }: HandIn): string {
  return FORMAT.write({ student: { name, id }, savedAt, lessons } as Parameters<
    typeof FORMAT.write
  >[0]);
}
