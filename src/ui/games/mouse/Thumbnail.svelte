<!-- The walls of a stored game, by which its maze can be recognised in a list. -->
<script lang="ts">
  import { InputError } from '../../../core/input-error.ts';
  import { readMouseRecord } from '../../../storage/mouse-record.ts';
  import { WALL } from '../../../worlds/maze/cells.ts';
  import { terrainPath } from '../../boards/paths.ts';

  const { text }: { text: string } = $props();
  const maze = $derived.by(() => {
    try {
      return readMouseRecord(text).maze;
    } catch (error) {
      // Opening it says what is wrong.
      if (!(error instanceof InputError)) throw error;
      return undefined;
    }
  });
</script>

{#if maze}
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
