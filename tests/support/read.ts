import { sourceOf } from '../../src/importers/decode.ts';
import { readWorld } from '../../src/storage/world.ts';

export function readMaze(input, settings?) {
  const { board, notes } = readWorld('maze', sourceOf(input), settings);
  return { grid: board, notes };
}

export function readGraph(input, settings?) {
  const { board, notes } = readWorld('graph', sourceOf(input), settings);
  return { graph: board, notes };
}
