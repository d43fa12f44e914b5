import catalogue from './en/program-player.json' with { type: 'json' };
import { fromCatalogue } from './format.ts';

export const { msg, t } = fromCatalogue(catalogue);
