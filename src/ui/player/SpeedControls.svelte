<!-- How far one step goes, and how fast Play takes them. -->
<script lang="ts">
  import { t } from '../../locales/player-menu.ts';
  import { unitOf } from '../../timeline/lane.ts';
  import Button from '../common/Button.svelte';
  import MenuRow from './MenuRow.svelte';
  import { speedsFor } from './speeds.ts';
  import type { Playback } from './playback.svelte.ts';

  const { playback }: { playback: Playback } = $props();
</script>

{#if playback.isSearch}
  <MenuRow title={t('stepSize.title')}>
    <div class="joined">
      {#each playback.grains as grain (grain)}
        <Button
          label={t('stepSize.label', { grain, world: unitOf(playback.lanes) })}
          title={t('stepSize.hint', { grain })}
          aria-pressed={playback.grain === grain}
          onclick={() => playback.setGrain(grain)}
        />
      {/each}
    </div>
  </MenuRow>
{/if}
<MenuRow title={t('playSpeed.title')} hasOneControl>
  <select
    class="control"
    aria-label={t('playSpeed.title')}
    autocomplete="off"
    value={playback.speed}
    onchange={({ currentTarget }) => playback.setSpeed(Number(currentTarget.value))}
  >
    {#each speedsFor(playback.lanes) as speed (speed)}<option value={speed}>
        {t('playSpeed.value', { speed })}
      </option>{/each}
  </select>
</MenuRow>

<style>
  select {
    flex: auto;
  }
</style>
