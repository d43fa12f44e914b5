import { t } from '../../../locales/games.ts';
import { readDraft, writeDraft, type Draft } from '../../../storage/draft.ts';
import type { Notices } from '../../common/notices.svelte.ts';
import { RecentWork, type WorkFormat } from '../../common/recent-work.ts';

const DRAFTS: WorkFormat<Draft> = {
  name: 'fifteen-drafts',
  noun: 'typedBoard',
  read: readDraft,
  write: writeDraft,
  describe: () => ({ label: t('fifteenSetup.draftLabel') }),
};

/** Keeps the board that is typed in "New game" until it is played or discarded. */
export class TypedBoard {
  readonly #recent: RecentWork<Draft>;

  constructor(notices: Notices) {
    this.#recent = new RecentWork(DRAFTS, notices);
  }

  resume(): string | undefined {
    return this.#recent.resume()?.text || undefined;
  }

  save(text: string): void {
    this.#recent.save({ text, base: '' });
  }

  discard(): void {
    // If another tab has changed the record, this tab's text gets its own, and only that goes.
    this.flush();
    const item = this.#recent.list().find(({ isOpen }) => isOpen);
    if (item) this.#recent.remove(item.id);
    this.#recent.replace({ text: '', base: '' }, 'starter');
  }

  /** Call it as the page closes. */
  flush(): void {
    this.#recent.flush();
  }
}
