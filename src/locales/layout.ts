import catalogue from './en/layout.json' with { type: 'json' };
import { fromCatalogue } from './format.ts';

export const { msg, t } = fromCatalogue(catalogue);
