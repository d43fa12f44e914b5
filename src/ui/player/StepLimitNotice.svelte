<script lang="ts">
  import { t } from '../../locales/player.ts';
  import Button from '../common/Button.svelte';
  import type { Lane } from '../../timeline/lane.ts';
  import { hasBudget } from '../../timeline/run-set.ts';
  import { nextBudget } from './runs.svelte.ts';
  import type { Playback } from './playback.svelte.ts';

  const { playback, lane }: { playback: Playback; lane: Lane } = $props();
  const isWorking = $derived(playback.recorder.stepsSoFar !== undefined);
  const count = $derived(playback.recorder.stepsSoFar ?? lane.lastStep);
</script>

<div>
  <span>{t(isWorking ? 'stepLimit.working' : 'stepLimit.stopped', { count })}</span>
  {#if hasBudget(lane.solver, lane.board) && nextBudget(playback.scenario)}
    <Button
      label={t(isWorking ? 'stepLimit.stop' : 'stepLimit.keepGoing')}
      onclick={() => (isWorking ? playback.recorder.stop() : playback.raiseBudget())}
    />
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
