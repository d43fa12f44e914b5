<script lang="ts">
  import type { BoardStore } from './board-store.svelte.ts';

  const { store }: { store: BoardStore } = $props();
</script>

<div class="banner">
  <p>
    <b>This board came from a link or a lesson.</b> Edits to it are kept in this page's address, and under
    Boards.
  </p>
  <div class="row">
    <button type="button" class="control" onclick={() => store.backToOwn()}>Back to mine</button>
    <button type="button" class="control" onclick={() => store.adopt()}>Make it mine</button>
  </div>
</div>

<style>
  .banner {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3em 1em;
    padding: 0.5em 0.7em;
    border-radius: 0.7em;
    background: var(--wash);
    font-size: 0.9rem;
    line-height: 1.3;
  }
  p {
    margin: 0;
  }
</style>
