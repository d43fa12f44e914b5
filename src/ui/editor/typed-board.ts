import { InputError } from '../../core/input-error.ts';
import type { Reading } from '../../formats/maze.ts';
import { guessKind, readWorld, type WorldKind } from '../../formats/world.ts';

/**
 * Reads text as the kind of board that it looks like. A mistake can make it look like the other
 * kind, so if that fails, the kind being edited has the last word.
 */
export function readTypedBoard(
  text: string,
  edited: WorldKind,
  mazeReading: Reading = {},
): ReturnType<typeof readWorld> {
  const readAs = (kind: WorldKind): ReturnType<typeof readWorld> =>
    readWorld(kind, text, kind === 'maze' ? mazeReading : {});
  const guessed = guessKind(text) === 'graph' ? 'graph' : 'maze';
  try {
    return readAs(guessed);
  } catch (error) {
    if (!(error instanceof InputError) || guessed === edited) throw error;
    return readAs(edited);
  }
}
