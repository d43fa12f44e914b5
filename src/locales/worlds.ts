import catalogue from './en/worlds.json' with { type: 'json' };
import { fromCatalogue } from './format.ts';

export const { msg } = fromCatalogue(catalogue);
