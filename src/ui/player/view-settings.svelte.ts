import { EXTRAS, PARTS, type Extra, type Panel, type Part } from '../../storage/scenario.ts';
import type { Place, Snapshot } from '../../storage/scenario.ts';

type SavedView = Pick<Snapshot, 'panel' | 'extras' | 'hidden' | 'bookmarks'>;

/** What the reader has chosen to see in a player. None of it changes the runs or the stop. */
export class ViewSettings {
  #panel: Panel | undefined = $state();
  #extras: readonly Extra[] = $state.raw([]);
  #hidden: readonly Part[] = $state.raw([]);
  #bookmarks: readonly Place[] = $state.raw([]);
  #clickerSkips = $state(false);

  /** What is shown beside the boards, once that has been chosen. */
  get panel(): Panel | undefined {
    return this.#panel;
  }

  /** What is left out while presenting. */
  get hidden(): readonly Part[] {
    return this.#hidden;
  }

  get bookmarks(): readonly Place[] {
    return this.#bookmarks;
  }

  get clickerSkips(): boolean {
    return this.#clickerSkips;
  }

  /** What a link or a save holds of it. */
  get saved(): SavedView {
    const { panel, hidden, bookmarks } = this;
    return { panel, extras: this.#extras, hidden, bookmarks };
  }

  shows(extra: Extra): boolean {
    return this.#extras.includes(extra);
  }

  restore({ panel, extras = [], hidden = [], bookmarks = [] }: SavedView): void {
    this.#panel = panel;
    this.#extras = extras;
    this.#hidden = hidden;
    this.#bookmarks = bookmarks;
  }

  showPanel(panel: Panel | undefined): void {
    this.#panel = panel;
  }

  toggleExtra(extra: Extra): void {
    this.#extras = EXTRAS.filter((each) => this.shows(each) !== (each === extra));
  }

  toggleHidden(part: Part): void {
    this.#hidden = PARTS.filter((each) => this.#hidden.includes(each) !== (each === part));
  }

  setBookmarks(bookmarks: readonly Place[]): void {
    this.#bookmarks = bookmarks;
  }

  toggleClickerSkips(): void {
    this.#clickerSkips = !this.#clickerSkips;
  }
}
