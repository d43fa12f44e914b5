/** Short enough to leave a frame time to paint. */
const SLICE_MS = 8;

/** An edit starts several jobs at once, and their first slices share one allowance. */
let sharedDeadline: number | undefined;

/**
 * Calls `work` until it gives true, in slices with `between` after each but the last, and returns
 * the function that cancels the rest. The first slice runs at once, so a small job is done by then.
 */
export function inSlices(work: () => boolean, between?: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  function slice(deadline: number): void {
    while (!work()) {
      if (performance.now() < deadline) continue;
      timer = setTimeout(() => slice(performance.now() + SLICE_MS));
      return between?.();
    }
  }
  if (sharedDeadline === undefined) setTimeout(() => (sharedDeadline = undefined));
  slice((sharedDeadline ??= performance.now() + SLICE_MS));
  return () => clearTimeout(timer);
}

/** Ends the task that is running. Unlike a timer, it is not held back in a hidden tab. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => (port1.close(), resolve());
    port2.postMessage(undefined);
  });
}
