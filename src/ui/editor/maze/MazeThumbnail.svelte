<!-- A maze at a glance: its walls, its costs, its start and its goals. -->
<script lang="ts">
  import { WALL, WATER } from '../../../worlds/maze/cells.ts';
  import type { Grid } from '../../../worlds/maze/grid.ts';
  import { centre, terrainPath, thinWallsPath } from '../../boards/paths.ts';
  import { COSTS } from './costs.ts';

  const MOST_AS_PATHS = 60_000;
  const MOST_MARKS = 200;

  const { board: grid }: { board: Grid } = $props();
  const radius = $derived(Math.max(0.4, grid.width / 40, grid.height / 40));

  /** A pixel for each cell, where a path would be too long to draw. */
  function asPicture({ width, height, size }: Grid): string {
    const image = new ImageData(width, height);
    for (let cell = 0; cell < size; cell++)
      image.data[4 * cell + 3] = grid.terrain(cell) === WALL ? 220 : 0;
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    canvas.getContext('2d')!.putImageData(image, 0, 0);
    return canvas.toDataURL();
  }
</script>

<svg
  viewBox="0 0 {grid.width} {grid.height}"
  style:aspect-ratio={grid.width / grid.height}
  aria-hidden="true"
>
  {#if grid.size > MOST_AS_PATHS}
    <image href={asPicture(grid)} width={grid.width} height={grid.height} />
  {:else}
    <path d={terrainPath(grid, WATER)} fill="var(--water)" />
    {#each grid.isRough ? COSTS : [] as cost (cost)}
      <path d={terrainPath(grid, cost)} fill="var(--rough)" opacity={cost / 12} />
    {/each}
    <path class="blocks" d={terrainPath(grid, WALL)} />
    <path class="thin" d={thinWallsPath(grid)} />
  {/if}
  {#each [grid.start, ...grid.goals.slice(0, MOST_MARKS)] as node, i (i)}
    {const { x, y } = $derived(centre(grid, node))}
    {#if i === 0}
      <circle cx={x} cy={y} r={radius} fill="var(--start)" />
    {:else}
      <path
        d="M{x} {y - radius * 1.2}l{radius * 1.2} {radius * 1.2}L{x} {y + radius * 1.2}L{x -
          radius * 1.2} {y}z"
        fill="var(--goal)"
      />
    {/if}
  {/each}
</svg>

<style>
  svg {
    max-width: 100%;
    max-height: 100%;
    outline: 2px solid var(--wall-edge);
    background: var(--floor);
    overflow: visible;
  }
  .blocks {
    fill: var(--wall);
  }
  .thin {
    stroke: var(--wall);
    stroke-width: 0.15;
  }
</style>
