<!-- A board before any search, which fills the room that it is given. -->
<script lang="ts">
  import type { World } from '../../worlds/world.ts';
  import Thumbnail from './Thumbnail.svelte';

  const { board }: { board: World } = $props();
  let [width, height] = $state([0, 0]);
</script>

<div bind:clientWidth={width} bind:clientHeight={height}>
  {#if width && height}<Thumbnail {board} room={{ width, height }} />{/if}
</div>

<style>
  div {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
    width: 100%;
    height: 100%;
    contain: size;
  }
</style>
