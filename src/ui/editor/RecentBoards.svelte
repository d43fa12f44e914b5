<script lang="ts">
  import { attempt, InputError } from '../../core/input-error.ts';
  import { t } from '../../locales/editor.ts';
  import { readBoard } from '../../storage/board-file.ts';
  import type { World } from '../../worlds/world.ts';
  import RecentList from '../common/RecentList.svelte';
  import { MOST_GENERATED, MOST_MADE } from '../common/record-table.ts';
  import type { BoardStore } from './board-store.svelte.ts';
  import { editorOf } from './definitions.ts';

  /** Reading a longer board for its picture would hold up the list. */
  const LONGEST_PICTURED = 12_000;

  const { store, onopen }: { store: BoardStore; onopen: (id: string) => void } = $props();
  let list: RecentList;

  export const refresh = (): void => list.refresh();

  function boardIn(text: string): World | undefined {
    const read = text.length > LONGEST_PICTURED ? undefined : attempt(() => readBoard(text));
    return read instanceof InputError ? undefined : read?.board;
  }
</script>

<RecentList
  bind:this={list}
  work={store.recent}
  label={t('recentBoards.title')}
  hasHeading
  {onopen}
>
  {#snippet picture({ kind, text })}
    {const Thumbnail = $derived(editorOf(kind)?.Thumbnail)}
    {const board = $derived(Thumbnail && boardIn(text))}
    {#if board && board.kind === kind}<div><Thumbnail {board} /></div>{/if}
  {/snippet}
</RecentList>
<p>{t('recentBoards.limits', { edited: MOST_MADE, generated: MOST_GENERATED })}</p>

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
