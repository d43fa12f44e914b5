import { prefersReducedMotion } from 'svelte/motion';

/** The phrase that the reader last followed, and the player that it took them to. */
class FollowedLink {
  current: { readonly phrase: HTMLElement; readonly player: HTMLElement } | undefined =
    $state.raw();
}

export const followedLink = new FollowedLink();

export function bringIntoView(element: HTMLElement, block: ScrollLogicalPosition): void {
  element.scrollIntoView({ block, behavior: prefersReducedMotion.current ? 'instant' : 'smooth' });
}
