import type { Answers, TaskKind } from './answers.ts';
import { normalised } from './student.ts';

/** Each course has its own key, since every page on a host, or on disk, shares one storage. */
export const progressKey = (folder: string): string => `mazewalk.progress:${folder}`;

/** What the work on a lesson, or on one task, is stored under. An assignment's is kept apart for each student. */
export function workName(slug: string, studentId?: string): string {
  return studentId ? `${slug}@${encodeURIComponent(normalised(studentId))}` : slug;
}

export interface Mark {
  readonly score: number;
  readonly max: number;
  /** Missing only if a learning platform kept the score, and had no room for these. */
  readonly answers?: Answers;
  /** The checksum of what an exercise asked. Other answers hold their own. */
  readonly base?: string;
}

/** An entry is a `workName` and one of the lesson's tasks, as in `bfs/check-memory`. */
export interface ProgressRecord {
  /** The entries that are finished, with the latest last. */
  readonly done: readonly string[];
  /** By entry. Version 1 had none, so a task can be done and have no mark. */
  readonly marks: Readonly<Record<string, Mark>>;
  /** The `workName` of each lesson whose marks were reset. */
  readonly reset: readonly string[];
}

export const NO_PROGRESS: ProgressRecord = { done: [], marks: {}, reset: [] };

export const workNameOf = (entry: string): string => entry.split('/')[0];

export function marksWhere(
  marks: ProgressRecord['marks'],
  isKept: (entry: string, mark: Mark) => boolean,
): ProgressRecord['marks'] {
  return Object.fromEntries(Object.entries(marks).filter((pair) => isKept(...pair)));
}

/** What is known of a task without loading its lesson. */
export interface TaskOutline {
  readonly anchor: string;
  readonly kind: TaskKind;
  readonly max: number;
  /** The checksum of what it asks now. */
  readonly base?: string;
}

/** A mark stops counting once the author has changed what the task asks. */
export function fits({ max, answers, base: own }: Mark, task: TaskOutline): boolean {
  const base = answers && 'base' in answers ? answers.base : (own ?? task.base);
  return max === task.max && base === (task.base ?? base);
}

const isText = (entry: unknown): entry is string => typeof entry === 'string';

/** Gives nothing if none is stored or it is damaged, and `newer` if a later release wrote it. */
export function readProgress(text: string | null): ProgressRecord | 'newer' | undefined {
  try {
    const { version, done, marks = {}, reset = [] } = JSON.parse(text!);
    if (version > 2) return 'newer';
    if (!(version >= 1)) return undefined;
    return {
      done: done.filter(isText),
      marks: marksWhere(marks, (_, mark) => mark?.score <= mark?.max),
      reset: reset.filter(isText),
    };
  } catch {
    return undefined;
  }
}

export function writeProgress({ done, marks, reset }: ProgressRecord): string {
  return JSON.stringify({
    version: 2,
    done: [...new Set(done)],
    marks,
    reset: [...new Set(reset)],
  });
}
