import { flushSync } from 'svelte';
import type { Attachment } from 'svelte/attachments';

/** In pixels: how far a pointer may move during a click. */
const CLICK_SLACK = 12;

export interface Field {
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
    /** The press that applied the text, which may have moved its button from under the pointer. */
    let press: { readonly button: HTMLElement; readonly x: number; readonly y: number } | undefined;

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
      [isPressCancelled, press] = [false, undefined];
      if (input.value === current() || event.composedPath().includes(input)) return;
      isPressCancelled = !flushSync(commit);
      if (isPressCancelled) return cancel(event);
      const button = event.composedPath().find((each) => each instanceof HTMLButtonElement);
      press = button && { button, x: event.clientX, y: event.clientY };
    }

    function onclick(event: MouseEvent): void {
      const [isCancelled, pressed] = [isPressCancelled, press];
      [isPressCancelled, press] = [false, undefined];
      if (isCancelled) return cancel(event);
      if (!pressed || event.composedPath().includes(pressed.button)) return;
      if (Math.hypot(event.clientX - pressed.x, event.clientY - pressed.y) > CLICK_SLACK) return;
      cancel(event);
      pressed.button.click();
    }

    function onkeydown(event: KeyboardEvent): void {
      [isPressCancelled, press] = [false, undefined];
      if (event.key !== 'Enter' || !event.composedPath().includes(input)) return;
      if (!flushSync(commit)) cancel(event);
    }

    // The browser also sends `change` as a field is removed, when its subject may be gone.
    input.addEventListener('change', () => input.isConnected && commit(), options);
    window.addEventListener('pointerdown', onpointerdown, options);
    window.addEventListener('keydown', onkeydown, options);
    window.addEventListener('click', onclick, options);
    for (const type of ['drop', 'pagehide']) window.addEventListener(type, commit, options);
    // Back and Forward can change what the field is about, and the text was not typed for that.
    window.addEventListener('hashchange', () => (input.value = current()), options);
    return () => listening.abort();
  };
}
