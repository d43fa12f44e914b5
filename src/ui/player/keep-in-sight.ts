/** Scrolls a line's positioned parent to it. `scrollIntoView` would move the page too. */
export function keepInSight(line: HTMLElement): () => void {
  const scroller = line.offsetParent ?? line;
  const observer = new ResizeObserver(() => {
    const above = line.offsetTop - scroller.scrollTop;
    const spare = scroller.clientHeight - line.offsetHeight;
    if (above < 0 || above >= spare) scroller.scrollTop = line.offsetTop - spare / 2;
  });
  observer.observe(scroller);
  return () => observer.disconnect();
}
