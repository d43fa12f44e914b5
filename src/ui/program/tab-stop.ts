/** Makes a box a stop for Tab only while it has something to scroll to. */
export function tabStopIfScrolls(box: HTMLElement): () => void {
  const observer = new ResizeObserver(() => {
    const scrolls = box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth;
    box.tabIndex = scrolls ? 0 : -1;
  });
  for (const element of [box, ...box.children]) observer.observe(element);
  return () => observer.disconnect();
}
