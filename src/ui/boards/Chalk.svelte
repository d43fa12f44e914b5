<!-- A stroke across a passage for each time that it has been walked. -->
<script lang="ts">
  import type { Edge } from '../../core/containers/edge-table.ts';
  import type { Grid } from '../../worlds/maze/grid.ts';
  import { between, centre } from './paths.ts';

  const { grid, edges }: { grid: Grid; edges: readonly Edge[] } = $props();

  function strokes({ from, to, value: count }: Edge): string {
    const start = centre(grid, from);
    const way = between(start, centre(grid, to));
    const places = count === 1 ? [0.5] : [0.42, 0.58];
    return places
      .map(
        (along) =>
          `M${start.x + way.x * along - way.y * 0.24} ${start.y + way.y * along - way.x * 0.24}l${way.y * 0.48} ${way.x * 0.48}`,
      )
      .join('');
  }
</script>

<path d={edges.map(strokes).join('')} />

<style>
  path {
    stroke: var(--trail);
    stroke-width: 0.07;
    stroke-linecap: round;
  }
</style>
