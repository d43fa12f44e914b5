import type { Message } from '../../locales/message.ts';
import { msg } from '../../locales/site.ts';
import { progress } from '../../ui/lesson/progress.svelte.ts';
import type { Course, LessonEntry } from '../course.ts';

/** The one task of a lesson that sets none. */
export const READING = 'read';

/** How far the reader is through a lesson, from 0 to 1 and in words. There are no words until they begin. */
type LessonProgress = { readonly share: number; readonly label?: Message };

export function progressIn({ slug, tasks }: Omit<LessonEntry, 'title'>): LessonProgress {
  const all = tasks?.length ? tasks : [READING];
  const done = all.filter((task) => progress.has(slug, task)).length;
  if (done === 0) return { share: 0 };
  if (done === all.length) return { share: 1, label: msg('lessonProgress.finished') };
  const label = msg('lessonProgress.partly', { done, count: all.length });
  return { share: done / all.length, label };
}

/** The first unfinished lesson, counting from the one last worked on. */
export function lessonToResume(course: Course): LessonEntry | undefined {
  const latest = course.findIndex(({ slug }) => slug === progress.latestLesson);
  return [...course.slice(Math.max(latest, 0)), ...course].find(
    (lesson) => progressIn(lesson).share < 1,
  );
}

export function hasBegun(lessons: Course): boolean {
  return lessons.some((lesson) => progressIn(lesson).share > 0);
}
