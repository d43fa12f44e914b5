import { t } from '../../locales/editor.ts';
import { readBoard } from '../../storage/board-file.ts';
import type { Snapshot } from '../../storage/scenario.ts';
import { writeBoard } from '../../storage/write-board.ts';
import { WORLD_KINDS } from '../../worlds/world.ts';
import type { WorkFormat } from '../common/recent-work.ts';
import { editorOf } from './definitions.ts';

/** The text of each snapshot that a worker has already written. */
export const writtenTexts = new WeakMap<Snapshot, string>();

export const BOARDS: WorkFormat<Snapshot> = {
  name: 'boards',
  noun: 'board',
  read: readBoard,
  write: (snapshot) => writtenTexts.get(snapshot) ?? writeBoard(snapshot),
  describe: ({ board }) => ({
    label: editorOf(board.kind)?.label(board) ?? t('recentBoards.label', { world: board.kind }),
    kind: board.kind,
  }),
  oldKeys: ['mazewalk.playground', ...WORLD_KINDS.map((kind) => `mazewalk.playground.${kind}`)],
};
