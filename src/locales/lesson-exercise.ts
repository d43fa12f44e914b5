import catalogue from './en/lesson-exercise.json' with { type: 'json' };
import { fromCatalogue } from './format.ts';

export const { msg, t } = fromCatalogue(catalogue);
