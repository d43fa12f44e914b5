import { predict } from './parts.ts';
import type { Playback } from './playback.svelte.ts';

/** Predict and worksheets need a rule. A carver chooses at random, and a plain generator tells us none. */
export function hasKnownRule({ isSearch, scenario, lanes }: Playback): boolean {
  return isSearch && !scenario.carving && !lanes.some(({ solver }) => solver.isPlain);
}

/** A run of one visit has no next. */
export function canPredict(playback: Playback): boolean {
  const { recording, lanes } = playback;
  return hasKnownRule(playback) && !recording && lanes.some((lane) => lane.visitCount > 1);
}

/** Asks from the step on show. It begins at once if the code is at hand, as a prerendered page needs. */
export async function startPredicting(playback: Playback): Promise<void> {
  const part = predict.current ?? (await predict.load());
  if (!part || !canPredict(playback)) return;
  const { beat } = playback.timeline.placeAt(playback.stop);
  playback.ask(new part.Quiz(playback, beat, playback.questions));
}
