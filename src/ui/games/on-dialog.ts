import { on } from 'svelte/events';

/** Calls `listener` when any dialog covers the page, even a file chooser. Gives a way to stop. */
export function onDialog(listener: () => void): () => void {
  const stops = [
    // A dialog takes the focus as it opens.
    on(window, 'focusin', (event) => {
      if (event.composedPath().some((each) => each instanceof HTMLDialogElement)) listener();
    }),
    on(window, 'click', ({ target }) => {
      if (target instanceof HTMLInputElement && target.type === 'file') listener();
    }),
  ];
  return () => stops.forEach((stop) => stop());
}
