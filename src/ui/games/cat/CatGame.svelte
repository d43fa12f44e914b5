<script lang="ts">
  import { onMount, tick } from 'svelte';
  import type { Node } from '../../../core/problem.ts';
  import { counted } from '../../../core/words.ts';
  import { holdsGame } from '../../../storage/game-link.ts';
  import { movesOf, statusOf, type CatSetup } from '../../../games/cat/rules.ts';
  import { ARROWS } from '../../boards/pointing.ts';
  import Notice from '../../common/Notice.svelte';
  import { Notices } from '../../common/notices.svelte.ts';
  import { centreOf } from '../../hexes/geometry.ts';
  import HexField from '../../hexes/HexField.svelte';
  import { nameOn } from '../../preferences.svelte.ts';
  import PlaybackView from '../PlaybackView.svelte';
  import GameLayout from '../GameLayout.svelte';
  import { isUndo } from '../gestures.ts';
  import RecentDialog from '../RecentDialog.svelte';
  import Scoreboard from '../Scoreboard.svelte';
  import Replay from './Replay.svelte';
  import { CatSession } from './cat-session.svelte.ts';
  import CatSetupFields from './CatSetupFields.svelte';

  const { isAlone = false }: { isAlone?: boolean } = $props();
  const notices = new Notices();
  const session = new CatSession(notices);
  const { game, board, turn, moves, hint } = $derived(session);
  const status = $derived(statusOf(board));
  const isOver = $derived(statusOf(game.boards[moves]) !== 'playing');
  const best = $derived(session.scores.all[session.scoreKey]);
  const lastBlocked = $derived(movesOf(game)[turn - 1]);
  const name = (cell: Node): string => nameOn(board, cell);
  let pointed: Node | undefined = $state();
  let showsRecent = $state(false);
  let root: HTMLElement;
  /** The setup that was on show when a seed was typed, until that seed is applied. */
  let typedOver: CatSetup | undefined;
  /** A press that applies a typed seed must not also play on the new board, or replace it. */
  let hasPressAppliedSeed = false;

  onMount(() => session.resume(isAlone));

  function onpointerdown(): void {
    hasPressAppliedSeed = typedOver !== undefined && typedOver !== game.setup;
    if (hasPressAppliedSeed) typedOver = undefined;
  }

  function endTyping(): void {
    typedOver = undefined;
    hasPressAppliedSeed = false;
  }

  function newGame(): void {
    if (!hasPressAppliedSeed) session.newGame();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (session.playback || showsRecent || (event.target as Element).matches('input, select'))
      return;
    if (isUndo(event)) session.undo();
    else if (ARROWS[event.key] && !event.defaultPrevented && !event.altKey)
      root.querySelector<HTMLElement>('[role=application]')!.focus();
    else return;
    event.preventDefault();
  }

  async function back(): Promise<void> {
    session.playback = undefined;
    await tick();
    root.querySelector<HTMLElement>('.thinks')!.focus();
  }
</script>

<svelte:window
  onkeydown={(event) => (isAlone || root.contains(event.target as Element)) && onkeydown(event)}
  onhashchange={() => isAlone && holdsGame(location.hash) && session.resume(true)}
  onpagehide={() => session.stored.flush()}
  oninput={() => (typedOver = game.setup)}
  onchange={() => (typedOver = undefined)}
  onkeydowncapture={endTyping}
  {onpointerdown}
/>

<div class="place" bind:this={root}>
  {#if session.playback}
    <PlaybackView playback={session.playback} title="How the cat thinks" onback={back}>
      <span>
        {#if turn === 0}The search that the cat would make now.{:else}The cat's search from {name(
            session.playback.board.start,
          )}, after you blocked {name(lastBlocked)}.{/if}
      </span>
    </PlaybackView>
  {:else}
    <GameLayout title="Trap the cat" {isAlone}>
      {#snippet score()}
        <Scoreboard
          figures={[[turn, turn === 1 ? 'move' : 'moves']]}
          records={best ? [`best: ${counted(best.moves, 'move')}`] : []}
          assisted={game.assisted}
          ending={status === 'playing' ? undefined : status}
          worker={session.worker}
          onagain={newGame}
        >
          {#if status === 'won'}
            <b>You trapped the cat</b> in {counted(turn, 'move')}!
          {:else if status === 'lost'}
            <b>The cat got away</b> at {name(board.start)}, after {counted(turn, 'move')}.
          {:else if hint?.length}
            <b>Block {name(hint[0])}.</b> That begins a line that traps the cat in {counted(
              hint.length,
              'move',
            )}.
          {:else if hint}
            <b>No winning line was found.</b> There may still be one.
            {turn === 0 ? 'More barriers make a win easier.' : 'Or undo a move, and ask again.'}
          {:else if turn === 0}
            Choose a circle to block it. The cat then takes one step towards the edge. Leave it no
            way out.
          {:else}
            You blocked {name(lastBlocked)}, and the cat stepped to {name(board.start)}.
          {/if}
        </Scoreboard>
      {/snippet}
      {#snippet field()}
        {#key game.setup}
          <HexField
            {board}
            keyHelp="Enter blocks the cell."
            isTrapped={status === 'won'}
            pointed={isOver || pointed! >= board.size ? undefined : pointed}
            describe={(cell) => (cell === board.start ? 'taken' : 'free')}
            onpoint={(cell) => (pointed = cell)}
            onchoose={(cell) => hasPressAppliedSeed || session.block(cell)}
          >
            {#each [['last', lastBlocked], ['hinted', hint?.[0]]] as const as [mark, cell] (mark)}
              {#if cell !== undefined}
                {const { x, y } = $derived(centreOf(board, cell))}
                <circle class={mark} cx={x} cy={y} r={mark === 'last' ? 0.09 : 0.3} />
              {/if}
            {/each}
          </HexField>
        {/key}
      {/snippet}

      <div class="row">
        <button type="button" class="control" onclick={() => session.undo()}>Undo</button>
        <button
          type="button"
          class="control"
          disabled={isOver}
          onclick={() => session.askForHint()}
        >
          Hint
        </button>
        <button type="button" class="control thinks" onclick={() => session.showThinking()}>
          How the cat thinks
        </button>
      </div>
      <div class="row">
        <button
          type="button"
          class="control"
          title="This board again"
          onclick={() => session.restart()}
        >
          Restart
        </button>
        <button type="button" class="control" onclick={newGame}>New game</button>
        <button type="button" class="control" onclick={() => session.stored.copyLink()}>
          Copy link
        </button>
      </div>
      <CatSetupFields {session} {notices} />
      <button type="button" class="control" onclick={() => (showsRecent = true)}>
        Recent games
      </button>
      {#if isOver}<Replay {session} />{/if}
    </GameLayout>
  {/if}
  {#if showsRecent}
    <RecentDialog
      work={session.stored}
      onopen={(id) => session.openRecent(id)}
      onclose={() => (showsRecent = false)}
    />
  {/if}
  <Notice {notices} />
</div>

<style>
  .place {
    --widest: 1.18;
  }
  .last {
    fill: #fff;
  }
  .hinted {
    fill: var(--current-wash);
    stroke: var(--current);
    stroke-width: 0.13;
  }
</style>
