<!-- The maze of a stored game, by which it can be recognised in a list. -->
<script lang="ts">
  import { attempt, InputError } from '../../../core/input-error.ts';
  import { readMouseRecord } from '../../../storage/mouse-record.ts';
  import Thumbnail from '../../boards/Thumbnail.svelte';

  const { text }: { text: string } = $props();
  // Opening a game that cannot be read says what is wrong with it.
  const game = $derived(attempt(() => readMouseRecord(text)));
</script>

{#if !(game instanceof InputError)}<div><Thumbnail board={game.maze} /></div>{/if}

<style>
  div {
    display: grid;
    flex: none;
    grid-template: 3rem / 3rem;
    place-items: center;
  }
</style>
