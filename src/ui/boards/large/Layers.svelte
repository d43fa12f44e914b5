<!-- A large maze's scene over its cells. Each shape has an element of its own, so that a step redraws only those that change. -->
<script lang="ts">
  import type { View } from '../../../timeline/scene/scene-data.ts';
  import { sceneOf, type BoardProps } from '../board-props.ts';
  import { paintBitmap } from '../canvas.ts';
  import { currentEditor, hasEditor } from '../editor.ts';
  import SceneView from '../SceneView.svelte';
  import Cells from './Cells.svelte';
  import { drawLargeMaze } from '../../../timeline/scene/maze/large.ts';

  interface Props {
    board: BoardProps;
    view: View;
    cellSize: number;
    isEdited: boolean;
    isInSight: boolean;
  }
  const { board, view, cellSize, isEdited, isInSight }: Props = $props();
  const id = $props.id();
  const pageEditor = hasEditor() ? currentEditor() : undefined;

  const scene = $derived.by(() => {
    const editor = board.ruledOut ? undefined : pageEditor;
    const hatchedMask = editor?.reached;
    const hatched = editor && !hatchedMask ? { id, path: editor.hatched } : undefined;
    const omits = isInSight ? 'cells' : 'allButMarkers';
    const pixelRatio = globalThis.devicePixelRatio;
    return sceneOf(
      drawLargeMaze,
      board,
      { view, cellSize },
      { isEdited, hatched, hatchedMask, omits, pixelRatio },
    );
  });
</script>

<div class="layers">
  <Cells lane={board.lane} step={board.step} {view} {cellSize} {isInSight} />
  {#each scene.shapes.slice(0, -1) as shape (shape.key)}
    {const { bitmap, attributes } = $derived(shape)}
    {#if bitmap}
      <canvas
        class={String(attributes.class ?? '')}
        style:opacity={attributes.opacity}
        aria-hidden="true"
        {@attach (canvas) => paintBitmap(canvas, bitmap)}
      ></canvas>
    {:else}
      <SceneView scene={{ view, shapes: [shape] }} class={String(attributes.class ?? '')} />
    {/if}
  {/each}
</div>
<!-- The markers may hang over the edge of a whole board. -->
<SceneView
  scene={{ view, shapes: scene.shapes.slice(-1) }}
  overflow={scene.isCropped ? 'hidden' : 'visible'}
/>

<style>
  div,
  div > :global(:where(svg, canvas)) {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: hidden;
    pointer-events: none;
  }
  div > :global(.long-line) {
    will-change: transform;
  }
</style>
