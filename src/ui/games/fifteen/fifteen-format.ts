import { msg } from '../../../locales/games.ts';
import { readFifteenLink, readFifteenRecord } from '../../../storage/fifteen-record.ts';
import { writeFifteenLink, writeFifteenRecord } from '../../../storage/fifteen-record.ts';
import type { FifteenGame } from '../../../games/fifteen/rules.ts';
import { isSolved, spellTiles, widthOf } from '../../../worlds/puzzle/tiles.ts';
import type { LinkableFormat } from '../linkable-game.ts';

export const FIFTEEN_FORMAT: LinkableFormat<FifteenGame> = {
  name: 'fifteen',
  read: readFifteenRecord,
  write: writeFifteenRecord,
  readLink: readFifteenLink,
  writeLink: writeFifteenLink,
  opening: ({ first }) => spellTiles(first),
  hasWork: ({ slides, seed }) => slides.length > 0 || seed === undefined,
  isOver: ({ tiles }) => isSolved(tiles),
  label({ first, seed, slides, tiles }) {
    const setup = { size: widthOf(first), seed, isTyped: seed === undefined };
    return msg('fifteenGame.label', { ...setup, moves: slides.length, isSolved: isSolved(tiles) });
  },
};
