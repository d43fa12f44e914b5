/** In milliseconds. A tab that is hidden is never drawn. */
const LONGEST_WAIT = 1000;

/** Waits until what has changed on the page is on the screen. */
export function painted(): Promise<void> {
  return new Promise((resolve) => {
    setTimeout(resolve, LONGEST_WAIT);
    requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(resolve)));
  });
}
