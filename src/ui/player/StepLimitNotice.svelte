<script lang="ts">
  import { t } from '../../locales/player.ts';
  import type { Lane } from '../../timeline/lane.ts';
  import { hasBudget } from '../../timeline/run-set.ts';
  import { nextBudget } from './runs.svelte.ts';
  import type { Playback } from './playback.svelte.ts';

  const { playback, lane }: { playback: Playback; lane: Lane } = $props();
</script>

<div>
  {#if playback.stepsSoFar !== undefined}
    <span>{t('stepLimit.working', { count: playback.stepsSoFar })}</span>
  {:else}
    <span>{t('stepLimit.stopped', { count: lane.lastStep })}</span>
  {/if}
  {#if hasBudget(lane.solver, lane.board) && nextBudget(playback.scenario)}
    {const isWorking = $derived(playback.stepsSoFar !== undefined)}
    <button
      type="button"
      class="control"
      onclick={() => (isWorking ? playback.stopRecording() : playback.raiseBudget())}
    >
      {t(isWorking ? 'stepLimit.stop' : 'stepLimit.keepGoing')}
    </button>
  {/if}
</div>

<style>
  div {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5em;
    height: 100%;
    padding-inline: 0.7em;
    border-radius: 0.4em;
    background: var(--wash);
    line-height: 1.2;
  }
</style>
