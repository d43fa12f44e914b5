// The parts of a player that are loaded on demand.
import { onDemand } from '../common/on-demand.svelte.ts';

export const searchTree = onDemand('player/SearchTree.svelte', () => import('./SearchTree.svelte'));
export const traceTable = onDemand('player/TraceTable.svelte', () => import('./TraceTable.svelte'));
export const solverSource = onDemand(
  'player/SolverSource.svelte',
  () => import('./SolverSource.svelte'),
);
export const optionsPanel = onDemand(
  'player/OptionsPanel.svelte',
  () => import('./OptionsPanel.svelte'),
);
export const keyList = onDemand('player/KeyList.svelte', () => import('./KeyList.svelte'));
export const predict = onDemand('predict/predict.ts', () => import('../predict/predict.ts'));
export const sharing = onDemand('lesson/sharing.ts', () => import('../lesson/sharing.ts'));
export const foundRoutes = onDemand(
  'player/FoundRoutes.svelte',
  () => import('./FoundRoutes.svelte'),
);
export const worksheets = onDemand(
  'worksheet/Worksheets.svelte',
  () => import('../worksheet/Worksheets.svelte'),
);
export const keepGoing = onDemand('player/KeepGoing.svelte', () => import('./KeepGoing.svelte'));
export const presenter = onDemand('player/presenter.ts', () => import('./presenter.ts'));
export const progress = onDemand('player/Progress.svelte', () => import('./Progress.svelte'));
