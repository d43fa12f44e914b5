import { PARTS, type Panel, type Part, type Place, type Snapshot } from '../../storage/scenario.ts';

type SavedView = Pick<Snapshot, 'panel' | 'hidden' | 'bookmarks'>;

/** What the reader has chosen to see in a player. None of it changes the runs or the stop. */
export class ViewSettings {
  #panel: Panel | undefined = $state();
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

  restore({ panel, hidden = [], bookmarks = [] }: SavedView): void {
    this.#panel = panel;
    this.#hidden = hidden;
    this.#bookmarks = bookmarks;
  }

  showPanel(panel: Panel | undefined): void {
    this.#panel = panel;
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
