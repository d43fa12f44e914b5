import type { About, LessonEntry, Plan } from '../course.ts';

export interface LessonFile {
  readonly path: string;
  /** The course's own folder, where its relative paths begin. */
  readonly folder: string;
  /** The language tag of its text. */
  readonly lang: string;
  readonly entry: LessonEntry;
  readonly order: number;
  readonly aims: readonly string[];
  /** The meaning of each term that it defines. */
  readonly terms: Readonly<Record<string, string>>;
  /** If this is set, the page is no part of the course, and the header links to it under this text. */
  readonly menu?: string;
  readonly text: string;
  /** The Markdown after the front matter. That of a translation has the original's boards and code. */
  readonly body: string;
  /** Only a translation has this. */
  readonly original?: Original;
}

/** The lesson that a translation was made from. */
interface Original extends LessonFile {
  readonly isOutOfDate: boolean;
  /** What the translation calls each of its terms. */
  readonly termNames: Readonly<Record<string, string>>;
  /** For each line of the translation's `body`, the line of its file. */
  readonly lines: readonly number[];
}

export interface CourseFiles {
  readonly about: About;
  readonly plan: Plan;
  readonly lessons: readonly LessonFile[];
  /** What the author should know, though the course can be built. */
  readonly notices: readonly string[];
}
