<!-- The floor, walls and fills of the cells in view. -->
<script lang="ts">
  import { inSlices } from '../../common/slices.ts';
  import { theme } from '../../theme.svelte.ts';
  import type { Grid } from '../../../worlds/maze/grid.ts';
  import type { Scene } from '../scene.ts';
  import { cellsAround } from './camera.svelte.ts';
  import { Film } from './film.ts';
  import { LARGEST_BLOCK } from './mixer.ts';
  import { Painter } from './painter.ts';
  import { paletteOn } from './palette.ts';

  const STEPS_AT_A_TIME = 5000;
  /** A picture may be stretched this much, if that spares it most of its pixels. */
  const MOST_STRETCH = 1.2;
  /** In lengths of a width and a height. */
  const LONGEST_LINE = 4;
  /** In pixels. */
  const SMALLEST_PLAIN_CELL = 1.2;

  const { scene, isInSight }: { scene: Scene; isInSight: boolean } = $props();
  const { lane, step, view, cellSize } = $derived(scene);
  const grid = $derived(lane.board as Grid);
  const run = $derived(lane.run);
  const film = $derived(new Film(grid, run));
  /** A frontier far longer than the board's sides lies scattered, and drawn thick it would hide what is visited. */
  const isLine = $derived(
    (lane.run.frontier?.peak.size ?? 0) <= LONGEST_LINE * (grid.width + grid.height),
  );
  const crop = $derived.by(() => {
    const cells = cellsAround(view);
    const fitting = Math.floor(MOST_STRETCH / (cellSize * (globalThis.devicePixelRatio ?? 1)));
    const block = Math.max(1, Math.min(fitting, LARGEST_BLOCK, cells.width, cells.height));
    return { ...cells, block, thickensFront: isLine && cellSize < SMALLEST_PLAIN_CELL };
  });

  let canvas: HTMLCanvasElement | undefined = $state();
  let stepsRead = $state(0);
  /** The film is read in slices too, so for a moment it may lag behind a long jump. */
  const shown = $derived(Math.min(step, stepsRead - 1));
  const palette = $derived((void theme.isDark, paletteOn(canvas!)));
  const painter = $derived(new Painter(canvas!, grid.width, crop, palette));

  $effect(() => {
    if (!isInSight) return;
    if (theme.isPrinting) film.read(Infinity);
    // A longer run comes in a new lane.
    void lane;
    return inSlices(() => {
      const isAll = film.read(STEPS_AT_A_TIME);
      stepsRead = film.stepsRead;
      return isAll;
    });
  });
  $effect(() => {
    if (isInSight) painter.paint(film.looks, film.seek(shown));
  });
</script>

<canvas
  bind:this={canvas}
  class={{ sharp: cellSize >= 1.5 }}
  aria-hidden="true"
  aria-busy={shown < step}
  style:left="{((crop.x - view.x) / view.width) * 100}%"
  style:top="{((crop.y - view.y) / view.height) * 100}%"
  style:width="{(crop.width / view.width) * 100}%"
  style:height="{(crop.height / view.height) * 100}%"
></canvas>
{#if shown < step && lane.isWhole && isInSight}<p aria-hidden="true">Drawing…</p>{/if}

<style>
  canvas {
    --front: light-dark(#f0a010, var(--waiting));
    position: absolute;
  }
  /* It waits a moment, so that a short lag shows nothing. */
  p {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
    margin: 0;
    background: color-mix(in srgb, var(--card) 70%, transparent);
    font-weight: 700;
    transition: opacity 0s 0.15s;
    @starting-style {
      opacity: 0;
    }
  }
  .sharp {
    image-rendering: pixelated;
  }
</style>
