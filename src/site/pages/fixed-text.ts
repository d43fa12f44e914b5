/** The parts of a lesson that its script leaves out, in order. Svelte needs them if it must draw the page anew. */
export const fixedText: readonly string[] = import.meta.env.SSR
  ? []
  : Array.from(document.querySelectorAll('[data-fixed]'), ({ innerHTML }) => innerHTML);
