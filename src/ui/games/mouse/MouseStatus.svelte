<!-- The clock and the moves, and under them what is going on or how the game ended. -->
<script lang="ts">
  import { DIRECTIONS } from '../../../core/direction.ts';
  import { counted } from '../../../core/words.ts';
  import { fewestMoves, statusOf } from '../../../games/mouse.ts';
  import { nameOn } from '../../preferences.svelte.ts';
  import type { MouseSession } from './mouse-session.svelte.ts';

  const LOW_MS = 10_000;

  const { session }: { session: MouseSession } = $props();
  const game = $derived(session.game);
  const maze = $derived(game.maze);
  const status = $derived(statusOf(game));
  const leftMs = $derived(game.limitMs - game.elapsedMs);
  const fewest = $derived(fewestMoves(maze));
  const seconds = (ms: number): string => (ms / 1000).toFixed(1);
  const against = $derived(
    `${counted(game.moves, 'move')}. ${fewest === undefined ? 'The maze has no route from the start.' : `The shortest route has ${fewest}.`}`,
  );
  const exits = $derived(
    DIRECTIONS.filter((direction) => maze.step(game.mouse, direction) !== undefined),
  );
</script>

<div class="figures">
  <p role="timer"><b class={{ low: leftMs < LOW_MS }}>{seconds(leftMs)}</b> seconds left</p>
  <p><b>{game.moves}</b> {game.moves === 1 ? 'move' : 'moves'}</p>
  {#if game.assisted}<p class="assisted">assisted</p>{/if}
</div>
<div class="clock"><div style:width="{(100 * leftMs) / game.limitMs}%"></div></div>
<p class={['news', status]} role="status">
  {#if status === 'won'}
    <b>You reached the granary!</b> It took {seconds(game.elapsedMs)} seconds and {against}
  {:else if status === 'lost'}
    <b>Time is up.</b> You had {seconds(game.elapsedMs)} seconds and made {against}
  {:else if session.isEditing}
    <b>Editing,</b> with the clock stopped. Choose a cell to turn wall to road or road to wall.
    {#if fewest === undefined}<b>There is no route now.</b>{/if}
  {:else if status === 'ready'}
    Steer the mouse to the granary with the arrows, WASD, a swipe or the pad. The clock starts at
    your first move.
  {:else if !session.isRunning}
    <b>Paused.</b> The clock goes on at your next move.
  {:else}
    At {nameOn(maze, game.mouse)}. Open: {exits.join(', ') || 'nothing'}.
  {/if}
</p>

<style>
  p {
    margin: 0;
  }
  .figures {
    display: flex;
    align-items: baseline;
    gap: 1em;
    color: var(--muted);
    white-space: nowrap;
  }
  .figures b {
    color: var(--ink);
    font-size: 1.8em;
    font-variant-numeric: tabular-nums;
    line-height: 1.1;
  }
  .figures .low {
    color: var(--current);
  }
  .assisted {
    margin-left: auto;
    padding-inline: 0.5em;
    border: 1px solid;
    border-radius: 1em;
    font-size: 0.85em;
  }
  .clock {
    height: 0.35em;
    margin-block: 0.2em 0.4em;
    border-radius: 1em;
    background: var(--line);
  }
  .clock div {
    height: 100%;
    border-radius: inherit;
    background: var(--ink);
  }
  .news {
    min-height: 4.7em;
    padding: 0.4em 0.7em;
    border-radius: 0.6em;
    background: var(--wash);
    line-height: 1.3;
  }
  .won {
    background: var(--start);
    color: var(--on-strong);
  }
  .lost {
    background: var(--ink);
    color: var(--on-strong);
  }
</style>
