<!-- One board of a puzzle as a node of a search, centred in a square of side 1. Tiles that are home are faint. -->
<script lang="ts">
  import type { Node } from '../../core/problem.ts';
  import type { Puzzle } from '../../worlds/puzzle/puzzle.ts';
  import { BLANK } from '../../worlds/puzzle/tiles.ts';

  const { puzzle, node }: { puzzle: Puzzle; node: Node } = $props();
  const { width, height } = $derived(puzzle);
  const side = $derived(Math.max(width, height));
  const hasTwoDigits = $derived(width * height > 10);
</script>

<!-- Drawn ten times too large, since browsers set tiny type badly. -->
<g transform="scale({0.1 / side}) translate({5 * (side - width)} {5 * (side - height)})">
  {#each puzzle.tiles(node) as tile, square (square)}
    {#if tile !== BLANK}
      <g
        class={{ home: tile === puzzle.goalTiles[square] }}
        transform="translate({10 * (square % width)} {10 * Math.floor(square / width)})"
      >
        <rect x="0.4" y="0.4" width="9.2" height="9.2" rx="1.4" />
        <text x="5" y={hasTwoDigits ? 7.4 : 7.9} font-size={hasTwoDigits ? 6.8 : 8.2}>{tile}</text>
      </g>
    {/if}
  {/each}
</g>

<style>
  rect {
    fill: var(--ink);
  }
  text {
    fill: var(--card);
    font-family: var(--sans);
    font-weight: 700;
    text-anchor: middle;
  }
  .home rect {
    fill: var(--card);
    stroke: var(--edge);
    stroke-width: 0.3;
  }
  .home text {
    fill: var(--ink);
  }
</style>
