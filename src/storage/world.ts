// Reads a board of a known kind, in any format.
import { importWith } from '../importers/choose.ts';
import { GRAPH_IMPORTERS } from '../importers/graphs/registry.ts';
import { readHexes } from '../importers/hexes.ts';
import type { Importer, Reading, Settings } from '../importers/importer.ts';
import { MAZE_IMPORTERS } from '../importers/mazes/registry.ts';
import { readPuzzle } from '../importers/puzzles/read.ts';
import { askingWith, type ChoiceSyntax } from '../importers/question.ts';
import { assertSuits } from '../importers/settings.ts';
import { Source } from '../importers/source.ts';
import type { World, WorldKind } from '../worlds/world.ts';

type Request = [source: Source, settings: Settings, syntax?: ChoiceSyntax];

interface Reader {
  readonly kind: WorldKind;
  read(...request: Request): Reading;
}

function imported(importers: readonly Importer[], ...[source, settings, syntax]: Request): Reading {
  const read = (): Reading =>
    importWith(importers, source, { ...settings, as: importers[0].kind as Settings['as'] });
  return syntax ? askingWith(syntax, read) : read();
}

/** For a kind that has one format, and so raises no question. */
function checked(board: World, settings: Settings): Reading {
  assertSuits(board.kind, settings);
  return { board, notes: [] };
}

const mazeFileWorld: Reader = {
  kind: 'maze',
  read: (...request) => imported(MAZE_IMPORTERS, ...request),
};

const graphFileWorld: Reader = {
  kind: 'graph',
  read: (...request) => imported(GRAPH_IMPORTERS, ...request),
};

const hexesWorld: Reader = {
  kind: 'hexes',
  read: ({ text }, settings) => checked(readHexes(text, settings), settings),
};

const puzzleWorld: Reader = {
  kind: 'puzzle',
  read: ({ text }, settings) => checked(readPuzzle(text, settings), settings),
};

/** The build takes out of this list whatever a page does not need. */
const READERS = [mazeFileWorld, graphFileWorld, hexesWorld, puzzleWorld];

/** Any question names its answers in `syntax`. */
export function readWorld(
  kind: WorldKind,
  input: string | Source,
  settings: Settings = {},
  syntax?: ChoiceSyntax,
): Reading {
  const source = input instanceof Source ? input : new Source(input);
  return READERS.find((each) => each.kind === kind)!.read(source, settings, syntax);
}
