<script lang="ts">
  import { counted } from '../../core/words.ts';
  import type { Lane } from '../../timeline/lane.ts';
  import { hasBudget } from '../../timeline/run-set.ts';
  import { keepGoing, nextBudget } from './loading.ts';
  import type { Playback } from './playback.svelte.ts';

  const { playback, lane }: { playback: Playback; lane: Lane } = $props();
</script>

<div>
  {#if playback.stepsSoFar !== undefined}
    <span>Working: {counted(playback.stepsSoFar, 'step')}…</span>
  {:else}
    <span>Stopped after {counted(lane.lastStep, 'step')}.</span>
  {/if}
  {#if hasBudget(lane.solver, lane.board) && nextBudget(playback.scenario)}
    {const isWorking = $derived(playback.stepsSoFar !== undefined)}
    <button
      type="button"
      class="control"
      onclick={() => (isWorking ? playback.stopRecording() : keepGoing(playback))}
    >
      {isWorking ? 'Stop' : 'Keep going'}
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
