import catalogue from './en/player-menu.json' with { type: 'json' };
import { fromCatalogue } from './format.ts';

export const { msg, t } = fromCatalogue(catalogue);
