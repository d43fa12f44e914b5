// Refusals in the playground's own terms.
import { attempt, InputError } from '../../core/input-error.ts';
import { readFifteenLink } from '../../storage/fifteen-record.ts';
import { writeGameLink } from '../../storage/game-link.ts';
import type { Reading } from '../../importers/importer.ts';
import { OPTION_FOR_STRAY } from '../../importers/mazes/readings.ts';
import type { Graph } from '../../worlds/graph/graph.ts';
import type { Grid } from '../../worlds/maze/grid.ts';
import { isSolved } from '../../worlds/puzzle/tiles.ts';

/** `game` is the address that opens a refused puzzle in the Fifteen game. */
export type Refusal = InputError & { readonly game?: string };

export function refusePuzzle(reading: Reading): Reading<Grid | Graph> {
  const { board } = reading;
  if (board.kind !== 'puzzle') return reading as Reading<Grid | Graph>;
  const cause = 'this is a sliding puzzle, and the playground opens only mazes and graphs.';
  const hash = writeGameLink({ tiles: board.name(board.start) });
  if (!isSolved(board.goalTiles) || attempt(() => readFifteenLink(hash)) instanceof InputError)
    throw new InputError(`${cause} It opens in a lesson, or with "mazewalk solve".`);
  throw Object.assign(new InputError(cause), { game: `fifteen.html${hash}` });
}

/** Puts `advice` in place of the options that give a stray symbol a meaning. */
export function withoutOptions(error: InputError, advice = ''): InputError {
  return error.reason.includes(OPTION_FOR_STRAY)
    ? new InputError(error.reason.replace(OPTION_FOR_STRAY, advice), error.line)
    : error;
}
