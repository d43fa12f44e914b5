<!-- A board before any search, which fills the room that it is given. -->
<script lang="ts">
  import type { World } from '../../worlds/world.ts';
  import { editorOf } from './definitions.ts';

  const { board }: { board: World } = $props();
  const Picture = $derived(editorOf(board.kind)?.Picture);
</script>

<div>
  {#if Picture}
    <Picture {board} />
  {:else}
    <pre>{board.name(board.start).replaceAll(',', '\t').replaceAll('/', '\n')}</pre>
  {/if}
</div>

<style>
  div {
    --board-height: 100%;
    --board-max-height: 100%;
    --board-ratio: auto;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
    width: 100%;
    height: 100%;
  }
  pre {
    margin: 0;
    font: 700 1.2em / 1.5 var(--mono);
    tab-size: 3;
  }
</style>
