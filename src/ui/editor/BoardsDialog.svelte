<script lang="ts">
  import { onMount } from 'svelte';
  import { InputError } from '../../core/input-error.ts';
  import { readBoard } from '../../storage/board-file.ts';
  import { writeBoard } from '../../storage/write-board.ts';
  import { download } from '../common/download.ts';
  import Modal from '../common/Modal.svelte';
  import { Notices } from '../common/notices.svelte.ts';
  import OpenFile from '../common/OpenFile.svelte';
  import type { BoardStore } from './board-store.svelte.ts';
  import ExportMaze from './ExportMaze.svelte';
  import { NamedBoards } from './named-boards.ts';
  import type { Opener } from './opener.svelte.ts';
  import RecentBoards from './RecentBoards.svelte';
  import type { Workbench } from './workbench.svelte.ts';

  interface Props {
    bench: Workbench;
    store: BoardStore;
    opener: Opener;
    onclose: () => void;
  }
  const { bench, store, opener, onclose }: Props = $props();
  const named = $derived(new NamedBoards(store.recent));
  let recent: RecentBoards;
  const notices = new Notices();
  let names: string[] = $state([]);
  let typed = $state('');
  /** The name whose replacing or deleting awaits a second press. */
  let confirming: { action: 'replace' | 'delete'; name: string } | undefined = $state();
  const name = $derived(typed.trim());
  const isConfirming = (action: string, subject: string): boolean =>
    confirming?.action === action && confirming.name === subject;

  function refresh(): void {
    notices.attempt(() => (names = named.names()));
    recent.refresh();
  }
  onMount(refresh);

  function save(event: SubmitEvent): void {
    event.preventDefault();
    notices.attempt(() => {
      if (!name) throw new InputError('give the board a name first.');
      if (named.read(name) !== null && !isConfirming('replace', name)) {
        confirming = { action: 'replace', name };
        throw new InputError(
          `there is already a board called "${name}". Replace it, or choose another name.`,
        );
      }
      named.save(name, writeBoard(bench.playback.snapshot));
      confirming = undefined;
      notices.say(`Saved as "${name}".`);
    });
    refresh();
  }

  function open(chosen: string): void {
    notices.attempt(() => {
      const text = named.read(chosen);
      if (text === null) throw new InputError(`"${chosen}" has been deleted in another tab.`);
      bench.open(readBoard(text), 'generated');
      onclose();
    });
  }

  function openRecent(id: string): void {
    if (notices.attempt(() => store.openRecent(id))) onclose();
  }

  function remove(chosen: string): void {
    if (isConfirming('delete', chosen)) notices.attempt(() => named.remove(chosen));
    confirming = isConfirming('delete', chosen) ? undefined : { action: 'delete', name: chosen };
    refresh();
  }
</script>

<svelte:window onstorage={refresh} />

<Modal title="Boards" {notices} onclose={() => onclose()}>
  <form class="row" onsubmit={save}>
    <label class="field">
      Name <input class="control" maxlength="80" autocomplete="off" bind:value={typed} />
    </label>
    <button class="control strong">{isConfirming('replace', name) ? 'Replace' : 'Save'}</button>
  </form>
  {#if names.length > 0}
    <ul aria-label="Saved boards">
      {#each names as each (each)}
        <li>
          <span>{each}</span>
          <button type="button" class="control" aria-label="Open {each}" onclick={() => open(each)}>
            Open
          </button>
          {const verb = $derived(isConfirming('delete', each) ? 'Really delete' : 'Delete')}
          <button
            type="button"
            class="control"
            aria-label="{verb} {each}"
            onclick={() => remove(each)}
          >
            {verb}
          </button>
        </li>
      {/each}
    </ul>
  {/if}
  <RecentBoards bind:this={recent} {store} onopen={openRecent} />
  <div class="row">
    <button
      type="button"
      class="control"
      onclick={() =>
        download(`${name || 'board'}.mazewalk.json`, writeBoard(bench.playback.snapshot))}
    >
      Save to a file
    </button>
    <OpenFile
      label="Open a file"
      {notices}
      onfile={(bytes, { name }) => opener.open(name, bytes, onclose)}
    />
  </div>
  {#if bench.board.kind === 'maze'}<ExportMaze grid={bench.board} {notices} />{/if}
</Modal>

<style>
  ul {
    flex: none;
    max-height: 25dvh;
    margin: 0;
    padding: 0;
    list-style: none;
    overflow-y: auto;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    padding: 0.3rem 0.25rem;
    border-bottom: 1px solid var(--line);
  }
  span {
    flex: 1;
    overflow-wrap: anywhere;
  }
</style>
