import catalogue from './en/importers.json' with { type: 'json' };
import { fromCatalogue } from './format.ts';

export const { msg } = fromCatalogue(catalogue);
