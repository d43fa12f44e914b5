<!-- The walls between the cells in view. -->
<script lang="ts">
  import type { Grid } from '../../../worlds/maze/grid.ts';
  import { theme } from '../../theme.svelte.ts';
  import type { View } from '../scene.ts';
  import { cellsAround } from './camera.svelte.ts';
  import { resolve } from './palette.ts';

  interface Props {
    grid: Grid;
    view: View;
    cellSize: number;
    /** While a maze is being carved, which of its walls are down. */
    isOpened?: (one: number, other: number) => boolean;
  }
  const { grid, view, cellSize, isOpened }: Props = $props();

  function draw(canvas: HTMLCanvasElement): void {
    void theme.isDark;
    const [maze, opened, { x: left, y: top }] = [grid, isOpened, view];
    const scale = cellSize * devicePixelRatio;
    const thickness = Math.max(1, Math.round(scale / 9));
    const [side, cells] = [Math.ceil(scale) + thickness, cellsAround(view)];
    canvas.width = view.width * scale;
    canvas.height = view.height * scale;
    const context = canvas.getContext('2d')!;
    context.fillStyle = `rgb(${resolve(canvas, 'wall')})`;
    const isWall = (one: number, other: number): boolean =>
      maze.hasThinWall(one, other) && !opened?.(one, other);
    const place = (edge: number): number => Math.round(edge * scale - thickness / 2);
    for (let y = cells.y; y < cells.y + cells.height; y++) {
      for (let x = cells.x; x < cells.x + cells.width; x++) {
        const cell = y * maze.width + x;
        if (x + 1 < maze.width && isWall(cell, cell + 1))
          context.fillRect(place(x + 1 - left), place(y - top), thickness, side);
        if (y + 1 < maze.height && isWall(cell, cell + maze.width))
          context.fillRect(place(x - left), place(y + 1 - top), side, thickness);
      }
    }
  }
</script>

<canvas aria-hidden="true" {@attach draw}></canvas>
