<!-- The walls of a stored game, by which its maze can be recognised in a list. -->
<script lang="ts">
  import { attempt, InputError } from '../../../core/input-error.ts';
  import { readMouseRecord } from '../../../storage/mouse-record.ts';
  import { WALL } from '../../../worlds/maze/cells.ts';
  import { terrainPath } from '../../boards/paths.ts';

  const { text }: { text: string } = $props();
  // Opening a game that cannot be read says what is wrong with it.
  const game = $derived(attempt(() => readMouseRecord(text)));
</script>

{#if !(game instanceof InputError)}
  {const { maze } = $derived(game)}
  <svg viewBox="0 0 {maze.width} {maze.height}" aria-hidden="true">
    <path d={terrainPath(maze, WALL)} />
  </svg>
{/if}

<style>
  svg {
    flex: none;
    width: 3rem;
    height: 3rem;
    background: var(--floor);
    fill: var(--wall);
    outline: 1px solid var(--line);
  }
</style>
