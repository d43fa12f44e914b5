// Reads a board as `writeWorld` wrote it. Nothing is recognised or asked, so it always opens the same.
import { ownGraph } from '../importers/graphs/own.ts';
import { readHexes } from '../importers/hexes.ts';
import type { MazeSettings } from '../importers/importer.ts';
import { maze } from '../importers/mazes/maze.ts';
import { readPuzzle } from '../importers/puzzle.ts';
import { Source } from '../importers/source.ts';
import type { Grid } from '../worlds/grid.ts';
import type { World } from '../worlds/world.ts';

/** Apart from the rest, for a page that stores only mazes. */
export function readStoredMaze(text: string, given: MazeSettings = {}): Grid {
  return maze.read(new Source(text), { ...given, needsEnds: true })[0].board as Grid;
}

export function readStoredWorld<Kind extends World['kind']>(
  kind: Kind,
  text: string,
  given: MazeSettings = {},
): Extract<World, { kind: Kind }> {
  const settings = { ...given, needsEnds: true };
  const read = {
    maze: () => readStoredMaze(text, given),
    graph: () => ownGraph.read(new Source(text), settings)[0].board,
    hexes: () => readHexes(text, settings),
    puzzle: () => readPuzzle(text, settings),
  }[kind];
  return read() as Extract<World, { kind: Kind }>;
}
