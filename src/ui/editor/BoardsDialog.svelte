<script lang="ts">
  import { InputError } from '../../core/input-error.ts';
  import { msg, t } from '../../locales/editor.ts';
  import { readBoard } from '../../storage/board-file.ts';
  import { writeBoard } from '../../storage/write-board.ts';
  import type { World } from '../../worlds/world.ts';
  import Button from '../common/Button.svelte';
  import { download } from '../common/download.ts';
  import Modal from '../common/Modal.svelte';
  import { Notices } from '../common/notices.svelte.ts';
  import OpenFile from '../common/OpenFile.svelte';
  import type { RecentItem } from '../common/recent-work.ts';
  import RecentList from '../common/RecentList.svelte';
  import { MOST_GENERATED, MOST_MADE } from '../common/record-table.ts';
  import { ifReadable } from '../common/storage.ts';
  import type { BoardStore } from './board-store.svelte.ts';
  import { editorOf } from './definitions.ts';
  import { NamedBoards } from './named-boards.ts';
  import type { FileOpener } from './file-opener.svelte.ts';
  import type { Playground } from './playground.svelte.ts';

  /** Reading a longer board for its picture would hold up the list. */
  const LONGEST_PICTURED = 12_000;

  interface Props {
    playground: Playground;
    store: BoardStore;
    opener: FileOpener;
    onclose: () => void;
  }
  const { playground, store, opener, onclose }: Props = $props();
  const named = $derived(new NamedBoards(store.recent));
  const Export = $derived(editorOf(playground.board.kind)?.Export);
  const notices = new Notices();
  let savedList: RecentList;
  let recentList: RecentList;
  let typed = $state('');
  /** The name whose replacing awaits a second press. */
  let replacing: string | undefined = $state();
  const name = $derived(typed.trim());

  const saved = {
    list(): RecentItem[] {
      let names: string[] = [];
      notices.attempt(() => (names = named.names()));
      const state = { isOpen: false, isReadable: true, isStored: true, listOnly: true };
      return names.map((id) => ({ ...state, id, label: id, time: 0, text: '' }));
    },
    remove(id: string): void {
      notices.attempt(() => named.remove(id));
      replacing = undefined;
      recentList.refresh();
    },
  };

  function save(event: SubmitEvent): void {
    event.preventDefault();
    notices.attempt(() => {
      if (!name) throw new InputError(msg('boardsDialog.noName'));
      if (named.read(name) !== null && replacing !== name) {
        replacing = name;
        throw new InputError(msg('boardsDialog.nameTaken', { name }));
      }
      named.save(name, writeBoard(playground.playback.snapshot));
      replacing = undefined;
      notices.say(msg('boardsDialog.saved', { name }));
    });
    savedList.refresh();
    recentList.refresh();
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

  function boardIn(text: string): World | undefined {
    return text.length > LONGEST_PICTURED ? undefined : ifReadable(() => readBoard(text))?.board;
  }
</script>

<Modal title={t('boardsDialog.title')} {notices} onclose={() => onclose()}>
  <form class="row" onsubmit={save}>
    <label class="field">
      {t('boardsDialog.name')}
      <input class="control" maxlength="80" autocomplete="off" bind:value={typed} />
    </label>
    <button class="control strong">
      {t(replacing === name ? 'boardsDialog.replace' : 'boardsDialog.save')}
    </button>
  </form>
  <RecentList
    bind:this={savedList}
    work={saved}
    label={t('boardsDialog.list')}
    onopen={open}
    --list-height="25dvh"
  />
  <RecentList
    bind:this={recentList}
    work={store.recent}
    label={t('recentBoards.title')}
    hasHeading
    onopen={openRecent}
  >
    {#snippet picture({ kind, text })}
      {const Thumbnail = $derived(editorOf(kind)?.Thumbnail)}
      {const board = $derived(Thumbnail && boardIn(text))}
      {#if board && board.kind === kind}<div class="thumbnail"><Thumbnail {board} /></div>{/if}
    {/snippet}
  </RecentList>
  <p class="muted">{t('recentBoards.limits', { edited: MOST_MADE, generated: MOST_GENERATED })}</p>
  <div class="row">
    <Button label={t('boardsDialog.saveToFile')} onclick={saveToFile} />
    <OpenFile
      label={t('boardsDialog.openFile')}
      {notices}
      onfile={(bytes, { name }) => opener.open(name, bytes, onclose)}
    />
  </div>
  <Export board={playground.board} {notices} />
</Modal>

<style>
  .thumbnail {
    display: grid;
    flex: none;
    grid-template: 3rem / 3rem;
    place-items: center;
    margin-right: 0.3rem;
  }
  p {
    font-size: 0.9rem;
  }
</style>
