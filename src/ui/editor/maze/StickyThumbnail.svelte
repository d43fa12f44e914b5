<!-- A small copy of the board, which stays in sight where the settings lie far below the real one. -->
<script lang="ts">
  import { t } from '../../../locales/editor.ts';
  import { openCells } from '../../../worlds/maze/cells.ts';
  import { Grid } from '../../../worlds/maze/grid.ts';
  import Thumbnail from '../../boards/Thumbnail.svelte';

  const LONGEST_SIDE = 150;

  const { grid, hasNoPath }: { grid: Grid; hasNoPath: boolean } = $props();

  /** It is drawn again at each edit, so a large board is sampled. An odd stride meets walls and rooms alike. */
  function shrunk(grid: Grid): Grid {
    const stride = Math.floor(Math.max(grid.width, grid.height) / LONGEST_SIDE) | 1;
    if (stride === 1) return grid;
    const [width, height] = [grid.width, grid.height].map((side) => Math.ceil(side / stride));
    const cells = openCells(width, height, 'block');
    const terrain = cells.terrain.map((_, i) =>
      grid.terrain(stride * (Math.floor(i / width) * grid.width + (i % width))),
    );
    const place = (node: number): number =>
      Math.floor(grid.point(node).y / stride) * width + Math.floor(grid.point(node).x / stride);
    return new Grid({ ...cells, terrain }, place(grid.start), grid.goals.map(place));
  }
</script>

<div aria-hidden="true">
  <Thumbnail board={shrunk(grid)} />
  <b>{hasNoPath ? t('mazePanel.noPath') : ''}</b>
</div>

<style>
  div {
    position: sticky;
    top: 0;
    z-index: 1;
    order: -1;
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
