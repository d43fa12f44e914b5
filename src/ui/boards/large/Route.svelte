<!-- A line through cells, however many. Past a few thousand in view, it is plotted as dots. -->
<script lang="ts">
  import type { Node } from '../../../core/problem.ts';
  import type { Grid } from '../../../worlds/maze/grid.ts';
  import { theme } from '../../theme.svelte.ts';
  import { routePath } from '../paths.ts';
  import { viewBox, type View } from '../scene.ts';
  import { pack, resolve } from './palette.ts';

  const MOST_STROKED = 5000;
  /** In pixels. A line so long that it fills the picture is thinner. */
  const LARGEST_DOT = 3;

  interface Props {
    grid: Grid;
    view: View;
    cellSize: number;
    nodes: readonly Node[];
    token: string;
    /** In cells. */
    width: number;
  }
  const { grid, view, cellSize, nodes, token, width }: Props = $props();

  /** The stretches that are in view or just beyond it, unless they are too long to stroke. */
  const path = $derived.by(() => {
    const { x, y, width, height } = view;
    const columns = grid.width;
    const stretches: Node[][] = [];
    for (let i = 0, count = 0, last = -2; i < nodes.length; i++) {
      const [across, down] = [(nodes[i] % columns) - x, nodes[i] / columns - y];
      if (across < -2 || down < -2 || across > width + 1 || down > height + 2) continue;
      if (++count > MOST_STROKED) return undefined;
      if (i > last + 1) stretches.push([]);
      stretches.at(-1)!.push(nodes[(last = i)]);
    }
    return stretches.map((stretch) => routePath(grid, stretch)).join('');
  });

  function plot(canvas: HTMLCanvasElement): void {
    void theme.isDark;
    const scale = Math.min(1, cellSize);
    const [left, top, columns, route] = [view.x, view.y, grid.width, nodes];
    const across = (canvas.width = Math.ceil(view.width * scale));
    const down = (canvas.height = Math.ceil(view.height * scale));
    const image = new ImageData(across, down);
    const pixels = new Int32Array(image.data.buffer);
    const colour = pack(resolve(canvas, token));
    const room = Math.floor((0.8 * pixels.length) / (route.length * scale));
    const dot = Math.max(1, Math.min(room, Math.floor(LARGEST_DOT / Math.max(1, cellSize))));
    for (let i = 0; i < route.length; i++) {
      const x = Math.floor(((route[i] % columns) + 0.5 - left) * scale);
      const y = Math.floor((Math.floor(route[i] / columns) + 0.5 - top) * scale);
      if (x < 0 || y < 0 || x >= across || y >= down) continue;
      const corner = Math.min(y, down - dot) * across + Math.min(x, across - dot);
      for (let row = 0; row < dot; row++) {
        for (let column = 0; column < dot; column++)
          pixels[corner + row * across + column] = colour;
      }
    }
    canvas.getContext('2d')!.putImageData(image, 0, 0);
  }
</script>

{#if path === undefined}
  <canvas class={token} aria-hidden="true" {@attach plot}></canvas>
{:else if path}
  <svg class={token} viewBox={viewBox(view)} aria-hidden="true">
    <path d={path} stroke="var(--floor)" stroke-width={width + 2 / cellSize} opacity="0.7" />
    <path d={path} stroke="var(--{token})" stroke-width={width} />
  </svg>
{/if}

<style>
  /* A layer of its own, so that a step does not draw the line again. */
  svg {
    will-change: transform;
  }
  path {
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
