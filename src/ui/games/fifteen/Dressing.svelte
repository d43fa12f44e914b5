<!-- The original picture, and the controls for how the tiles look. -->
<script lang="ts">
  import { pictureIn } from '../../puzzles/look.ts';
  import type { Wardrobe } from './wardrobe.svelte.ts';

  const { wardrobe }: { wardrobe: Wardrobe } = $props();
  const { look } = $derived(wardrobe);
  let input: HTMLInputElement;

  function onchange(): void {
    void wardrobe.wear(input.files?.[0]);
    // Otherwise choosing the same file again would not count as a change.
    input.value = '';
  }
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
    <button type="button" class="control" onclick={() => input.click()}>Choose a picture</button>
    {#if look.picture}
      <button type="button" class="control" onclick={() => wardrobe.change({ picture: undefined })}>
        Use our picture
      </button>
    {/if}
  </div>
  <input type="file" accept="image/*" hidden bind:this={input} {onchange} />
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
