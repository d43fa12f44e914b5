import { on } from 'svelte/events';

const REST_MS = 2500;

/** Tells when the pointer has rested for a while, and when it moves again, until stopped. */
export function watchPointerRest(
  element: HTMLElement,
  onchange: (rests: boolean) => void,
): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  function wake(): void {
    onchange(false);
    clearTimeout(timer);
    timer = setTimeout(() => onchange(true), REST_MS);
  }
  wake();
  const stops = ['pointermove', 'pointerdown'].map((type) => on(element, type, wake));
  return () => {
    for (const stop of stops) stop();
    clearTimeout(timer);
    onchange(false);
  };
}
