import { t } from '../../../locales/home.ts';
import type { Course } from '../../course.ts';

/** How many lessons these are, and their total minutes if each one gives its own. */
export function sizeOf(lessons: Course): string {
  const total = lessons.reduce((sum, { minutes = NaN }) => sum + minutes, 0);
  return t('home.size', { count: lessons.length, minutes: total || 0 });
}
