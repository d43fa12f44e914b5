// Refusals in the playground's own terms.
import { attempt, InputError } from '../../core/input-error.ts';
import { readFifteenLink } from '../../storage/fifteen-record.ts';
import { writeGameLink } from '../../storage/game-link.ts';
import type { Reading } from '../../importers/importer.ts';
import { StraySymbolError } from '../../importers/mazes/stray-symbol.ts';
import { msg } from '../../locales/importers.ts';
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

/** The playground has no options that give a stray symbol a meaning. */
export function withoutOptions(error: InputError, hasLegend = false): InputError {
  if (!(error instanceof StraySymbolError)) return error;
  const advice = msg('mazeSymbol.strayAdviceInPlayground', { fix: error.fix, hasLegend });
  return new InputError([error.problem, advice], error.line);
}
