<!-- The floor, walls and fills of a small board. -->
<script lang="ts">
  import { isRough, WALL, WATER } from '../../worlds/maze/cells.ts';
  import { rulingPath, terrainPath } from './paths.ts';
  import { fillOf, roughness, seenNodes, type Scene } from './scene.ts';

  const { scene }: { scene: Scene } = $props();
  const grid = $derived(scene.grid);
  const fill = $derived(fillOf(scene));
  const seen = $derived(seenNodes(scene));
  const cells = $derived(scene.cells);
  const costly = $derived(cells.filter((node) => isRough(grid.terrain(node))));
</script>

<svg viewBox="0 0 {grid.width} {grid.height}" aria-hidden="true">
  <path class="water" d={terrainPath(grid, WATER)} />
  {#each seen as node (node)}
    {const { x, y } = $derived(grid.point(node))}
    {const status = $derived(scene.statusOf(node))}
    <rect
      {x}
      {y}
      width="1"
      height="1"
      style:fill={fill(node)}
      data-cell={grid.name(node)}
      data-status={status}
    />
    {#if status === 'waiting'}
      <rect class="waiting" x={x + 0.1} y={y + 0.1} width="0.8" height="0.8" rx="0.14" />
    {/if}
  {/each}
  <path class="ruling" d={rulingPath(grid)} />
  <path class="walls" d={terrainPath(grid, WALL)} />
  {#each costly as node (node)}
    {const { x, y } = $derived(grid.point(node))}
    <rect class="rough" {x} {y} width="1" height="1" opacity={roughness(grid.terrain(node))} />
    <text transform="translate({x + 0.85} {y + 0.84}) scale(0.01)">×{grid.terrain(node)}</text>
  {/each}
</svg>

<style>
  .water {
    fill: var(--water);
  }
  .rough {
    fill: var(--rough);
  }
  .waiting {
    fill: none;
    stroke: var(--thread);
    stroke-width: 0.045;
    stroke-dasharray: 0.12 0.08;
  }
  .ruling {
    stroke: var(--ruling);
    stroke-width: 1px;
    vector-effect: non-scaling-stroke;
  }
  .walls {
    fill: var(--wall);
    stroke: var(--wall);
    stroke-width: 1px;
    vector-effect: non-scaling-stroke;
  }
  text {
    fill: var(--ink);
    font-size: 24px;
    text-anchor: end;
  }
</style>
