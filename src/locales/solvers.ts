import catalogue from './en/solvers.json' with { type: 'json' };
import { fromCatalogue } from './format.ts';

export const { msg } = fromCatalogue(catalogue);
