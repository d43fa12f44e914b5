import * as v from 'valibot';
import { InputError } from '../core/input-error.ts';
import { MAX_SEED } from '../core/random.ts';
import { CAT_SIZES, mostBarriers, movesOf, play, startGame } from '../games/cat/rules.ts';
import type { CatGame } from '../games/cat/rules.ts';
import { msg } from '../locales/storage.ts';
import { readSeed, wholeNumber } from './whole-number.ts';
import { readGameLink, sizeAmong, writeGameLink } from './game-link.ts';
import { asDamage, readVersioned, whole, writeVersioned } from './versioned.ts';

const RECORD = {
  id: 'mazewalk-cat',
  noun: 'catGame',
  version: 1,
  schema: v.object({
    size: v.picklist(CAT_SIZES),
    barriers: v.optional(whole(0, Number.MAX_SAFE_INTEGER)),
    seed: whole(0, MAX_SEED),
    moves: v.array(v.string()),
    assisted: v.boolean(),
  }),
};

export function writeCatRecord(game: CatGame): string {
  const moves = movesOf(game).map(game.boards[0].name);
  return writeVersioned(RECORD, { ...game.setup, moves, assisted: game.assisted });
}

/** The cat's steps are not stored, since they follow from the moves. */
export function readCatRecord(text: string): CatGame {
  const { moves, assisted, ...deal } = readVersioned(RECORD, text);
  return asDamage(RECORD.noun, () => {
    let game = readCatLink(writeGameLink(deal));
    for (const name of moves) {
      const next = play(game, { type: 'block', cell: game.boards[0].node(name) });
      if (next === game) throw new InputError(msg('catRecord.badMove', { name }));
      game = next;
    }
    return { ...game, assisted };
  });
}

export function writeCatLink({ setup: { size, barriers, seed } }: CatGame): string {
  return writeGameLink({ size, barriers, seed });
}

export function readCatLink(hash: string): CatGame {
  const link = readGameLink(hash, ['size', 'barriers', 'seed']);
  const size = sizeAmong(CAT_SIZES, link.size ?? '9');
  return startGame({
    size,
    barriers:
      link.barriers === undefined
        ? undefined
        : wholeNumber(msg('wholeNumber.barriers'), link.barriers, 0, mostBarriers(size)),
    seed: readSeed(link.seed),
  });
}
