import { getContext, setContext, untrack, type Snippet } from 'svelte';

/** Where a page's own items go: among the first buttons, in a section of their own, or among the last. */
export type MenuPlace = 'first' | 'section' | 'last';
type Item = { readonly place: MenuPlace; readonly content: Snippet };

/** Whether a player's menu is open, and what its page has added to it. */
class MenuState {
  button: HTMLElement | undefined = $state();
  #isOpen = $state(false);
  #items: readonly Item[] = $state.raw([]);

  get isOpen(): boolean {
    return this.#isOpen;
  }

  open(): void {
    this.#isOpen = true;
  }

  /** Closes it and leaves the focus alone, since the reader has gone elsewhere. */
  dismiss(): void {
    this.#isOpen = false;
  }

  /** After a click the player takes the focus, so that Space plays. After a key, the button does. */
  close(cause: UIEvent): void {
    this.#isOpen = false;
    const next = cause.detail > 0 ? this.button?.closest<HTMLElement>('.player') : this.button;
    next?.focus({ preventScroll: true });
  }

  itemsAt(place: MenuPlace): Snippet[] {
    return this.#items.filter((item) => item.place === place).map(({ content }) => content);
  }

  /** Adds an item until the returned function is called. */
  add(item: Item): () => void {
    this.#items = [...untrack(() => this.#items), item];
    return () => (this.#items = this.#items.filter((each) => each !== item));
  }
}

export const provideMenu = (): MenuState => setContext(MenuState, new MenuState());
export const currentMenu = (): MenuState => getContext(MenuState);
