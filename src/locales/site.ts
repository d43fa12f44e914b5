import catalogue from './en/site.json' with { type: 'json' };
import { fromCatalogue } from './format.ts';

export const { msg, t } = fromCatalogue(catalogue);
