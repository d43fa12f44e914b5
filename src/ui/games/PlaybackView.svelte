<!-- A player that is open in place of a game. The children are more buttons. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Playback } from '../player/playback.svelte.ts';
  import Stage from '../player/Stage.svelte';

  interface Props {
    playback: Playback;
    title?: string;
    onback: () => void;
    children?: Snippet;
  }
  const { playback, title, onback, children }: Props = $props();
  let asked: HTMLElement;

  $effect(() => {
    asked.querySelector<HTMLElement>('.player')!.focus({ preventScroll: true });
    asked.scrollIntoView({ block: 'nearest' });
  });

  /** Escape first closes whatever the player has open. */
  function onkeydowncapture({ key }: KeyboardEvent): void {
    if (key === 'Escape' && !asked.querySelector('.presenting, [aria-expanded=true]')) onback();
  }
</script>

<div class="asked" bind:this={asked} {onkeydowncapture}>
  <div class="row">
    <button type="button" class="control strong" onclick={onback}>Back to the game</button>
    {@render children?.()}
  </div>
  <Stage {playback} {title} />
</div>

<style>
  .asked {
    --board-limit: max(14rem, 100svh - 21.5rem);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
    font-size: 1rem;
  }
  .row {
    flex-wrap: wrap;
    align-items: center;
  }
</style>
