// The legend that the playground shows beside a maze.
import { attempt, InputError } from '../../core/input-error.ts';
import type { Fit, Settings } from '../importer.ts';
import type { Source } from '../source.ts';
import { meaningsIn, wallsToTry } from './readings.ts';
import { MAZE_IMPORTERS } from './registry.ts';
import { countsIn, type Role } from './raw-maze.ts';

export interface LegendEntry {
  readonly symbol: string;
  readonly count: number;
  readonly meaning: Role | number | undefined;
}

/** Each symbol of a maze, the commonest first, with its meaning if it has one. Empty if no cells are found. */
export function legendOf(source: Source, settings: Settings): LegendEntry[] {
  const fits = MAZE_IMPORTERS.map((each) => each.fit(source, { ...settings, as: 'maze' }));
  const entries = attempt(() => {
    const maze = MAZE_IMPORTERS[fits.indexOf(Math.max(...fits) as Fit)].parse(source, settings);
    const wall = wallsToTry(maze, settings)[0] === '0' ? '0' : settings.wall;
    const legend = meaningsIn(maze, { ...settings, wall }, []);
    const counts = [...countsIn(maze.raw)];
    return counts.map(([symbol, count]) => ({ symbol, count, meaning: legend.get(symbol) }));
  });
  return entries instanceof InputError ? [] : entries;
}
