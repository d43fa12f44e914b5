// A presentation looks like a new page, so it has an entry in the browser's history, and Back closes it.
import { on } from 'svelte/events';

/** The state of the entry that a presentation was opened from, until Back returns to it. */
const UNDER = 'under a presentation';

let ownsHistory = false;
let close: (() => void) | undefined;
/** Set while the current entry is a presentation's, with the state that the one before it had. */
let entry: { readonly state: unknown; isLeaving: boolean } | undefined;

/**
 * Only our own pages call this, before anything else listens for a change of address.
 * The history of a page that holds an embed or a frame is not ours.
 */
export function ownHistory(): void {
  if (window !== top) return;
  ownsHistory = true;
  let hasReturned = false;

  function onpopstate({ state }: PopStateEvent): void {
    const left = entry;
    entry = undefined;
    hasReturned = left !== undefined && state === UNDER;
    if (hasReturned) history.replaceState(left!.state, '');
    if (hasReturned && !left!.isLeaving) close?.();
    else if (close) addEntry();
  }

  /** The playground writes each step in its address, and must not go back to an older one. */
  function onhashchange(event: HashChangeEvent): void {
    if (!hasReturned) return;
    event.stopImmediatePropagation();
    history.replaceState(history.state, '', event.oldURL);
  }

  on(window, 'popstate', onpopstate);
  on(window, 'hashchange', onhashchange);
}

/** Calls `onBack` if the reader goes back, until the returned function is called. */
export function closeOnBack(onBack: () => void): () => void {
  close = onBack;
  if (ownsHistory && !entry) addEntry();
  return () => {
    close = undefined;
    if (!entry || entry.isLeaving) return;
    entry.isLeaving = true;
    history.back();
  };
}

function addEntry(): void {
  entry = { state: history.state, isLeaving: false };
  history.replaceState(UNDER, '');
  history.pushState(entry.state, '');
}
