// Reads a board as `writeWorld` wrote it. Nothing is recognised or asked, so it always opens the same.
import { ownGraph } from '../importers/graphs/own.ts';
import { readHexes } from '../importers/hexes.ts';
import type { MazeSettings } from '../importers/importer.ts';
import { readPuzzle } from '../importers/puzzles/read.ts';
import { Source } from '../importers/source.ts';
import type { World } from '../worlds/world.ts';
import { readStoredMaze } from './stored-maze.ts';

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
