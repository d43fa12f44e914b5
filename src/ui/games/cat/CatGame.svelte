<script lang="ts" module>
  import { provide } from '../../common/on-demand.svelte.ts';
  import * as hexBoard from '../../hexes/HexBoard.svelte';

  provide('hexes/HexBoard.svelte', hexBoard);
</script>

<script lang="ts">
  import type { Node } from '../../../core/problem.ts';
  import { movesOf, statusOf, type CatSetup } from '../../../games/cat/rules.ts';
  import { msg, t } from '../../../locales/games.ts';
  import type { Message } from '../../../locales/message.ts';
  import { ARROWS } from '../../boards/pointing.ts';
  import Button from '../../common/Button.svelte';
  import { siteHasGames } from '../../common/site.ts';
  import { centreOf } from '../../../timeline/scene/hex/geometry.ts';
  import HexField from '../../hexes/HexField.svelte';
  import { nameOn } from '../../preferences.svelte.ts';
  import GameFrame from '../GameFrame.svelte';
  import { isUndo } from '../gestures.ts';
  import Scoreboard from '../Scoreboard.svelte';
  import Replay from './Replay.svelte';
  import { CatSession } from './cat-session.svelte.ts';
  import CatSetupFields from './CatSetupFields.svelte';

  const { isAlone = false }: { isAlone?: boolean } = $props();
  const hasPage = siteHasGames();
  const session = new CatSession();
  const { game, board, turn, moves, hint } = $derived(session);
  const status = $derived(statusOf(board));
  const isOver = $derived(statusOf(game.boards[moves]) !== 'playing');
  const best = $derived(session.scores.all[session.scoreKey]);
  const lastBlocked = $derived(movesOf(game)[turn - 1]);
  const name = (cell: Node): string => nameOn(board, cell);
  let pointed: Node | undefined = $state();
  let frame: GameFrame;
  /** The setup that was on show when a seed was typed, until that seed is applied. */
  let typedOver: CatSetup | undefined;
  /** A press that applies a typed seed must not also play on the new board, or replace it. */
  let hasPressAppliedSeed = false;

  function describe(): Message {
    const values = { moves: turn, cat: name(board.start) };
    if (status !== 'playing') return msg(`catGame.${status}`, values);
    if (hint?.length) return msg('catGame.hint', { cell: name(hint[0]), moves: hint.length });
    if (hint) return msg('catGame.noHint', values);
    if (turn === 0) return msg('catGame.instructions');
    return msg('catGame.moved', { ...values, blocked: name(lastBlocked) });
  }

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
    if (!frame.owns(event) || session.playback) return;
    if ((event.target as Element).matches('input, select')) return;
    if (isUndo(event)) session.undo();
    else if (ARROWS[event.key] && !event.defaultPrevented && !event.altKey)
      frame.focus('[role=application]');
    else return;
    event.preventDefault();
  }
</script>

<svelte:window
  {onkeydown}
  oninput={() => (typedOver = game.setup)}
  onchange={() => (typedOver = undefined)}
  onkeydowncapture={endTyping}
  {onpointerdown}
/>

<GameFrame
  bind:this={frame}
  {session}
  {isAlone}
  title={t('catGame.title')}
  style="--widest: 1.18"
  playbackTitle={t('catGame.showSearch')}
  onback={() => frame.focus('.show-search')}
>
  {#snippet playbackControls()}
    {#if turn === 0}
      <span>{t('catGame.firstSearch')}</span>
    {:else}
      {const cat = $derived(name(game.boards[turn - 1].start))}
      <span>{t('catGame.laterSearch', { cat, blocked: name(lastBlocked) })}</span>
    {/if}
  {/snippet}
  {#snippet score()}
    <Scoreboard
      figures={[msg('game.moves', { count: turn })]}
      text={describe()}
      {status}
      bestScores={best && [msg('catGame.best', { moves: best.moves })]}
      assisted={game.assisted}
      worker={session.worker}
      onagain={newGame}
    />
  {/snippet}
  {#snippet boardView()}
    {#key game.setup}
      <HexField
        {board}
        keyHelp={t('catGame.keyHelp')}
        isTrapped={status === 'won'}
        pointed={isOver || pointed! >= board.size ? undefined : pointed}
        describe={(cell) => t(cell === board.start ? 'catGame.cellTaken' : 'catGame.cellFree')}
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
    <Button label={t('game.undo')} onclick={() => session.undo()} />
    <Button label={t('game.hint')} disabled={isOver} onclick={() => session.askForHint()} />
    <Button
      label={t('catGame.showSearch')}
      class="show-search"
      onclick={() => session.showSearch()}
    />
  </div>
  <div class="row">
    <Button
      label={t('game.restart')}
      title={t('catGame.restartHelp')}
      onclick={() => session.restart()}
    />
    <Button label={t('game.new')} onclick={newGame} />
    {#if hasPage}
      <Button label={t('gameLink.copy')} onclick={() => session.stored.copyLink()} />
    {/if}
  </div>
  <CatSetupFields {session} />
  <Button label={t('game.recent')} onclick={() => (session.showsRecent = true)} />
  {#if isOver}<Replay {session} />{/if}
</GameFrame>

<style>
  .last {
    fill: #fff;
  }
  .hinted {
    fill: var(--current-wash);
    stroke: var(--current);
    stroke-width: 0.13;
  }
</style>
