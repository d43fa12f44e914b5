<!-- A board, as a chip in a queue or a stack shows it. -->
<script lang="ts">
  import type { Puzzle } from '../../worlds/puzzle/puzzle.ts';
  import type { TokenProps } from '../boards/board-props.ts';
  import SmallBoard from './SmallBoard.svelte';

  const { board, node }: TokenProps = $props();
</script>

<svg viewBox="0 0 1 1" role="img" aria-label={board.name(node)}>
  <SmallBoard puzzle={board as Puzzle} {node} />
</svg>

<style>
  svg {
    width: 3.1em;
    height: 3.1em;
    margin-inline: auto;
  }
</style>
