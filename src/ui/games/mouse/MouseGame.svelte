<script lang="ts">
  import { onMount } from 'svelte';
  import type { Direction } from '../../../core/direction.ts';
  import { isOver } from '../../../games/mouse.ts';
  import { allPathsSolver } from '../../../solvers/all-paths.ts';
  import { bfsSolver } from '../../../solvers/bfs.ts';
  import { ARROWS } from '../../boards/pointing.ts';
  import Notice from '../../common/Notice.svelte';
  import { Notices } from '../../common/notices.svelte.ts';
  import NumberField from '../../common/NumberField.svelte';
  import PlaybackView from '../PlaybackView.svelte';
  import GameLayout from '../GameLayout.svelte';
  import { onDialog } from '../on-dialog.ts';
  import RecentDialog from '../RecentDialog.svelte';
  import MouseBoard from './MouseBoard.svelte';
  import DirectionButtons from './DirectionButtons.svelte';
  import MouseStatus from './MouseStatus.svelte';
  import { MouseSession } from './mouse-session.svelte.ts';
  import MouseMenu from './MouseMenu.svelte';
  import Thumbnail from './Thumbnail.svelte';

  /** By place on the keyboard, so that they work in any layout. */
  const WASD: Partial<Record<string, Direction>> = {
    KeyW: 'up',
    KeyA: 'left',
    KeyS: 'down',
    KeyD: 'right',
  };

  const notices = new Notices();
  const session = new MouseSession(notices);
  const maze = $derived(session.game.maze);
  let showsRecent = $state(false);
  let picked = $state({ row: 1, column: 2 });
  const row = $derived(Math.min(picked.row, maze.height));
  const column = $derived(Math.min(picked.column, maze.width));
  const cursor = $derived((row - 1) * maze.width + column - 1);

  onMount(() => session.resume());
  onMount(() => onDialog(() => session.pause()));

  function changeCell(event: SubmitEvent): void {
    event.preventDefault();
    session.toggleCell(cursor);
  }

  /** Takes the focus from a control, which applies what is typed in it. Says if that was accepted. */
  function leave(control: HTMLElement): boolean {
    const before = notices.current;
    control.blur();
    return notices.current === before || !notices.current?.isFault;
  }

  let ranWhenHidden = false;
  function onvisibilitychange(): void {
    if (document.hidden) {
      ranWhenHidden = session.isRunning;
      session.pause();
    } else if (ranWhenHidden) session.unpause();
  }

  function onkeydown(event: KeyboardEvent): void {
    const target = event.target as HTMLElement;
    if (session.playback || showsRecent || event.ctrlKey || event.metaKey || event.altKey) return;
    const isLetter = event.code.startsWith('Key');
    if (event.key === 'Enter' && !session.isEditing && target.matches('input'))
      return target.blur();
    // A field keeps the arrows for itself, but it has no use for letters.
    if (target.matches('input, select') && !isLetter) return;
    if (event.key === 'Enter' && target.matches('button, a')) return;

    const direction = ARROWS[event.key] ?? WASD[event.code];
    const flipsCell = event.key === 'Enter' && session.isEditing;
    if (!direction && !flipsCell && event.code !== 'KeyC') return;
    event.preventDefault();
    // With the focus on no control, the next Enter or arrow is the game's too.
    if (!leave(target)) return;

    if (flipsCell) session.toggleCell(cursor);
    else if (!direction) {
      if (!event.repeat) session.toggleEditing();
    } else if (session.isEditing) {
      const { x, y } = maze.point(maze.beside(cursor, direction) ?? cursor);
      picked = { row: y + 1, column: x + 1 };
    } else session.step(direction);
  }
</script>

<svelte:window onkeydowncapture={onkeydown} onpagehide={() => session.leave()} />
<svelte:document {onvisibilitychange} />

{#if session.playback}
  <PlaybackView playback={session.playback} onback={() => (session.playback = undefined)} />
{:else}
  <GameLayout
    title="The mouse in a maze"
    isAlone
    --room-for-controls="24rem"
    --largest-cell="100vh"
  >
    {#snippet score()}<MouseStatus {session} />{/snippet}
    {#snippet field()}<MouseBoard
        {session}
        cursor={session.isEditing ? cursor : undefined}
      />{/snippet}
    <div class="hands">
      {#if session.isEditing}
        <form class="row" onsubmit={changeCell}>
          <NumberField
            label="Row"
            value={row}
            min={1}
            max={maze.height}
            {notices}
            onchange={(value) => (picked.row = value)}
          />
          <NumberField
            label="Column"
            value={column}
            min={1}
            max={maze.width}
            {notices}
            onchange={(value) => (picked.column = value)}
          />
          <button class="control">Change cell</button>
        </form>
      {:else}
        <DirectionButtons onstep={(direction) => session.step(direction)} />
      {/if}
    </div>
    <div class="row">
      <button
        type="button"
        class="control"
        aria-pressed={session.isEditing}
        disabled={isOver(session.game)}
        onclick={() => session.toggleEditing()}
      >
        Edit (C)
      </button>
      <button type="button" class="control" onclick={() => session.ask(bfsSolver)}>
        Shortest path
      </button>
      <button type="button" class="control" onclick={() => session.ask(allPathsSolver)}>
        All paths
      </button>
    </div>
    <MouseMenu {session} {notices} onrecent={() => (showsRecent = true)} />
  </GameLayout>
{/if}
{#if showsRecent}
  <RecentDialog
    work={session.stored}
    onopen={(id) => session.openRecent(id)}
    onclose={() => (showsRecent = false)}
  >
    {#snippet picture({ text })}<Thumbnail {text} />{/snippet}
  </RecentDialog>
{/if}
<Notice {notices} />

<style>
  .hands {
    display: grid;
    align-content: center;
    min-height: 6.4em;
  }
</style>
