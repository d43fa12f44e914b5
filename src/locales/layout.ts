import catalogue from './en/layout.json' with { type: 'json' };
import { fromCatalogue } from './format.ts';

export const { t } = fromCatalogue(catalogue);
