import { untrack } from 'svelte';
import type { Attachment } from 'svelte/attachments';

const remembered = new WeakMap<object, Record<string, number>>();

/**
 * The widths of a view's parts, in pixels. Strips and paths come and go as a run is scrubbed, so each
 * begins with what the last one with its owner measured, which spares a second layout of the page.
 */
export class MeasuredWidths<Part extends string> {
  widths: Partial<Record<Part, number>>;
  readonly #owner: () => object;

  constructor(owner: () => object) {
    this.#owner = owner;
    this.widths = $state.raw({ ...remembered.get(owner()) } as Partial<Record<Part, number>>);
  }

  watch(part: Part): Attachment<HTMLElement> {
    return (element) => {
      const owner = this.#owner();
      const measure = (): void => {
        const width = element.clientWidth;
        remembered.set(owner, { ...remembered.get(owner), [part]: width });
        if (width !== this.widths[part]) this.widths = { ...this.widths, [part]: width };
      };
      // At once, so that a player has its final height as soon as it is hydrated.
      untrack(() => this.widths[part] ?? measure());
      const observer = new ResizeObserver(measure);
      observer.observe(element);
      return () => observer.disconnect();
    };
  }
}
