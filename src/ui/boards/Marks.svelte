<!-- What is drawn over the cells and over its children: the ends, and where the search stands. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { READY } from '../../timeline/lane.ts';
  import type { BoardProps } from './board-props.ts';
  import Cross from './Cross.svelte';
  import Endpoints from './Endpoints.svelte';
  import { centre, pose } from './paths.ts';
  import Position from './Position.svelte';
  import { viewBox, type Scene } from './scene.ts';

  const { scene, board, children }: { scene: Scene; board: BoardProps; children: Snippet } =
    $props();
  const { pointed, improved, showsLook, ruledOut } = $derived(board);
  const { grid, lane, step, cellSize, view } = $derived(scene);
  /** Marks grow past their cell where the cell alone would be too small to see. */
  const markScale = $derived(scene.showsNumbers ? 1 : Math.max(1, 21 / cellSize));
</script>

<svg
  viewBox={viewBox(view)}
  class={{ whole: view.width * view.height === grid.size }}
  aria-hidden="true"
>
  {@render children()}
  <Endpoints {scene} scale={markScale}>
    {#if step !== READY && lane.run.eventAt(step) !== 'carved'}<Position
        {scene}
        {showsLook}
        scale={markScale}
      />{/if}
  </Endpoints>
  {#each improved as node (node)}
    <circle
      class="improved"
      r="0.46"
      style:transform={pose(centre(grid, node), undefined, markScale)}
    />
  {/each}
  {#if pointed !== undefined}
    <rect
      class="pointed"
      x="-0.5"
      y="-0.5"
      width="1"
      height="1"
      rx="0.12"
      style:transform={pose(centre(grid, pointed), undefined, markScale)}
    />
  {/if}
  {#each ruledOut ?? [] as node (node)}
    {const { x, y } = $derived(centre(grid, node))}
    <Cross x={x + 0.36} y={y - 0.36} radius={0.22 * markScale} />
  {/each}
</svg>

<style>
  .whole {
    overflow: visible;
  }
  .improved {
    fill: none;
    stroke: var(--cheaper);
    stroke-width: 0.11;
  }
  .pointed {
    fill: none;
    stroke: var(--pointed);
    stroke-width: 0.08;
  }
</style>
