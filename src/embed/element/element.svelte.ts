// The entry of mazewalk.js, which defines <mazewalk-player>.
import { mount, unmount } from 'svelte';
import { InputError } from '../../core/input-error.ts';
import { Language, useLanguage } from '../../locales/format.ts';
import type { Translation } from '../../locales/message.ts';
import Player from '../Player.svelte';
import { inLanguage } from '../../ui/common/script-text.ts';
import type { PlayerProps } from '../svelte.d.ts';
import { readElement } from './attributes.ts';
import { sharedSheet } from './styles.ts';

/** The function that the build wraps this whole script in. */
declare const mazewalkScript: () => void;

const WATCHED = { attributes: true, childList: true, characterData: true, subtree: true };
let translation: Translation | undefined;

class PlayerElement extends HTMLElement {
  /** This script's own text, for a page that cannot fetch it because it was opened from a disk. */
  static get source(): string {
    return inLanguage(`(${mazewalkScript})();`, translation);
  }

  /** Call it straight after this script, before any player is shown. */
  static useLanguage(given: Translation): void {
    translation = given;
    useLanguage(new Language(given.locale, given.catalogue));
  }

  readonly #root = this.attachShadow({ mode: 'open' });
  #theme: PlayerProps['theme'] = $state();
  #shown: { key: string; component: object } | undefined;

  constructor() {
    super();
    new MutationObserver(() => this.#update()).observe(this, WATCHED);
  }

  connectedCallback(): void {
    // While the page is being parsed, the element's text may not have arrived.
    if (document.readyState !== 'loading') queueMicrotask(() => this.#update());
    else document.addEventListener('readystatechange', () => this.#update(), { once: true });
  }

  /** An element that is only being moved is back by then, and keeps its step. */
  disconnectedCallback(): void {
    queueMicrotask(() => this.#update());
  }

  #update(): void {
    if (document.readyState === 'loading') return;
    if (!this.isConnected) return this.#clear();
    const { settings: { theme, ...settings } = {}, error } = this.#read();
    const key = error ? String(error) : JSON.stringify(settings);
    this.#theme = theme;
    if (key === this.#shown?.key) return;

    this.#clear();
    this.#root.adoptedStyleSheets = [sharedSheet()];
    Object.defineProperty(settings, 'theme', { get: () => this.#theme, enumerable: true });
    const props = error ? { attributeError: error } : settings;
    this.#shown = { key, component: mount(Player, { target: this.#root, props }) };
  }

  #read(): { settings?: PlayerProps; error?: unknown } {
    try {
      // A <br> or a <p> would lose its line breaks without a word.
      const markup = this.querySelector(':not(pre, code, script)');
      if (markup)
        throw new InputError(`write the board as plain text, with no <${markup.localName}>.`);
      const attributes = [...this.attributes].map(({ name, value }) => [name, value]);
      // The indentation before a <pre> is no part of its first row.
      const inner = this.firstElementChild?.textContent;
      const text = inner?.trim() === this.textContent.trim() ? inner : this.textContent;
      return { settings: readElement(Object.fromEntries(attributes), text) };
    } catch (error) {
      return { error };
    }
  }

  #clear(): void {
    if (this.#shown) void unmount(this.#shown.component);
    this.#shown = undefined;
  }
}

customElements.define('mazewalk-player', PlayerElement);
