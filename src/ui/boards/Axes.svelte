<script lang="ts">
  import { columnName, rowName } from '../../worlds/cell-names.ts';
  import type { Grid } from '../../worlds/maze/grid.ts';
  import { preferences } from '../preferences.svelte.ts';
  import type { View } from './scene.ts';

  const STRIDES = [1, 2, 5, 10, 20, 50, 100, 200, 500];
  // The room that a label needs, in pixels.
  const LETTER_WIDTH = 7.5;
  const LINE_HEIGHT = 12;

  const { grid, view, cellSize }: { grid: Grid; view: View; cellSize: number } = $props();
  const { naming } = $derived(preferences.current);

  /** Every cell if the labels fit, and otherwise every second, fifth, tenth... */
  function labelled(from: number, cells: number, room: number): number[] {
    const stride = STRIDES.find((each) => each * cellSize >= room) ?? cells;
    const [first, end] = [from, from + cells].map((edge) => Math.ceil((edge - 0.5) / stride));
    return Array.from({ length: end - first }, (_, i) => (first + i) * stride);
  }
  const widest = $derived(columnName(grid.width - 1, naming).length);
</script>

<div aria-hidden="true">
  {#each labelled(view.x, view.width, widest * LETTER_WIDTH + (cellSize < 12 ? 12 : 4)) as x (x)}
    <span class="column-name" style:left="{((x + 0.5 - view.x) / view.width) * 100}%">
      {columnName(x, naming)}
    </span>
  {/each}
  {#each labelled(view.y, view.height, cellSize < 9 ? 2 * LINE_HEIGHT : LINE_HEIGHT) as y (y)}
    <span class="row-name" style:top="{((y + 0.5 - view.y) / view.height) * 100}%">
      {rowName(y, naming)}
    </span>
  {/each}
</div>

<style>
  span {
    position: absolute;
    color: var(--muted);
    font-size: clamp(10px, var(--cell-size) * 0.45, 0.9 * var(--axis-size, 1em));
    line-height: 1;
  }
  .column-name {
    bottom: calc(100% + 0.45em);
    translate: -50%;
  }
  .row-name {
    right: calc(100% + 0.55em);
    translate: 0 -50%;
  }
</style>
