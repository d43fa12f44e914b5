<!-- The original picture, and the controls for how the tiles look. -->
<script lang="ts">
  import type { Notices } from '../../common/notices.svelte.ts';
  import OpenFile from '../../common/OpenFile.svelte';
  import { pictureIn } from '../../puzzles/look.ts';
  import type { Wardrobe } from './wardrobe.svelte.ts';

  const { wardrobe, notices }: { wardrobe: Wardrobe; notices: Notices } = $props();
  const { look } = $derived(wardrobe);
</script>

<div class="dressing">
  <div class="original">
    {#if look.showsOriginal}<img src={pictureIn(look)} alt="The original" draggable="false" />{/if}
  </div>
  <div class="buttons">
    <button
      type="button"
      class="control"
      onclick={() => wardrobe.change({ showsOriginal: !look.showsOriginal })}
    >
      {look.showsOriginal ? 'Hide' : 'Show'} the original
    </button>
    <button
      type="button"
      class="control"
      onclick={() => wardrobe.change({ showsNumbers: !look.showsNumbers })}
    >
      {look.showsNumbers ? 'Hide' : 'Show'} numbers
    </button>
    <OpenFile
      label="Choose a picture"
      accept="image/*"
      {notices}
      onfile={(_, file) => wardrobe.wear(file)}
    />
    {#if look.picture}
      <button type="button" class="control" onclick={() => wardrobe.change({ picture: undefined })}>
        Use our picture
      </button>
    {/if}
  </div>
</div>

<style>
  .dressing {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: start;
    gap: 0.5rem;
  }
  .original {
    aspect-ratio: 1;
    max-width: 14rem;
    border-radius: 0.6rem;
    background: var(--wash);
    overflow: hidden;
  }
  img {
    display: block;
    width: 100%;
  }
  .buttons {
    display: grid;
    gap: 0.4rem;
    width: 10.6rem;
  }
</style>
