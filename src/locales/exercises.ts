import catalogue from './en/exercises.json' with { type: 'json' };
import { fromCatalogue } from './format.ts';

export const { msg } = fromCatalogue(catalogue);
