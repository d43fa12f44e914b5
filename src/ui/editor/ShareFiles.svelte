<!-- The files that a step can be downloaded as. -->
<script lang="ts">
  import { msg, t } from '../../locales/editor.ts';
  import type { Snapshot } from '../../storage/scenario.ts';
  import { writeBoard } from '../../storage/write-board.ts';
  import { definitionOf } from '../../worlds/registry.ts';
  import Button from '../common/Button.svelte';
  import { download } from '../common/download.ts';
  import type { Notices } from '../common/notices.svelte.ts';
  import type { Playback } from '../player/playback.svelte.ts';
  import { elementScript, wholePage, type Shared } from './embeds.ts';
  import { asPngFile, svgFileOf } from './export-picture.ts';

  interface Props {
    playback: Playback;
    snapshot: Snapshot;
    shared: Shared;
    notices: Notices;
  }
  const { playback, snapshot, shared, notices }: Props = $props();

  let files: HTMLElement;
  const picture = (): Blob => svgFileOf(playback, files);
  const downloadBoard = (): void => download('board.mazewalk.json', writeBoard(snapshot));
  const downloadSvg = (): void => download('mazewalk.svg', picture());
  const downloadPng = async (): Promise<void> =>
    download('mazewalk.png', await asPngFile(picture()));

  async function downloadPage(): Promise<void> {
    const script = await elementScript(shared.site);
    if (script) download('mazewalk.html', wholePage(shared, script));
    else notices.warn(msg('shareFiles.notLoaded'));
  }
</script>

<div class="row wraps" bind:this={files}>
  <Button label={t('shareFiles.page')} onclick={downloadPage} />
  <div class="row wraps">
    <Button label={t('shareFiles.board')} onclick={downloadBoard} />
    {#if definitionOf(snapshot.board).isEditable}
      <Button label={t('shareFiles.svg')} onclick={downloadSvg} />
      <Button label={t('shareFiles.png')} onclick={downloadPng} />
    {/if}
  </div>
</div>
