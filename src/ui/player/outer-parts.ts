// Parts loaded on demand that load others from parts.ts. They are declared here to avoid an import cycle.
import { onDemand } from '../common/on-demand.svelte.ts';

export const more = onDemand('player/More.svelte', () => import('./More.svelte'));
export const codePanel = onDemand('player/CodePanel.svelte', () => import('./CodePanel.svelte'));
