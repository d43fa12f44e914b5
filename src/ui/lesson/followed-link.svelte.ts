import { prefersReducedMotion } from 'svelte/motion';

/** The phrase that the reader last followed, and the player that it took them to. */
export const followedLink: { current?: Record<'phrase' | 'player', HTMLElement> } = $state({});

export function bringIntoView(element: HTMLElement, block: ScrollLogicalPosition): void {
  element.scrollIntoView({ block, behavior: prefersReducedMotion.current ? 'instant' : 'smooth' });
}
