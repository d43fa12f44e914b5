import { msg, t } from '../../../locales/games.ts';
import { readDraft, writeDraft, type Draft } from '../../../storage/draft.ts';
import { readFifteenLink, readFifteenRecord } from '../../../storage/fifteen-record.ts';
import { writeFifteenLink, writeFifteenRecord } from '../../../storage/fifteen-record.ts';
import type { FifteenGame } from '../../../games/fifteen/rules.ts';
import { isSolved, spellTiles, widthOf } from '../../../worlds/puzzle/tiles.ts';
import type { WorkFormat } from '../../common/recent-work.ts';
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

/** A board that is typed in "New game" is kept until it is played or discarded. */
export const TYPED_BOARDS: WorkFormat<Draft> = {
  name: 'fifteen-drafts',
  noun: 'typedBoard',
  read: readDraft,
  write: writeDraft,
  describe: () => ({ label: t('fifteenSetup.draftLabel') }),
};
