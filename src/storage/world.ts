// Reads a board of a known kind, in any format.
import { importWith } from '../importers/choose.ts';
import { GRAPH_IMPORTERS } from '../importers/graphs/registry.ts';
import type { Reading, Settings } from '../importers/importer.ts';
import { MAZE_IMPORTERS } from '../importers/mazes/registry.ts';
import { assertSuits } from '../importers/settings.ts';
import { Source } from '../importers/source.ts';
import type { WorldKind } from '../worlds/world.ts';
import { readStoredWorld } from './stored-world.ts';

export function readWorld(
  kind: WorldKind,
  input: string | Source,
  settings: Settings = {},
): Reading {
  const source = input instanceof Source ? input : new Source(input);
  const importers = [...MAZE_IMPORTERS, ...GRAPH_IMPORTERS].filter((each) => each.kind === kind);
  // A kind that has one format raises no question.
  if (importers.length === 0) {
    const board = readStoredWorld(kind, source.text, settings);
    assertSuits(kind, settings);
    return { board, notes: [] };
  }
  return importWith(importers, source, { ...settings, as: kind as Settings['as'] });
}
