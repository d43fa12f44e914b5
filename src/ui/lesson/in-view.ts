// Keeps a player on screen, where the styles of its section are not enough.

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
    if (missing > 0)
      section.style.setProperty('--least-height', `${section.offsetHeight + missing}px`);
  }
  // Behind a tab, a board has no size.
  const boards = [...player.querySelectorAll<HTMLElement>('.picture')].filter(
    ({ offsetHeight }) => offsetHeight > 0,
  );
  if (!(boards.length > 0 ? boards : [player]).some(isOnScreen))
    player.scrollIntoView({ block: player.offsetHeight > innerHeight ? 'start' : 'nearest' });
}

/** For a link to a player. A pinned one may be anywhere in its section, so this goes to where its text begins. */
export function scrollToPlayer(player: HTMLElement): void {
  const section = player.closest('.section');
  (player.closest(isBeside(section) ? '.section' : '.pinned') ?? player).scrollIntoView();
}
