<!-- How far one step goes, and how fast Play takes them. -->
<script lang="ts">
  import { numeral } from '../../core/words.ts';
  import { GRAINS, type Grain } from '../../storage/scenario.ts';
  import { worded } from '../../timeline/labels.ts';
  import { speedsFor } from './autoplay.ts';
  import type { Playback } from './playback.svelte.ts';

  const MOST_AT_ORDINARY_PACE = 2000;
  const GRAIN_WORDS: Record<Grain, [label: string, hint: string]> = {
    line: ['Line', 'One line of the pseudocode at a time'],
    cell: ['Cell', 'One visit at a time'],
    wave: ['Wave', 'A whole ring, a dive to a dead end, or a straight walk at a time'],
  };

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
  {#if playback.isSearch}<span aria-hidden="true">Step by</span>
    <div class="joined" role="group" aria-label="Step by">
      {#each GRAINS as grain (grain)}
        {const [label, hint] = $derived(GRAIN_WORDS[grain])}
        <button
          type="button"
          class="control"
          title={hint}
          aria-pressed={playback.grain === grain}
          onclick={() => (playback.grain = grain)}
        >
          {worded(label, playback.board)}
        </button>
      {/each}
    </div>{/if}
  <select
    class="control"
    aria-label="Speed"
    title="Speed"
    autocomplete="off"
    bind:value={playback.speed}
    onchange={() => (playback.hasChosenSpeed = true)}
  >
    {#each speeds as speed (speed)}<option value={speed}>{numeral(speed)}×</option>{/each}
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
