<script lang="ts">
  import { InputError } from '../../core/input-error.ts';
  import { readBoard } from '../../storage/board-file.ts';
  import type { World } from '../../worlds/world.ts';
  import RecentList from '../common/RecentList.svelte';
  import { MOST_GENERATED, MOST_MADE } from '../common/record-table.ts';
  import type { BoardStore } from './board-store.svelte.ts';
  import MazeThumbnail from './MazeThumbnail.svelte';

  /** Reading a longer board for its picture would hold up the list. */
  const LONGEST_PICTURED = 12_000;

  const { store, onopen }: { store: BoardStore; onopen: (id: string) => void } = $props();
  let list: RecentList;

  export const refresh = (): void => list.refresh();

  function boardIn(text: string): World | undefined {
    try {
      return text.length > LONGEST_PICTURED ? undefined : readBoard(text).board;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return undefined;
    }
  }
</script>

<RecentList bind:this={list} work={store.recent} label="Recent boards" hasHeading {onopen}>
  {#snippet picture({ kind, text })}
    {const board = $derived(kind === 'maze' ? boardIn(text) : undefined)}
    {#if board?.kind === 'maze'}<div><MazeThumbnail grid={board} /></div>{/if}
  {/snippet}
</RecentList>
<p>
  This browser keeps the last {MOST_MADE} boards that you edited, and up to {MOST_GENERATED} that you
  only generated or opened. Give a board a name to keep it for longer.
</p>

<style>
  div {
    display: grid;
    flex: none;
    grid-template: 3rem / 3rem;
    place-items: center;
    margin-right: 0.3rem;
  }
  p {
    margin: 0;
    color: var(--muted);
    font-size: 0.9rem;
  }
</style>
