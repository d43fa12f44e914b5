import catalogue from './en/lesson-exercise.json' with { type: 'json' };
import { fromCatalogue } from './format.ts';

export const { t } = fromCatalogue(catalogue);
