<!-- The files that a step can be downloaded as. -->
<script lang="ts">
  import type { Snapshot } from '../../storage/scenario.ts';
  import { writeBoard } from '../../storage/write-board.ts';
  import { isEditable } from '../../worlds/world.ts';
  import { download } from '../common/download.ts';
  import type { Notices } from '../common/notices.svelte.ts';
  import { elementScript, wholePage, type Shared } from './embeds.ts';
  import { asPngFile, asSvgFile, pictureOfPlayer } from './export-picture.ts';

  interface Props {
    snapshot: Snapshot;
    shared: Shared;
    notices: Notices;
  }
  const { snapshot, shared, notices }: Props = $props();

  let files: HTMLElement;
  const picture = (): SVGElement => pictureOfPlayer(files.closest('.player')!);

  async function downloadPage(): Promise<void> {
    const script = await elementScript(shared.site);
    if (script) download('mazewalk.html', wholePage(shared, script));
    else notices.warn('The player could not be loaded. Check your connection, and try again.');
  }
</script>

{#snippet button(label: string, onclick: () => void)}
  <button type="button" class="control" {onclick}>{label}</button>
{/snippet}

<div class="row" bind:this={files}>
  {@render button('Download as one HTML file', downloadPage)}
  <div class="row">
    {@render button('Board file', () => download('board.mazewalk.json', writeBoard(snapshot)))}
    {#if isEditable(snapshot.board)}
      {@render button('SVG', () => download('mazewalk.svg', asSvgFile(picture())))}
      {@render button('PNG', async () => download('mazewalk.png', await asPngFile(picture())))}
    {/if}
  </div>
</div>

<style>
  .row {
    flex-wrap: wrap;
  }
</style>
