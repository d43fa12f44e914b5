import type { Graph } from './graph.ts';
import type { Grid } from './grid.ts';

/** A problem that can be drawn as a board. */
export type World = Grid | Graph;
