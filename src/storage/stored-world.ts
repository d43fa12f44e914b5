// Reads a board as `writeWorld` wrote it. Nothing is recognised or asked, so it always opens the same.
import { ownGraph } from '../importers/graphs/own.ts';
import type { Settings } from '../importers/importer.ts';
import { readPuzzle } from '../importers/puzzles/read.ts';
import { Source } from '../importers/source.ts';
import { WORLDS } from '../worlds/registry.ts';
import type { World, WorldKind } from '../worlds/world.ts';

/** A file may have been edited by hand, so these take every form that an importer knows. */
const IMPORTED: Partial<Record<WorldKind, (text: string, settings: Settings) => World>> = {
  graph: (text, settings) => ownGraph.read(new Source(text), settings)[0].board,
  puzzle: readPuzzle,
};

export function readStoredWorld<Kind extends WorldKind>(
  kind: Kind,
  text: string,
  settings: Settings = {},
): Extract<World, { kind: Kind }> {
  const read = IMPORTED[kind] ?? WORLDS[kind].read!;
  return read(text, { ...settings, needsEnds: true }) as Extract<World, { kind: Kind }>;
}
