import { msg } from '../../../locales/games.ts';
import { readCatLink, readCatRecord } from '../../../storage/cat-record.ts';
import { writeCatLink, writeCatRecord } from '../../../storage/cat-record.ts';
import { writeHexes } from '../../../worlds/hex/hex-text.ts';
import { statusOf, type CatGame } from '../../../games/cat/rules.ts';
import type { LinkableFormat } from '../linkable-game.ts';

export const CAT_FORMAT: LinkableFormat<CatGame> = {
  name: 'cat',
  read: readCatRecord,
  write: writeCatRecord,
  readLink: readCatLink,
  writeLink: writeCatLink,
  opening: ({ boards }) => writeHexes(boards[0]),
  hasWork: ({ boards }) => boards.length > 1,
  isOver: ({ boards }) => statusOf(boards.at(-1)!) !== 'playing',
  label({ setup: { size, seed }, boards }) {
    const status = statusOf(boards.at(-1)!);
    return msg('catGame.label', { size, seed, moves: boards.length - 1, status });
  },
};
