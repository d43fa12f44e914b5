import type { Playback } from './playback.svelte.ts';

const STOPS_A_SECOND = 1.5;
/** A longer gap between frames means that the tab was hidden, and that time is not made up. */
const LONGEST_FRAME_MS = 250;

/** Advances the playback frame by frame, while it is in sight and until the returned function is called. */
export function autoplay(playback: Playback): (() => void) | undefined {
  if (!playback.isInSight) return undefined;
  let before = performance.now();
  // The first step comes at once, so that pressing Play is seen to work.
  let owed = 1;
  let frame = requestAnimationFrame(function tick(now) {
    const elapsed = Math.min(Math.max(now - before, 0), LONGEST_FRAME_MS);
    owed += (elapsed / 1000) * STOPS_A_SECOND * playback.speed;
    before = now;
    frame = requestAnimationFrame(tick);
    if (owed >= 1) playback.advance(Math.floor(owed));
    owed %= 1;
  });
  return () => cancelAnimationFrame(frame);
}
