import { attempt, InputError } from '../../../core/input-error.ts';
import { msg } from '../../../locales/editor.ts';
import { readFifteenLink } from '../../../storage/fifteen-record.ts';
import { writeGameLink } from '../../../storage/game-link.ts';
import type { Reading } from '../../../importers/importer.ts';
import { isSolved } from '../../../worlds/puzzle/tiles.ts';

/** `game` is the address that opens a refused puzzle in the Fifteen game. */
export type ImportError = InputError & { readonly game?: string };

export function refusePuzzle(reading: Reading): Reading {
  const { board } = reading;
  if (board.kind !== 'puzzle') return reading;
  const cause = msg('openDialog.puzzle');
  const hash = writeGameLink({ tiles: board.name(board.start) });
  if (!isSolved(board.goalTiles) || attempt(() => readFifteenLink(hash)) instanceof InputError)
    throw new InputError([cause, msg('openDialog.puzzleElsewhere')]);
  throw Object.assign(new InputError(cause), { game: `fifteen.html${hash}` });
}
