<!-- A game's figures, and under them what is going on or how it ended. -->
<script lang="ts">
  import { t } from '../../locales/games.ts';
  import type { Message, Text } from '../../locales/message.ts';
  import Button from '../common/Button.svelte';
  import RichText from '../common/RichText.svelte';
  import type { WorkerClient } from './worker-client.svelte.ts';

  const LOW_MS = 10_000;
  /** Svelte trims a plain one, and the figures would then run together as text. */
  const SPACE = ' ';

  interface Props {
    /** For a game against the clock, whose first figure is the time that is left. */
    countdown?: { readonly leftMs: number; readonly limitMs: number };
    figures: readonly Message[];
    /** Each has a line of its own, since each may be from another game. */
    bestScores?: readonly Message[];
    assisted: boolean;
    status: 'ready' | 'playing' | 'won' | 'lost';
    text: Text;
    worker?: Pick<WorkerClient<unknown, unknown>, 'progress' | 'cancel'>;
    onagain?: () => void;
  }
  const { countdown, figures, bestScores, assisted, status, text, worker, onagain }: Props =
    $props();
  const progress = $derived(worker?.progress);
</script>

<div class={['figures', { low: countdown && countdown.leftMs < LOW_MS }]}>
  {#each figures as figure, i (figure.id)}
    <p role={countdown && i === 0 ? 'timer' : undefined}><RichText text={figure} />{SPACE}</p>
  {/each}
  {#if assisted}
    <p class="aside assisted">{t('game.assisted')}</p>
  {:else if bestScores?.length}
    <p class="aside">
      {#each bestScores as best (best.id)}<span>{t(best)}</span>{/each}
    </p>
  {/if}
</div>
{#if countdown}
  <div class="clock"><div style:width="{(100 * countdown.leftMs) / countdown.limitMs}%"></div></div>
{/if}
<div class={['status', status]}>
  <p role="status">
    {#if progress}
      {t(`gameSearch.${progress.stage}`, { limit: progress.limit })}
      <!-- Each value has an element of its own, since one that has had a value never loses it. -->
      {#if progress.share === undefined}
        <progress aria-label={t('gameSearch.progress')}></progress>
      {:else}
        <progress aria-label={t('gameSearch.progress')} value={progress.share}></progress>
      {/if}
    {:else}
      <RichText {text} />
    {/if}
  </p>
  {#if progress}
    <Button label={t('gameSearch.cancel')} onclick={() => worker?.cancel()} />
  {:else if onagain && (status === 'won' || status === 'lost')}
    <Button label={t('game.playAgain')} onclick={onagain} />
  {/if}
</div>

<style>
  p {
    margin: 0;
  }
  .figures {
    display: flex;
    align-items: baseline;
    gap: 0.9em;
    margin-bottom: 0.3em;
    color: var(--muted);
    white-space: nowrap;
  }
  .figures :global(b) {
    color: var(--ink);
    font-size: 1.8em;
    font-variant-numeric: tabular-nums;
    line-height: 1.1;
  }
  .low [role='timer'] :global(b) {
    color: var(--current);
  }
  .clock {
    height: 0.35em;
    margin-block: -0.1em 0.3em;
    border-radius: 1em;
    background: var(--line);
  }
  .clock div {
    height: 100%;
    border-radius: inherit;
    background: var(--ink);
  }
  .aside {
    margin-left: auto;
    font-size: 0.9em;
  }
  .aside span {
    display: block;
    line-height: 1.1;
    text-align: right;
  }
  .aside:has(span + span) {
    align-self: center;
  }
  .assisted {
    padding-inline: 0.5em;
    border: 1px solid;
    border-radius: 1em;
  }
  .status {
    display: flex;
    align-items: center;
    gap: 0.6em;
    min-height: 4.8em;
    padding: 0.4em 0.7em;
    border-radius: 0.6em;
    background: var(--wash);
    line-height: 1.3;
  }
  .status p {
    flex: 1;
  }
  progress {
    display: block;
    width: 100%;
    accent-color: var(--ink);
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
