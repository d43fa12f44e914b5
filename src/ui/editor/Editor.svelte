<!-- The playground: a player whose board is edited in place. -->
<script lang="ts">
  import { onMount, tick, untrack } from 'svelte';
  import type { Attachment } from 'svelte/attachments';
  import { MediaQuery } from 'svelte/reactivity';
  import { capitalised } from '../../core/words.ts';
  import { provideEditor } from '../boards/editor.ts';
  import Notice from '../common/Notice.svelte';
  import { Notices } from '../common/notices.svelte.ts';
  import { provideGraphEditor } from '../graphs/editor.ts';
  import Stage from '../player/Stage.svelte';
  import Worksheets from '../worksheet/Worksheets.svelte';
  import Advice from './Advice.svelte';
  import BoardsDialog from './BoardsDialog.svelte';
  import { BoardStore } from './board-store.svelte.ts';
  import { Brush } from './brush.svelte.ts';
  import { Drafts } from './drafts.ts';
  import { firstMaze } from './first-boards.ts';
  import GraphPanel from './GraphPanel.svelte';
  import LinkBanner from './LinkBanner.svelte';
  import { Maker } from './maker.svelte.ts';
  import MazePanel from './MazePanel.svelte';
  import OpenFile from '../common/OpenFile.svelte';
  import OpenDialog from './OpenDialog.svelte';
  import { Opener } from './opener.svelte.ts';
  import './panels.css';
  import { Pen } from './pen.svelte.ts';
  import Preview from './Preview.svelte';
  import ShareDialog from './ShareDialog.svelte';
  import SolverPanel from './SolverPanel.svelte';
  import TextDialog from './TextDialog.svelte';
  import Toolbar from './Toolbar.svelte';
  import { Workbench } from './workbench.svelte.ts';

  const KEEP_AFTER_MS = 250;

  const first = firstMaze();
  const notices = new Notices();
  const bench = new Workbench(first);
  const brush = new Brush(bench, notices);
  const pen = new Pen(bench, notices);
  const maker = new Maker(bench, notices, first.seed);
  const store = new BoardStore(bench, notices);
  const drafts = new Drafts(notices);
  const opener = new Opener(bench, notices);
  const { playback } = bench;
  const isStacked = new MediaQuery('width < 74rem');
  provideEditor(brush);
  provideGraphEditor(pen);

  let dialog: 'share' | 'boards' | 'text' | 'worksheets' | undefined = $state();
  function open(which: typeof dialog): void {
    playback.playing = false;
    if (which === 'boards') store.keep();
    dialog = which;
  }
  function onclose(news?: string): void {
    dialog = undefined;
    if (news) notices.say(news);
    else notices.retract();
  }

  const whilePresenting: Attachment = () => {
    bench.isPresented = true;
    return () => (bench.isPresented = false);
  };

  onMount(async () => {
    // Svelte fails on a list that is measured and removed in one flush, so the first measuring goes first.
    await tick();
    maker.resume();
    store.follow();
    // A student who opens a link on a phone means to scroll, not to draw on it.
    if (store.isFromLink && matchMedia('(pointer: coarse)').matches)
      brush.tool = pen.tool = 'inspect';
  });
  $effect(() => {
    if (playback.scenario.carving) untrack(() => maker.followCarving());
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
  onblur={() => brush.release()}
  ondragover={(event) => event.preventDefault()}
  ondrop={(event) => opener.receive(event, event.dataTransfer)}
  onpaste={(event) => opener.receive(event, event.clipboardData)}
/>
<svelte:document onvisibilitychange={() => store.keep()} />

{#snippet share(attachment?: Attachment)}
  <button type="button" class="control" onclick={() => open('share')} {@attach attachment}>
    Share
  </button>
{/snippet}

<div class="editor">
  <div class="banner">
    {#if store.isFromLink}<LinkBanner {store} />{/if}
  </div>
  <div class="work">
    <Toolbar {bench} {brush} {pen}>
      <OpenFile label="Open" {notices} onfile={(bytes, { name }) => opener.open(name, bytes)} />
      <button type="button" class="control" onclick={() => open('boards')}>Boards</button>
      {@render share()}
    </Toolbar>
    <Advice {bench} {brush} {pen} {maker} />
    <Stage {playback} opensWithCode={false}>
      {#snippet tools(presenting)}
        {#if presenting}{@render share(whilePresenting)}{/if}
        {#if dialog === 'share'}<ShareDialog {playback} onclose={() => onclose()} />{/if}
      {/snippet}
    </Stage>
  </div>
  <div class="side">
    {#if isStacked.current && bench.board.kind === 'maze'}<Preview {bench} />{/if}
    <div class="heading">
      <div class="joined" role="group" aria-label="Kind of board">
        {#each store.kinds as kind (kind)}
          <button
            type="button"
            class="control"
            aria-pressed={bench.board.kind === kind}
            onclick={() => store.switchTo(kind)}
          >
            {capitalised(kind)}
          </button>
        {/each}
      </div>
      <button type="button" class="control" onclick={() => open('worksheets')}>Worksheet</button>
    </div>
    {#if bench.board.kind === 'maze'}
      <SolverPanel {bench} {notices} />
      <MazePanel {bench} {maker} {notices} ontext={() => open('text')} />
    {:else}
      {#if bench.board.kind === 'graph'}<GraphPanel
          {bench}
          {pen}
          {notices}
          ontext={() => open('text')}
        />{/if}
      <SolverPanel {bench} {notices} />
    {/if}
  </div>
</div>

{#if dialog === 'boards'}<BoardsDialog {bench} {store} {opener} {onclose} />{/if}
{#if dialog === 'text'}<TextDialog {bench} {drafts} {onclose} />{/if}
{#if opener.opening}
  <OpenDialog
    opening={opener.opening}
    onopen={(board) => opener.use(board)}
    onclose={() => (opener.opening = undefined)}
  />
{/if}
{#if dialog === 'worksheets'}<Worksheets {playback} onclose={() => onclose()} />{/if}
<Notice {notices} />

<style>
  .editor {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    column-gap: 1.4rem;
  }
  .banner > :global(*),
  .work {
    margin-bottom: 0.5rem;
  }
  .work {
    --board-limit: max(14rem, 100svh - 22.7rem);
    --phone-board-limit: 42svh;
    --large-board-limit: max(14rem, 100svh - 18.4rem);
    --compared-large-limit: max(11rem, 100svh - 23.4rem);
    --compared-board-limit: max(11rem, 100svh - 29rem);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.3rem;
  }
  .side {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(16rem, 1fr));
    align-content: start;
    gap: 0.9rem 1.4rem;
    padding-inline: 0.3rem;
  }
  .heading {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    gap: 0.4em;
  }
  .joined {
    flex: 1;
  }
  .joined button {
    flex: 1;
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
      grid-area: work;
    }
    .side {
      grid-area: side;
    }
  }
</style>
