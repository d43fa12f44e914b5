import catalogue from './en/core.json' with { type: 'json' };
import { fromCatalogue } from './format.ts';

export const { msg } = fromCatalogue(catalogue);
