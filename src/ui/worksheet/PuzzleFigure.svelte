<!-- A puzzle's start and goal, and empty trays to work in. A unit is a millimetre. -->
<script lang="ts">
  import type { Puzzle } from '../../worlds/puzzle/puzzle.ts';
  import type { Figure } from './figure.ts';

  const { board, figure }: { board: Puzzle; figure: Figure } = $props();
  const SPARE_TRAYS = 6;
  const SIDE = 21;
  const square = $derived(SIDE / Math.max(board.width, board.height));
  const trays = $derived([
    { label: 'S', tiles: board.tiles(board.start) },
    { label: 'G', tiles: board.goalTiles },
    ...Array.from({ length: SPARE_TRAYS }, (_, i) => ({
      label: i === 0 ? 'For your working' : '',
      tiles: undefined,
    })),
  ]);
</script>

<svg viewBox="-0.5 0 {figure.width} {figure.height}" role="img" aria-label="The start and the goal">
  {#each trays as { label, tiles }, i (i)}
    <g transform="translate({(i % 4) * 24.6} {5 + Math.floor(i / 4) * 27})">
      <text y="-1.5" font-size="3.2" font-weight={tiles ? 700 : 400}>{label}</text>
      {#each { length: board.width * board.height }, place}
        {const [x, y] = $derived([
          (place % board.width) * square,
          Math.floor(place / board.width) * square,
        ])}
        <rect
          {x}
          {y}
          width={square}
          height={square}
          fill={tiles?.[place] === 0 ? '#bbb' : 'none'}
          stroke={tiles ? '#000' : '#999'}
          stroke-width={tiles ? 0.3 : 0.15}
        />
        <text
          class="tile"
          dy="0.35em"
          x={x + square / 2}
          y={y + square / 2}
          font-size={square * 0.62}
        >
          {tiles?.[place] || ''}
        </text>
      {/each}
    </g>
  {/each}
</svg>

<style>
  .tile {
    font-weight: 700;
    text-anchor: middle;
  }
</style>
