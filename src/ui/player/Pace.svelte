<!-- How far one step goes, and how fast Play takes them. -->
<script lang="ts">
  import { t } from '../../locales/player.ts';
  import { GRAINS } from '../../storage/scenario.ts';
  import { speedsFor } from './autoplay.ts';
  import type { Playback } from './playback.svelte.ts';

  const MOST_AT_ORDINARY_PACE = 2000;

  const { playback }: { playback: Playback } = $props();
  const speeds = $derived(speedsFor(Math.max(...playback.lanes.map((lane) => lane.lastStep))));

  // At an ordinary pace, nothing would be seen to happen on a large map.
  $effect(() => {
    const visits = Math.max(...playback.lanes.map((lane) => lane.visitCount));
    const fitting = speeds.findLast((speed) => speed * 20 <= visits)!;
    if (!playback.hasChosenSpeed && playback.isSearch)
      playback.speed = visits > MOST_AT_ORDINARY_PACE ? fitting : 1;
  });
</script>

<div class="pace">
  {#if playback.isSearch}<span aria-hidden="true">{t('stepSize.title')}</span>
    <div class="joined" role="group" aria-label={t('stepSize.title')}>
      {#each GRAINS as grain (grain)}
        <button
          type="button"
          class="control"
          title={t('stepSize.hint', { grain })}
          aria-pressed={playback.grain === grain}
          onclick={() => (playback.grain = grain)}
        >
          {t('stepSize.label', { grain, world: playback.board.kind })}
        </button>
      {/each}
    </div>{/if}
  <select
    class="control"
    aria-label={t('playSpeed.title')}
    title={t('playSpeed.title')}
    autocomplete="off"
    bind:value={playback.speed}
    onchange={() => (playback.hasChosenSpeed = true)}
  >
    {#each speeds as speed (speed)}<option value={speed}>
        {t('playSpeed.value', { speed })}
      </option>{/each}
  </select>
</div>

<style>
  .pace {
    display: flex;
    align-items: center;
    gap: 0.4em;
  }
  span {
    color: var(--muted);
    font-size: 0.9em;
    white-space: nowrap;
  }
  select {
    padding-inline: 0.4em 0.2em;
  }
</style>
