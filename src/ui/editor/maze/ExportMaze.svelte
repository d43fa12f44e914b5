<!-- Saves a maze for another program, and says what that format leaves out. -->
<script lang="ts">
  import { msg, t } from '../../../locales/editor.ts';
  import { WRITERS, type WriterId } from '../../../storage/maze-writers.ts';
  import type { Grid } from '../../../worlds/maze/grid.ts';
  import Button from '../../common/Button.svelte';
  import { download } from '../../common/download.ts';
  import type { Notices } from '../../common/notices.svelte.ts';
  import { Reader } from '../reading/reader.ts';

  interface Props {
    board: Grid;
    notices: Notices;
  }
  const { board, notices }: Props = $props();

  /** The text is read back to check it, so it is written where the importers are. */
  async function save(id: WriterId): Promise<void> {
    const reader = new Reader();
    try {
      const { text, notes } = await reader.run('exportMaze', board, id);
      download(`maze.${WRITERS[id].extension}`, text);
      notices.say([msg('exportMaze.saved'), ...notes]);
    } catch (error) {
      notices.refuse(error);
    } finally {
      reader.close();
    }
  }
</script>

<div class="field" role="group" aria-label={t('exportMaze.title')}>
  {t('exportMaze.title')}
  <div class="row wraps">
    {#each Object.entries(WRITERS) as [id, { title }] (id)}
      <Button label={t(title)} onclick={() => save(id as WriterId)} />
    {/each}
  </div>
</div>
