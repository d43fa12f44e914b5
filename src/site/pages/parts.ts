import { t } from '../../locales/site.ts';
import type { Course, LessonGroup } from '../course.ts';

/** A part as a page shows it. It has no title if the course has no parts. */
export interface Part {
  readonly title?: string;
  readonly description?: string;
  /** The index in the course of its first lesson. */
  readonly from: number;
  readonly lessons: Course;
}

/** The whole course, cut into parts. The lessons that no part lists come last. */
export function partsOf(course: Course, parts: readonly LessonGroup[]): Part[] {
  let end = 0;
  const listed = parts.map((part) => {
    const from = end;
    end += part.lessons.length;
    return { ...part, from, lessons: course.slice(from, end) };
  });
  const title = end > 0 ? t('courseContents.otherLessons') : undefined;
  const rest = { title, from: end, lessons: course.slice(end) };
  return end < course.length ? [...listed, rest] : listed;
}
