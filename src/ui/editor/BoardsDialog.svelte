<script lang="ts">
  import { onMount } from 'svelte';
  import { InputError } from '../../core/input-error.ts';
  import { msg, t } from '../../locales/editor.ts';
  import { readBoard } from '../../storage/board-file.ts';
  import { writeBoard } from '../../storage/write-board.ts';
  import Button from '../common/Button.svelte';
  import { download } from '../common/download.ts';
  import Modal from '../common/Modal.svelte';
  import { Notices } from '../common/notices.svelte.ts';
  import OpenFile from '../common/OpenFile.svelte';
  import type { BoardStore } from './board-store.svelte.ts';
  import { editorOf } from './definitions.ts';
  import { withImporters } from './load-importers.ts';
  import { NamedBoards } from './named-boards.ts';
  import type { FileOpener } from './file-opener.svelte.ts';
  import RecentBoards from './RecentBoards.svelte';
  import type { Playground } from './playground.svelte.ts';

  interface Props {
    playground: Playground;
    store: BoardStore;
    opener: FileOpener;
    onclose: () => void;
  }
  const { playground, store, opener, onclose }: Props = $props();
  const named = $derived(new NamedBoards(store.recent));
  const Export = $derived(editorOf(playground.board.kind)?.Export);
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
      if (!name) throw new InputError(msg('boardsDialog.noName'));
      if (named.read(name) !== null && !isConfirming('replace', name)) {
        confirming = { action: 'replace', name };
        throw new InputError(msg('boardsDialog.nameTaken', { name }));
      }
      named.save(name, writeBoard(playground.playback.snapshot));
      confirming = undefined;
      notices.say(msg('boardsDialog.saved', { name }));
    });
    refresh();
  }

  function open(chosen: string): void {
    notices.attempt(() => {
      const text = named.read(chosen);
      if (text === null) throw new InputError(msg('boardsDialog.gone', { name: chosen }));
      playground.open(readBoard(text), 'generated');
      onclose();
    });
  }

  const saveToFile = (): void =>
    download(`${name || 'board'}.mazewalk.json`, writeBoard(playground.playback.snapshot));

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

<Modal title={t('boardsDialog.title')} {notices} onclose={() => onclose()}>
  <form class="row" onsubmit={save}>
    <label class="field">
      {t('boardsDialog.name')}
      <input class="control" maxlength="80" autocomplete="off" bind:value={typed} />
    </label>
    <button class="control strong">
      {t(isConfirming('replace', name) ? 'boardsDialog.replace' : 'boardsDialog.save')}
    </button>
  </form>
  {#if names.length > 0}
    <ul aria-label={t('boardsDialog.list')}>
      {#each names as each (each)}
        <li>
          <span>{each}</span>
          {const values = $derived({ name: each, isConfirming: isConfirming('delete', each) })}
          <Button
            label={t('boardsDialog.open')}
            aria-label={t('boardsDialog.openNamed', values)}
            onclick={() => open(each)}
          />
          <Button
            label={t('boardsDialog.delete', values)}
            aria-label={t('boardsDialog.deleteNamed', values)}
            onclick={() => remove(each)}
          />
        </li>
      {/each}
    </ul>
  {/if}
  <RecentBoards bind:this={recent} {store} onopen={openRecent} />
  <div class="row">
    <Button label={t('boardsDialog.saveToFile')} onclick={saveToFile} />
    <OpenFile
      label={t('boardsDialog.openFile')}
      {notices}
      onfile={(bytes, { name }) => opener.open(name, bytes, onclose)}
    />
  </div>
  <Export board={playground.board} {notices} withExports={withImporters} />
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
