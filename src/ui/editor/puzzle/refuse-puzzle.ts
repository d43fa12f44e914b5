import { attempt, InputError } from '../../../core/input-error.ts';
import { msg } from '../../../locales/editor.ts';
import { readFifteenLink } from '../../../storage/fifteen-record.ts';
import { writeGameLink } from '../../../storage/game-link.ts';
import type { Reading } from '../../../importers/importer.ts';
import type { Puzzle } from '../../../worlds/puzzle/puzzle.ts';
import { isSolved } from '../../../worlds/puzzle/tiles.ts';
import { definitionOf } from '../../../worlds/registry.ts';

/** `game` is the address that opens a refused puzzle in the Fifteen game. */
export type ImportError = InputError & { readonly game?: string };

/** A puzzle is the one thing that a file can hold and the playground cannot edit. */
export function refusePuzzle(reading: Reading): Reading {
  if (definitionOf(reading.board).isEditable) return reading;
  const board = reading.board as Puzzle;
  const cause = msg('openDialog.puzzle');
  const hash = writeGameLink({ tiles: board.name(board.start) });
  if (!isSolved(board.goalTiles) || attempt(() => readFifteenLink(hash)) instanceof InputError)
    throw new InputError([cause, msg('openDialog.puzzleElsewhere')]);
  throw Object.assign(new InputError(cause), { game: `fifteen.html${hash}` });
}
