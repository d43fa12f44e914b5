<!-- Saves a maze for another program, and says what that format leaves out. -->
<script lang="ts">
  import { t } from '../../locales/storage.ts';
  import { WRITERS, type WriterId } from '../../storage/maze-writers.ts';
  import type { Grid } from '../../worlds/maze/grid.ts';
  import { download } from '../common/download.ts';
  import type { Notices } from '../common/notices.svelte.ts';
  import { withImporters } from './load-importers.ts';

  const { grid, notices }: { grid: Grid; notices: Notices } = $props();

  function save(id: WriterId): void {
    withImporters(({ exportMaze }) => {
      const { text, notes } = exportMaze(grid, id);
      download(`maze.${WRITERS[id].extension}`, text);
      notices.say(['Saved.', ...notes.map((note) => t(note))].join(' '));
    }).catch((error) => notices.refuse(error));
  }
</script>

<div class="field" role="group" aria-label="Save the maze as">
  Save the maze as
  <div class="row">
    {#each Object.entries(WRITERS) as [id, { title }] (id)}
      <button type="button" class="control" onclick={() => save(id as WriterId)}>{t(title)}</button>
    {/each}
  </div>
</div>

<style>
  .row {
    flex-wrap: wrap;
  }
</style>
