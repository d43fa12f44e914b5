<!-- The playground: a player whose board is edited in place. -->
<script lang="ts" module>
  import { provide } from '../common/on-demand.svelte.ts';
  import * as graphBoard from '../graphs/GraphBoard.svelte';

  provide('graphs/GraphBoard.svelte', graphBoard);
</script>

<script lang="ts">
  import { onMount, tick } from 'svelte';
  import type { Attachment } from 'svelte/attachments';
  import { msg, t } from '../../locales/editor.ts';
  import type { Text } from '../../locales/message.ts';
  import Button from '../common/Button.svelte';
  import Notice from '../common/Notice.svelte';
  import { Notices } from '../common/notices.svelte.ts';
  import RichText from '../common/RichText.svelte';
  import { nextTask } from '../common/slices.ts';
  import InMenu from '../player/InMenu.svelte';
  import PlayerRoot from '../player/PlayerRoot.svelte';
  import { keepRound } from '../predict/keep-round.svelte.ts';
  import Worksheets from '../worksheet/Worksheets.svelte';
  import BoardsDialog from './BoardsDialog.svelte';
  import { BoardStore } from './board-store.svelte.ts';
  import { EDITABLE_KINDS, editorOf } from './definitions.ts';
  import { TextDraftStore } from './text-draft-store.ts';
  import OpenFile from '../common/OpenFile.svelte';
  import OpenDialog from './OpenDialog.svelte';
  import { FileOpener } from './file-opener.svelte.ts';
  import './panels.css';
  import ReadingDialog from './reading/ReadingDialog.svelte';
  import ShareDialog from './ShareDialog.svelte';
  import SolverPanel from './SolverPanel.svelte';
  import TextDialog from './TextDialog.svelte';
  import Toolbar from './Toolbar.svelte';
  import { Playground } from './playground.svelte.ts';

  const KEEP_AFTER_MS = 250;

  const notices = new Notices();
  const playground = new Playground(editorOf(EDITABLE_KINDS[0])!.defaultBoard());
  const toolsByKind = new Map(
    EDITABLE_KINDS.map((kind) => [
      kind as string,
      editorOf(kind)!.provideTools(playground, notices),
    ]),
  );
  const store = new BoardStore(playground, notices);
  const drafts = new TextDraftStore(notices);
  const opener = new FileOpener(playground, notices);
  const { playback } = playground;
  const { kind } = $derived(playground.board);
  const editor = $derived(editorOf(kind));

  /** It takes a second row if its tools, in the page's language, do not fit in one. */
  let toolbarHeight = $state(0);

  let dialog: 'share' | 'boards' | 'text' | 'worksheets' | undefined = $state();
  function open(which: typeof dialog): void {
    playback.pause();
    opener.cancel();
    if (which === 'boards') store.keep();
    dialog = which;
  }
  function onclose(notice?: Text): void {
    dialog = undefined;
    if (notice) notices.say(notice);
    else notices.retract();
  }

  const whilePresenting: Attachment = () => {
    playground.isPresented = true;
    return () => (playground.isPresented = false);
  };

  /** A narrow player shows a view in place of its boards, which leaves nothing to edit. */
  const showBoards = (): void => playback.choice.showExtra(undefined);
  $effect(() => {
    void playground.work;
    // By then the player has opened any view that came with the board.
    void tick().then(showBoards);
  });

  let isOpen = $state(false);
  keepRound(playback, () => isOpen);
  onMount(async () => {
    // Hydrating is a long task already, and Svelte fails on a list that is measured and removed in one flush.
    await nextTask();
    store.follow();
    isOpen = true;
    // A student who opens a link on a phone means to scroll, not to draw on it.
    if (store.isFromLink && matchMedia('(pointer: coarse)').matches)
      toolsByKind.forEach((tools) => (tools.tool = 'inspect'));
  });
  $effect(() => {
    void playback.snapshot;
    let cancel: (() => void) | void;
    const timer = setTimeout(() => (cancel = store.keepSoon()), KEEP_AFTER_MS);
    return () => {
      clearTimeout(timer);
      cancel?.();
    };
  });
</script>

<svelte:window
  onhashchange={() => store.follow()}
  onpagehide={() => store.keep()}
  ondragover={(event) => event.preventDefault()}
  ondrop={(event) => opener.receive(event, event.dataTransfer)}
  onpaste={(event) => opener.receive(event, event.clipboardData)}
/>
<svelte:document onvisibilitychange={() => store.keep()} />

