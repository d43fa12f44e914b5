import type { BoardFeatures } from './definition.ts';
import type { Graph } from './graph/graph.ts';
import type { Grid } from './maze/grid.ts';
import type { Hexes } from './hex/hexes.ts';
import type { Puzzle } from './puzzle/puzzle.ts';

/** A problem that can be drawn as a board. */
export type World = (Grid | Graph | Hexes | Puzzle) & BoardFeatures;

export const WORLD_KINDS = ['maze', 'graph', 'hexes', 'puzzle'] as const;
export type WorldKind = World['kind'];
