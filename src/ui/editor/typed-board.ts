import { attempt, InputError } from '../../core/input-error.ts';
import { readWorld } from '../../formats/world.ts';
import type { Reading, Settings } from '../../importers/importer.ts';
import { importBoard } from '../../importers/index.ts';
import type { WorldKind } from '../../worlds/world.ts';

export function readTypedBoard(
  text: string,
  edited: WorldKind,
  mazeSettings: Settings = {},
): Reading {
  const read = attempt(() => importBoard(text));
  const kind = read instanceof InputError ? edited : read.board.kind;
  return readWorld(kind, text, kind === 'maze' ? mazeSettings : {});
}
