import { sourceOf } from '../../src/importers/decode.ts';
import { ENGLISH } from '../../src/locales/format.ts';
import { readWorld } from '../../src/storage/world.ts';

export function readMaze(input, settings?) {
  const { board, notes } = readWorld('maze', sourceOf(input), settings);
  return { grid: board, notes: notes.map((note) => ENGLISH.textOf(note)) };
}

export function readGraph(input, settings?) {
  const { board, notes } = readWorld('graph', sourceOf(input), settings);
  return { graph: board, notes: notes.map((note) => ENGLISH.textOf(note)) };
}