{#snippet share()}
  <Button label={t('playground.share')} onclick={() => open('share')} />
{/snippet}

<div class="editor">
  <div class="work column" style:--toolbar={toolbarHeight ? `${toolbarHeight}px` : undefined}>
    <div bind:offsetHeight={toolbarHeight}>
      <Toolbar {playground} tools={toolsByKind.get(kind)} onchoose={showBoards}>
        <OpenFile
          label={t('openDialog.title')}
          {notices}
          onfile={(bytes, { name }) => opener.open(name, bytes)}
        />
        <Button label={t('boardsDialog.title')} onclick={() => open('boards')} />
        {@render share()}
      </Toolbar>
    </div>
    <div class="status-line" aria-live="polite">
      {#if playground.stopped}<span class="warning">{t(playground.stopped)}</span>
      {:else if editor}<editor.Status />{:else}<span class="hint">
          {t('playground.notEditable')}
        </span>{/if}
    </div>
    <PlayerRoot {playback} fits>
      {#snippet tools(presenting)}
        {#if presenting}
          <span hidden {@attach whilePresenting}></span><InMenu>{@render share()}</InMenu>
        {/if}
        {#if dialog === 'share'}<ShareDialog {playback} onclose={() => onclose()} />{/if}
      {/snippet}
    </PlayerRoot>
  </div>
  <div class="banner">
    {#if store.isFromLink}
      <div class="from-link">
        <p><RichText text={msg('linkBanner.text')} /></p>
        <div class="row">
          {#if store.hasOwn}
            <Button label={t('linkBanner.back')} onclick={() => store.backToOwn()} />
          {/if}
          <Button label={t('linkBanner.adopt')} onclick={() => store.adopt()} />
        </div>
      </div>
    {/if}
  </div>
  <div class="side column">
    <div class="heading row wraps">
      <div class="joined" role="group" aria-label={t('playground.kinds')}>
        {#each store.kinds as world (world)}
          <Button
            label={t('playground.kind', { world })}
            aria-pressed={world === kind}
            onclick={() => store.switchTo(world)}
          />
        {/each}
      </div>
      <Button label={t('playground.worksheet')} onclick={() => open('worksheets')} />
    </div>
    {#if editor}
      <editor.Panel ontext={() => open('text')}>
        <SolverPanel {playground} {notices} />
      </editor.Panel>
    {:else}
      <SolverPanel {playground} {notices} />
    {/if}
  </div>
</div>

{#if dialog === 'boards'}<BoardsDialog {playground} {store} {opener} {onclose} />{/if}
{#if dialog === 'text'}<TextDialog {playground} {drafts} {onclose} />{/if}
{#if opener.preview}
  <OpenDialog
    preview={opener.preview}
    configs={playback.scenario.configs}
    onopen={(board) => opener.use(board)}
    onclose={() => opener.closePreview()}
  />
{/if}
<ReadingDialog {opener} />
{#if dialog === 'worksheets'}<Worksheets {playback} onclose={() => onclose()} />{/if}
<Notice {notices} />

<style>
  .editor {
    --screen: 100svh;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    column-gap: 1.4rem;
  }
  /* The offer of another language is above the site's header. */
  :global(body:has(> .language-offer:not([hidden]))) .editor {
    --screen: calc(100svh - 2.8rem);
  }
  .from-link {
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
  .from-link,
  .work {
    margin-bottom: 0.5rem;
  }
  .work {
    /* The site's header and the toolbar stay in sight. */
    --player-height: max(20rem, var(--screen) - 12.5rem);
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3rem;
  }
  .side {
    grid-template-columns: repeat(auto-fit, minmax(16rem, 1fr));
    gap: 0.9rem 1.4rem;
    padding-inline: 0.3rem;
  }
  .heading {
    grid-column: 1 / -1;
  }
  .joined,
  .joined > :global(button) {
    flex: 1;
  }
  /* In a lower player, the cells would be too small for a finger. */
  @media (width < 48rem) and (orientation: portrait) {
    .work {
      --player-height: max(28rem, var(--screen) - 13.5rem);
    }
  }
  /* Large maps that are stacked need the whole screen. */
  @media (width < 36rem) {
    .work:has(:global(.lane.large.compared)) {
      --player-height: max(28rem, 100svh - 1.5rem);
    }
  }
  @media print {
    .banner,
    .side,
    .work > :global(:not(.place)) {
      display: none;
    }
  }
  @media screen and (width >= 74rem) {
    .editor {
      grid-template: 'work banner' auto 'work side' 1fr / minmax(0, 1fr) 16.6rem;
    }
    .work {
      --player-height: max(24rem, var(--screen) - 6.5rem - var(--toolbar, 2.5rem));
      grid-area: work;
    }
    /* It scrolls by itself, so that the board stays in sight of its settings. */
    .side {
      grid-area: side;
      grid-template-columns: minmax(0, 1fr);
      align-content: start;
      max-height: calc(var(--screen) - 4.7rem);
      padding-bottom: 0.3rem;
      overflow-y: auto;
      scrollbar-width: thin;
    }
  }
</style>
