import { flushSync } from 'svelte';
import type { Attachment } from 'svelte/attachments';

interface Field {
  /** The text of the value that holds now. */
  current(): string;
  /** Applies typed text, and says whether it was accepted. */
  accept(text: string): boolean;
}

/**
 * Applies what is typed in a field before the user's next action. A browser sends `change` only when
 * the focus leaves, which is after a press elsewhere has done its work. Text that is refused gives
 * way to the current value, and cancels that action.
 */
export function typedValue({ current, accept }: Field): Attachment<HTMLInputElement> {
  return (input) => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    let isPressCancelled = false;

    function commit(): boolean {
      if (input.value === current()) return true;
      const isAccepted = accept(input.value);
      input.value = current();
      return isAccepted;
    }

    function cancel(event: Event): void {
      event.preventDefault();
      event.stopImmediatePropagation();
    }

    function onpointerdown(event: PointerEvent): void {
      isPressCancelled = false;
      if (input.value === current() || event.composedPath().includes(input)) return;
      isPressCancelled = !flushSync(commit);
      if (isPressCancelled) cancel(event);
    }

    function onkeydown(event: KeyboardEvent): void {
      isPressCancelled = false;
      if (event.key !== 'Enter' || !event.composedPath().includes(input)) return;
      if (!flushSync(commit)) cancel(event);
    }

    // The browser also sends `change` as a field is removed, when its subject may be gone.
    input.addEventListener('change', () => input.isConnected && commit(), options);
    window.addEventListener('pointerdown', onpointerdown, options);
    window.addEventListener('keydown', onkeydown, options);
    window.addEventListener('click', (event) => isPressCancelled && cancel(event), options);
    for (const type of ['drop', 'pagehide']) window.addEventListener(type, commit, options);
    return () => listening.abort();
  };
}
