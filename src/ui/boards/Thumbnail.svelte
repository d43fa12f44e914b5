<!-- A board at a glance. A graph is laid out for the room, if that is given. -->
<script lang="ts">
  import { cssOf } from '../../timeline/scene/colours.ts';
  import { thumbnailOf } from '../../timeline/scene/without-run.ts';
  import type { Size } from '../../timeline/scene/scene-data.ts';
  import type { World } from '../../worlds/world.ts';
  import SceneView from './SceneView.svelte';

  const { board, room }: { board: World; room?: Size } = $props();
  const scene = $derived(thumbnailOf(board, room));
  const { view, background } = $derived(scene);
</script>

<SceneView
  {scene}
  class={['board-thumbnail', { framed: background }]}
  style="aspect-ratio: {view.width / view.height}; background: {cssOf(background ?? 'none')}"
/>

<style>
  :global(.board-thumbnail) {
    max-width: 100%;
    max-height: 100%;
    overflow: visible;
  }
  :global(.board-thumbnail.framed) {
    outline: 2px solid var(--wall-edge);
  }
</style>
