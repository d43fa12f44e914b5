import catalogue from './en/listings.json' with { type: 'json' };
import { fromCatalogue } from './format.ts';

export const { t } = fromCatalogue(catalogue);
