<script lang="ts">
  import { PARTS, type Part } from '../../storage/scenario.ts';
  import Menu from './Menu.svelte';
  import type { Playback } from './playback.svelte.ts';

  const LABELS: Record<Part, string> = {
    frontier: 'Queue or stack',
    sentence: 'Sentence',
    legend: 'Legend and rules',
    controls: 'Controls',
  };

  const { playback }: { playback: Playback } = $props();

  function toggle(part: Part): void {
    playback.hidden = PARTS.filter((each) => playback.hidden.includes(each) !== (each === part));
  }
</script>

<Menu label="Hide">
  {#each PARTS as part (part)}
    <button
      type="button"
      class="control"
      aria-pressed={playback.hidden.includes(part)}
      onclick={() => toggle(part)}
    >
      {LABELS[part]}
    </button>
  {/each}
</Menu>
