<script lang="ts">
  import { t } from '../../locales/player.ts';
  import Icon from '../common/Icon.svelte';
  import type { Playback } from './playback.svelte.ts';
  import Scrubber from './Scrubber.svelte';

  type Button = 'first' | 'back' | 'play' | 'pause' | 'forward' | 'last';

  const { playback }: { playback: Playback } = $props();
  const { stop, atEnd, playing } = $derived(playback);
  const { lastStop } = $derived(playback.timeline);
  const numeral = (value: number): string => t('player.number', { value });
</script>

<!-- A spent button is dimmed but not disabled, which would drop the focus and with it the keys. -->
{#snippet control(name: Button, isSpent: boolean, onclick: () => void)}
  <button
    type="button"
    class={['control icon', { spent: isSpent, strong: name === 'play' || name === 'pause' }]}
    aria-label={t(`stepButton.${name}`)}
    title={t(`stepButton.${name}.hint`)}
    {onclick}
  >
    <Icon {name} />
  </button>
{/snippet}

<div class="step-controls">
  <div class="buttons">
    {@render control('first', stop === 0, () => playback.seek(0))}
    {@render control('back', stop === 0, () => playback.step(-1))}
    {@render control(playing ? 'pause' : 'play', false, () => playback.togglePlay())}
    {@render control('forward', atEnd, () => playback.step(1))}
    {@render control('last', stop === playback.limit, () => playback.seek(lastStop))}
  </div>
  <Scrubber {playback} />
  <!-- A long count takes two lines, to leave the width to the slider. -->
  <p class={['count', { long: lastStop > 999 }]} style:--digits={numeral(lastStop).length}>
    {numeral(stop)} <span>/ {numeral(lastStop)}</span>
  </p>
</div>

<style>
  .step-controls {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 0 0.6em;
  }
  .buttons {
    display: flex;
    gap: 0.35em;
  }
  .spent > :global(svg) {
    opacity: 0.3;
  }
  .long span {
    display: block;
    font-weight: 400;
  }
  .count.long {
    min-width: calc((var(--digits) + 1) * 1ch);
    font-size: 0.9em;
    line-height: 1.2;
  }
  .count {
    min-width: calc((2 * var(--digits) + 2) * 1ch);
    margin: 0;
    font-size: 1.05em;
    font-weight: 700;
    font-variant-numeric: tabular-nums;
    text-align: right;
    white-space: nowrap;
  }
  @container player (width < 36em) {
    .step-controls {
      grid-template-columns: auto 1fr;
    }
    .step-controls > :global(.scrubber) {
      grid-area: 1 / 1 / 2 / 3;
    }
  }
  @container player (width < 21.5em) {
    .buttons {
      gap: 0.2em;
      font-size: 0.85em;
    }
  }
</style>
