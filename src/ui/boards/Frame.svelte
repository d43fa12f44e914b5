<!-- Fits a grid into the room it is given, with its axes. The children are its layers. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { DOMAttributes } from 'svelte/elements';
  import type { Grid } from '../../worlds/maze/grid.ts';
  import { axesOf } from '../../timeline/scene/maze/drawing.ts';
  import { wholeOf, type View } from '../../timeline/scene/scene-data.ts';
  import { namingOn } from '../preferences.svelte.ts';

  /** Stands in until the board has been measured, and for good without JavaScript. */
  const LIKELY_WIDTH = 440;

  interface Props extends Omit<DOMAttributes<HTMLDivElement>, 'children'> {
    grid: Grid;
    view?: View;
    /** A finger on the board draws or steers, and does not scroll the page. */
    takesTouch?: boolean;
    /** Given this, a screen reader takes the whole board as one picture. */
    description?: string;
    children?: Snippet<[cellSize: number]>;
  }
  const {
    grid,
    view = wholeOf(grid),
    takesTouch = false,
    description,
    children,
    ...listeners
  }: Props = $props();

  let room: DOMRectReadOnly | undefined = $state();
  const pixels = (length = 0): string | undefined => (length > 0 ? `${length}px` : undefined);
  let width = $state(0);
  const cellSize = $derived((width || LIKELY_WIDTH) / view.width);
  const axes = $derived(axesOf(grid, view, cellSize, namingOn(grid)));
</script>

<div
  class="room"
  style:--columns={grid.width}
  style:--rows={grid.height}
  style:--digits={String(grid.height).length}
  style:--measured-width={pixels(room?.width)}
  style:--measured-height={pixels(room?.height)}
  bind:contentRect={room}
>
  <!-- Each page that uses it gives the keyboard its own way in. -->
  <div
    class={['board', { 'takes-touch': takesTouch }]}
    role={description && 'img'}
    aria-label={description}
    style:--columns={view.width}
    style:--rows={view.height}
    bind:clientWidth={width}
    {...listeners}
  >
    <div class="muted" aria-hidden="true">
      {#each axes.columns as { name, at } (name)}
        <span class="column-name" translate="no" style:left="{at * 100}%">{name}</span>
      {/each}
      {#each axes.rows as { name, at } (name)}
        <span class="row-name" style:top="{at * 100}%">{name}</span>
      {/each}
    </div>
    {@render children?.(cellSize)}
  </div>
</div>

<style>
  .room {
    --axis-top: calc(1.4 * var(--axis-size, 1em));
    --axis-left: calc((var(--digits) * 0.55 + 0.7) * var(--axis-size, 1em));
    --room-width: 100cqw;
    --room-height: 100cqh;
    container-type: size;
    display: grid;
    place-content: center;
    width: 100%;
    max-width: calc(var(--columns) * var(--largest-cell) + var(--axis-left));
    min-height: var(--board-min-height, 7em);
    max-height: var(--board-max-height);
    margin-inline: auto;
    aspect-ratio: calc((var(--columns) + 0.3) / (var(--rows) + 0.4));
  }
  /* Each step lays the room out at trial sizes. A board in container units would be restyled for each. */
  @media screen {
    .room {
      --room-width: var(--measured-width, 100cqw);
      --room-height: var(--measured-height, 100cqh);
    }
  }
  .board {
    /* A caption that wrapped would cover the first row. */
    --caption-width: var(--room-width);
    --cell-size: min(
      (var(--room-width) - var(--axis-left) - 2px) / var(--columns),
      (var(--room-height) - var(--axis-top) - 2px) / var(--rows)
    );
    position: relative;
    width: calc(var(--cell-size) * var(--columns));
    height: calc(var(--cell-size) * var(--rows));
    margin: var(--axis-top) 2px 2px var(--axis-left);
    background: var(--floor);
    box-shadow: 0 0 0 2px var(--wall-edge);
    cursor: pointer;
    user-select: none;
    -webkit-tap-highlight-color: transparent;
  }
  span {
    position: absolute;
    font-size: clamp(10px, var(--cell-size) * 0.45, 0.9 * var(--axis-size, 1em));
    color: var(--axis-colour, inherit);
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
  .takes-touch {
    touch-action: none;
  }
  .board > :global(:is(svg, canvas)) {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
</style>
