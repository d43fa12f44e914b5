<!-- A walker stands on one board at a time, so that is drawn large. A search has many in hand. -->
<script lang="ts" module>
  export { default as Token } from './Token.svelte';
</script>

<script lang="ts">
  import type { Puzzle } from '../../worlds/puzzle/puzzle.ts';
  import { isSolved } from '../../worlds/puzzle/tiles.ts';
  import type { BoardProps } from '../boards/board-props.ts';
  import Neighbourhood from './Neighbourhood.svelte';
  import Tray from './Tray.svelte';

  const board: BoardProps = $props();
  const { lane, step } = $derived(board);
  const puzzle = $derived(lane.board as Puzzle);
  /** The picture is square, and is whole when the tiles are in order. */
  const suitsPicture = $derived(puzzle.width === puzzle.height && isSolved(puzzle.goalTiles));
</script>

{#if lane.run.kind === 'walker' && suitsPicture}
  <Tray tiles={puzzle.tiles(lane.run.nodeAt(step))} />
{:else}
  <Neighbourhood {board} />
{/if}
