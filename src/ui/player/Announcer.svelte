<!-- Tells a screen reader the step's number, and what each search did in it. -->
<script lang="ts">
  import { textOf } from '../../locales/format.ts';
  import { t } from '../../locales/player.ts';
  import { shortLabel } from '../../timeline/labels.ts';
  import { nameIn } from '../preferences.svelte.ts';
  import type { Playback } from './playback.svelte.ts';

  /** Only the step at which the reader rests is read out, and not each one of a drag or a held key. */
  const REST_MS = 150;

  const { playback }: { playback: Playback } = $props();
  let lines: string[] = $state.raw([]);
  let hasOpened = false;

  function describe(): string[] {
    const { lanes, timeline, stop } = playback;
    const sentences = lanes.map((lane) =>
      t('announcer.lane', {
        name: shortLabel(lane, lanes),
        sentence: textOf(playback.narrationOf(lane).sentence, (node) => nameIn(lane, node)),
      }),
    );
    return [t('announcer.step', { stop, last: timeline.lastStop }), ...sentences];
  }

  $effect(() => {
    const { lanes, playing, recording, quiz } = playback;
    void [playback.stop, playback.timeline, lanes.map((lane) => playback.chosenPathIn(lane))];
    // Play would outrun any screen reader, and Predict's feedback speaks for itself.
    const isSilent = !hasOpened || playing || recording === 'running' || quiz;
    hasOpened = true;
    if (isSilent) return void (lines = []);
    const timer = setTimeout(() => (lines = describe()), REST_MS);
    return () => clearTimeout(timer);
  });
</script>

<div class="announcer" aria-live="polite" aria-atomic="true">
  {#each lines as line, i (i)}<p>{line}</p>{/each}
</div>

<style>
  div {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
</style>
