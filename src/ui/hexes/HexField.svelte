<!-- Circles in offset rows, with the cat. It turns pointers and keys into cells. The children lie over the circles. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Node } from '../../core/problem.ts';
  import { columnName, rowName } from '../../worlds/cell-names.ts';
  import type { Hexes } from '../../worlds/hex/hexes.ts';
  import Cursor from '../boards/Cursor.svelte';
  import { WAY } from '../boards/paths.ts';
  import { ARROWS } from '../boards/pointing.ts';
  import { nameOn, preferences } from '../preferences.svelte.ts';
  import Cat from './Cat.svelte';
  import { centreOf, ROW_GAP } from './geometry.ts';

  interface Props {
    board: Hexes;
    /** What Enter does, for a screen reader. */
    keyHelp: string;
    isTrapped?: boolean;
    pointed: Node | undefined;
    describe: (cell: Node) => string;
    /** Gives a class and a colour to an open cell. */
    lookOf?: (cell: Node) => { status: string; fill?: string };
    onpoint: (cell: Node | undefined) => void;
    onchoose: (cell: Node) => void;
    children: Snippet;
  }
  const {
    board,
    keyHelp,
    isTrapped,
    pointed,
    describe,
    lookOf,
    onpoint,
    onchoose,
    children,
  }: Props = $props();
  const { naming } = $derived(preferences.current);
  const [width, height] = $derived([board.width + 1.1, (board.height - 1) * ROW_GAP + 1.55]);
  const cat = $derived(centreOf(board, board.start));
  let hasKeys = $state(false);
  const caption = $derived.by(() => {
    if (pointed === undefined || !(hasKeys || lookOf)) return '';
    const role = pointed === board.start ? ' (the cat)' : board.isGoal(pointed) ? ' (edge)' : '';
    return `${nameOn(board, pointed)}${role}: ${board.blocked.has(pointed) ? 'blocked' : describe(pointed)}`;
  });

  function onkey({ key }: KeyboardEvent): boolean {
    const cursor = pointed ?? board.start;
    const direction = ARROWS[key];
    if (direction) {
      const [{ x, y }, way] = [board.point(cursor), WAY[direction]];
      const within = (place: number, count: number): number =>
        Math.min(Math.max(place, 0), count - 1);
      onpoint(within(y + way.y, board.height) * board.width + within(x + way.x, board.width));
    } else if (key === 'Enter' || key === ' ') onchoose(cursor);
    else return false;
    return true;
  }
</script>

<div class="board" style:--ratio={width / height}>
  <svg
    viewBox="-1.05 -1 {width} {height}"
    aria-hidden="true"
    onpointerleave={() => hasKeys || onpoint(undefined)}
  >
    {#each { length: board.width }, x (x)}<text {x} y="-0.62">{columnName(x, naming)}</text>{/each}
    {#each { length: board.height }, y (y)}
      <text x="-0.8" y={y * ROW_GAP + 0.1}>{rowName(y, naming)}</text>
    {/each}
    {#each board.cells as cell (cell)}
      {const { x, y } = $derived(centreOf(board, cell))}
      {const look = $derived(board.blocked.has(cell) ? { status: 'blocked' } : lookOf?.(cell))}
      <g
        transform="translate({x} {y})"
        role="presentation"
        data-cell={board.name(cell)}
        onpointerenter={(event) => event.pointerType !== 'touch' && onpoint(cell)}
        onclick={() => onchoose(cell)}
      >
        <circle r="0.52" fill="transparent" />
        <circle
          r="0.43"
          class={['cell', look?.status, { edge: board.isGoal(cell) }]}
          style:--fill={look?.fill}
        />
      </g>
    {/each}
    <g class="over">
      {@render children()}
      {#if pointed !== undefined}
        {const { x, y } = $derived(centreOf(board, pointed))}
        <circle class="pointed" cx={x} cy={y} r="0.48" />
      {/if}
      <g class="cat" style:translate="{cat.x}px {cat.y}px">
        {#key board.start}<g class="hop"><Cat {isTrapped} /></g>{/key}
      </g>
    </g>
  </svg>
  <Cursor
    label="The cat's board, {board.width} by {board.height}. Arrow keys move between cells. {keyHelp}"
    {caption}
    {onkey}
    onfocus={(isIn) => {
      hasKeys = isIn;
      onpoint(isIn ? board.start : undefined);
    }}
  />
</div>

<style>
  .board {
    position: relative;
    width: 100%;
    height: var(--board-height, auto);
    max-height: var(--graph-max-height, var(--board-max-height));
    aspect-ratio: var(--board-ratio, var(--ratio));
    user-select: none;
    touch-action: manipulation;
    -webkit-tap-highlight-color: transparent;
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  text {
    fill: var(--muted);
    font-size: 0.3px;
    text-anchor: middle;
    text-rendering: geometricPrecision;
  }
  .cell {
    fill: var(--fill, var(--floor));
    stroke: var(--edge);
    stroke-width: 0.025;
    cursor: pointer;
  }
  .edge {
    stroke: var(--goal);
    stroke-width: 0.045;
  }
  .waiting {
    stroke-width: 0.05;
    stroke-dasharray: 0.14 0.09;
  }
  .waiting:not(.edge) {
    stroke: var(--thread);
  }
  .blocked {
    fill: var(--wall);
    stroke: var(--wall-edge);
    cursor: default;
  }
  .over {
    pointer-events: none;
  }
  .pointed {
    fill: none;
    stroke: var(--pointed);
    stroke-width: 0.08;
  }
  @media (prefers-reduced-motion: no-preference) {
    .cat {
      transition: translate 0.25s ease-in-out;
    }
    .hop {
      animation: hop 0.25s ease-in-out;
    }
    .blocked {
      animation: drop 0.18s ease-out;
    }
  }
  @keyframes hop {
    50% {
      translate: 0 -0.25px;
    }
  }
  @keyframes drop {
    from {
      scale: 0.6;
    }
  }
</style>
