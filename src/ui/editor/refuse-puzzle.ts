import { InputError } from '../../core/input-error.ts';
import type { Reading } from '../../importers/importer.ts';
import type { Graph } from '../../worlds/graph.ts';
import type { Grid } from '../../worlds/grid.ts';

export function refusePuzzle(reading: Reading): Reading<Grid | Graph> {
  const { board } = reading;
  if (board.kind !== 'puzzle') return reading as Reading<Grid | Graph>;
  throw new InputError(
    board.width === board.height
      ? 'this is a sliding puzzle. Type it in under Fifteen, New game.'
      : 'this is a sliding puzzle, and the Fifteen game takes only square ones. Put it in a lesson, or use "mazewalk solve".',
  );
}
