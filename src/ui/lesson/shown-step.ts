import type { Target } from '../../timeline/target.ts';
import type { Playback } from '../player/playback.svelte.ts';

/** Whether a player shows a step that its lesson names, however the reader got there. */
export function isShowing(playback: Playback, { place, exact }: Target): boolean {
  const { lanes, authored, timeline, stop, grain } = playback;
  // With other options it is another run, of which the phrase may be false.
  if (lanes.some((lane, i) => lane !== authored.lanes[i])) return false;
  if (stop !== timeline.stopAt(place)) return false;
  // A longer step can pass over the place.
  const { beat, offset } = timeline.placeAt(stop);
  return (
    grain === 'line' || (beat <= Math.max(place.beat, 1) && (!exact || offset === place.offset))
  );
}
