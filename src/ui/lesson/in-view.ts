// Keeps a player on screen and the text still, where the styles of its section are not enough.

const LEAST_HEIGHT = '--least-height';
const sections = (): HTMLElement[] => [...document.querySelectorAll<HTMLElement>('.section')];

const isBeside = (section: Element | null): boolean =>
  !!section && getComputedStyle(section).display === 'grid';

function isOnScreen(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

/** For a phrase that was chosen. The page scrolls only if no part of a board can be seen. */
export function keepInView(player: HTMLElement, phrase: HTMLElement): void {
  const section = player.closest<HTMLElement>('.section');
  if (section?.contains(phrase) && isBeside(section)) {
    // The end of a section takes its player off the top of the screen, so the section gets longer.
    const frame = player.closest('.section-player')!;
    const missing = parseFloat(getComputedStyle(frame).top) - frame.getBoundingClientRect().top;
    if (missing > 0) section.style.setProperty(LEAST_HEIGHT, `${section.offsetHeight + missing}px`);
  }
  // Behind a tab, a board has no size.
  const boards = [...player.querySelectorAll<HTMLElement>('.picture')].filter(
    ({ offsetHeight }) => offsetHeight > 0,
  );
  if (!(boards.length > 0 ? boards : [player]).some(isOnScreen))
    player.scrollIntoView({ block: player.offsetHeight > innerHeight ? 'start' : 'nearest' });
}

/**
 * A player that measures itself may become taller than it was prerendered. The text after it must
 * stay where the reader sees it, and Safari has no scroll anchoring.
 */
export function keepTextStill(place: HTMLElement, hydrate: () => void): void {
  const block = place.closest<HTMLElement>('.section') ?? place;
  const { top, bottom, height } = block.getBoundingClientRect();
  hydrate();
  const after = block.getBoundingClientRect();
  if (Math.abs(after.height - height) < 1) return;
  block.style.setProperty(LEAST_HEIGHT, `${after.height}px`);
  if (top < 0 && bottom < innerHeight / 2) scrollBy(0, after.bottom - bottom);
}

/** A browser restores the scroll position in pixels, so each section must be as long as the reader left it. */
export const sectionHeights = (): string[] =>
  sections().map(({ style }) => style.getPropertyValue(LEAST_HEIGHT));

export function restoreSectionHeights(heights: readonly string[] = []): void {
  sections().forEach(({ style }, i) => heights[i] && style.setProperty(LEAST_HEIGHT, heights[i]));
}

/** For a link to a player. A pinned one may be anywhere in its section, so this goes to where its text begins. */
export function scrollToPlayer(player: HTMLElement): void {
  const section = player.closest('.section');
  (player.closest(isBeside(section) ? '.section' : '.pinned') ?? player).scrollIntoView();
}
