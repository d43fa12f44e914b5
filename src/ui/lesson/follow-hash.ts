import { tick } from 'svelte';
import { on } from 'svelte/events';
import { InputError } from '../../core/input-error.ts';
import { elementIdOf, type LessonContext } from './context.ts';
import { scrollToPlayer } from './in-view.ts';
import { readStepHash } from './step-address.ts';

/** Shows the step that the page's address names, now and whenever that changes, until it is stopped. */
export function followHash(lesson: LessonContext): () => void {
  function follow(): void {
    const address = readStepHash(location.hash);
    const element = address && document.getElementById(elementIdOf(address.player));
    if (!element) return;
    try {
      lesson.player(address.player).show(address.target);
    } catch (error) {
      // A step that was mistyped, or has gone since the link was made, still leads to its player.
      if (!(error instanceof InputError)) throw error;
    }
    element.focus({ preventScroll: true });
    // The text above the player changes its height when the fonts arrive.
    void document.fonts.ready.then(() => scrollToPlayer(element));
  }
  // Svelte fails on a list that is measured and removed in one flush, so the first measuring goes first.
  void tick().then(follow);
  const stops = [
    on(window, 'hashchange', follow),
    // A link to the address that the page already has raises no event of its own.
    on(document, 'click', ({ target }) => {
      if ((target as Element).closest('a')?.href === location.href) follow();
    }),
  ];
  return () => stops.forEach((stop) => stop());
}
