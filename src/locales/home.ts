import catalogue from './en/home.json' with { type: 'json' };
import { fromCatalogue } from './format.ts';

export const { t } = fromCatalogue(catalogue);
