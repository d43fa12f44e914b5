import { untrack } from 'svelte';
import { checksum } from '../../storage/link-hash.ts';
import { readRound, roundKey, writeRound } from '../../storage/round.ts';
import { writeWorld } from '../../worlds/registry.ts';
import { pagePath } from '../common/site.ts';
import { BROWSER, ifStorageAllows, readItem, writeItem } from '../common/storage.ts';
import { predict } from '../player/parts.ts';
import type { Playback } from '../player/playback.svelte.ts';
import { canPredict } from '../player/predicting.ts';

/** Keeps the playground's round of Predict across a reload or a change of language. It waits until `isOpen`. */
export function keepRound(playback: Playback, isOpen: () => boolean): void {
  // Read only when there is a round, since a large board is slow to write.
  const base = $derived.by(() => {
    const { board, configs } = playback.scenario;
    return checksum(JSON.stringify([writeWorld(board), configs.map(({ solver }) => solver.id)]));
  });
  const key = (): string => roundKey(pagePath(), 'playground');
  let isRestored = $state(false);

  async function restore(): Promise<void> {
    const text = readItem(key(), BROWSER.session);
    const part = text && (await predict.load());
    const round = part && canPredict(playback) && readRound(text, base);
    if (part && round && round !== 'newer') part.Quiz.restore(playback, round);
    isRestored = true;
  }

  $effect(() => {
    if (isOpen() && !isRestored && !playback.recording) void untrack(restore);
  });
  $effect(() => {
    if (!isRestored) return;
    const round = (playback.quiz ?? playback.pausedQuiz)?.saved;
    ifStorageAllows(() => BROWSER.session().removeItem(key()));
    if (round) writeItem(key(), writeRound(round, base), BROWSER.session);
  });
}
