import catalogue from './en/sandbox.json' with { type: 'json' };
import { fromCatalogue } from './format.ts';

export const { t } = fromCatalogue(catalogue);
