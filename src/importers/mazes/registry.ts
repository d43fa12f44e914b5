import type { Importer } from '../importer.ts';
import { maze } from './maze.ts';

/** Of two that fit a file equally well, the earlier reads it. */
export const MAZE_IMPORTERS: readonly Importer[] = [maze];
