<!-- A board, as a chip in a queue or a stack shows it. -->
<script lang="ts">
  import { tilesOf } from '../../timeline/scene/puzzle/tiles.ts';
  import type { Puzzle } from '../../worlds/puzzle/puzzle.ts';
  import type { TokenProps } from '../boards/board-props.ts';
  import SceneView from '../boards/SceneView.svelte';

  const { board, node }: TokenProps = $props();
</script>

<SceneView
  scene={tilesOf(board as Puzzle, node)}
  role="img"
  aria-label={board.name(node)}
  style="width: 3.1em; height: 3.1em; margin-inline: auto; font-family: var(--sans)"
/>
