import { t } from '../../locales/editor.ts';
import { readDraft, writeDraft, type Draft } from '../../storage/draft.ts';
import { checksum } from '../../storage/link-hash.ts';
import type { WorldKind } from '../../worlds/world.ts';
import type { Notices } from '../common/notices.svelte.ts';
import { RecentWork, type WorkFormat } from '../common/recent-work.ts';
import { BROWSER } from '../common/storage.ts';
import { editorOf } from './definitions.ts';

const LONGEST_LABEL = 60;
const NO_BOARD = '';

const DRAFTS: WorkFormat<Draft> = {
  name: 'drafts',
  noun: 'draft',
  read: readDraft,
  write: writeDraft,
  describe: ({ text, base }) => ({
    label:
      text.trim().slice(0, LONGEST_LABEL).replaceAll('\n', ' / ') || t('textDialog.emptyDraft'),
    kind: base,
  }),
};

/** Keeps what is typed in "Edit as text" until it is applied, or deleted from the list. */
export class TextDraftStore {
  readonly recent: RecentWork<Draft>;
  #boardText = '';
  #base = '';

  constructor(notices: Notices, host = BROWSER) {
    this.recent = new RecentWork(DRAFTS, notices, { host });
  }

  /** Gives the draft that was typed for a board with this text, or else that text. */
  begin(boardText: string, kind?: WorldKind): string {
    this.#boardText = boardText;
    this.#base = checksum(editorOf(kind)?.text.normalise?.(boardText) ?? boardText);
    this.recent.resume();
    const items = this.recent.list().filter((item) => item.isReadable && item.kind === this.#base);
    const item = items.find(({ isOpen }) => isOpen) ?? items[0];
    if (item) return this.recent.open(item.id).text;
    this.#leave();
    return boardText;
  }

  save(text: string): void {
    if (text === this.#boardText) this.remove();
    else this.recent.save({ text, base: this.#base });
  }

  /** The draft stays in the list, but no longer opens with this board. */
  discard(): void {
    const item = this.recent.list().find(({ isOpen }) => isOpen);
    if (item?.kind === this.#base) this.recent.save({ ...readDraft(item.text), base: NO_BOARD });
    this.#leave();
  }

  /** For a draft that has become the board. */
  remove(): void {
    const item = this.recent.list().find(({ isOpen }) => isOpen);
    if (!item) return;
    this.recent.remove(item.id);
    this.#leave();
  }

  #leave(): void {
    this.recent.replace({ text: '', base: NO_BOARD }, 'starter');
  }
}
