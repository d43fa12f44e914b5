<!-- A small copy of the board, which stays in sight where the settings lie far below the real one. -->
<script lang="ts">
  import MazeThumbnail from './MazeThumbnail.svelte';
  import type { Workbench } from './workbench.svelte.ts';

  const { bench }: { bench: Workbench } = $props();
</script>

<div aria-hidden="true">
  <MazeThumbnail grid={bench.grid} />
  <b>{bench.cutOff ? 'No route' : ''}</b>
</div>

<style>
  div {
    position: sticky;
    top: 0;
    z-index: 1;
    grid-column: 1 / -1;
    display: flex;
    align-items: center;
    gap: 1em;
    height: 8.5rem;
    padding-block: 0.5rem;
    border-bottom: 1px solid var(--line);
    background: var(--paper);
  }
  div > :global(svg) {
    height: 100%;
    max-width: 70%;
  }
</style>
