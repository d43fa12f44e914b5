import { InputError } from '../../core/input-error.ts';
import type { Reading } from '../../importers/importer.ts';
import type { Graph } from '../../worlds/graph.ts';
import type { Grid } from '../../worlds/grid.ts';

export function refusePuzzle(reading: Reading): Reading<Grid | Graph> {
  if (reading.board.kind !== 'puzzle') return reading as Reading<Grid | Graph>;
  throw new InputError('this is a sliding puzzle. Type it in under Fifteen, New game.');
}
