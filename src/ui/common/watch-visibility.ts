/** Tells when an element comes within a margin of the screen, and when it leaves, until stopped. */
export function watchVisibility(
  element: Element,
  rootMargin: string,
  onchange: (isVisible: boolean) => void,
): () => void {
  const observer = new IntersectionObserver((entries) => onchange(entries.at(-1)!.isIntersecting), {
    rootMargin,
  });
  observer.observe(element);
  return () => observer.disconnect();
}
