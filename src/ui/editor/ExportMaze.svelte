<!-- Saves a maze for another program, and says what that format leaves out. -->
<script lang="ts">
  import { exportMaze, WRITERS, type WriterId } from '../../formats/exports.ts';
  import type { Grid } from '../../worlds/grid.ts';
  import { download } from '../common/download.ts';
  import type { Notices } from '../common/notices.svelte.ts';

  const { grid, notices }: { grid: Grid; notices: Notices } = $props();

  function save(id: WriterId): void {
    notices.attempt(() => {
      const { text, notes } = exportMaze(grid, id);
      download(`maze.${WRITERS[id].extension}`, text);
      notices.say(['Saved.', ...notes].join(' '));
    });
  }
</script>

<div class="field" role="group" aria-label="Save the maze as">
  Save the maze as
  <div class="row">
    {#each Object.entries(WRITERS) as [id, { title }] (id)}
      <button type="button" class="control" onclick={() => save(id as WriterId)}>{title}</button>
    {/each}
  </div>
</div>

<style>
  .row {
    flex-wrap: wrap;
  }
</style>
