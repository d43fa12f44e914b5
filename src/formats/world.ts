// Reads a board of a known kind, in any format.
import { importWith } from '../importers/choose.ts';
import { GRAPH_IMPORTERS } from '../importers/graphs/registry.ts';
import { readHexes } from '../importers/hexes.ts';
import type { Reading, Settings } from '../importers/importer.ts';
import { MAZE_IMPORTERS } from '../importers/mazes/registry.ts';
import { puzzle } from '../importers/puzzle.ts';
import { Source } from '../importers/source.ts';
import type { WorldKind } from '../worlds/world.ts';

interface Reader {
  readonly kind: WorldKind;
  read(source: Source, settings: Settings): Reading;
}

const mazeFileWorld: Reader = {
  kind: 'maze',
  read: (source, settings) => importWith(MAZE_IMPORTERS, source, settings),
};

const graphFileWorld: Reader = {
  kind: 'graph',
  read: (source, settings) => importWith(GRAPH_IMPORTERS, source, settings),
};

const hexesWorld: Reader = {
  kind: 'hexes',
  read: ({ text }, settings) => ({ board: readHexes(text, settings), notes: [] }),
};

const puzzleWorld: Reader = {
  kind: 'puzzle',
  read: (source, settings) => importWith([puzzle], source, { ...settings, as: 'puzzle' }),
};

const READERS = [mazeFileWorld, graphFileWorld, hexesWorld, puzzleWorld];

export function readWorld(
  kind: WorldKind,
  input: string | Source,
  settings: Settings = {},
): Reading {
  const source = input instanceof Source ? input : new Source(input);
  return READERS.find((each) => each.kind === kind)!.read(source, settings);
}
