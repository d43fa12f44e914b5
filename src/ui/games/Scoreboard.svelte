<!-- A game's figures, and under them what is going on or how it ended. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { WorkerClient } from './worker-client.svelte.ts';

  interface Props {
    figures: readonly (readonly [value: string | number, unit: string])[];
    /** The best scores. Each has a line of its own, since each may be from another game. */
    records: readonly string[];
    assisted: boolean;
    ending: 'won' | 'lost' | undefined;
    worker: Pick<WorkerClient<unknown, unknown>, 'progress' | 'cancel'>;
    onagain: () => void;
    children: Snippet;
  }
  const { figures, records, assisted, ending, worker, onagain, children }: Props = $props();
  const { progress } = $derived(worker);
</script>

<div class="figures">
  {#each figures as [value, unit], i (i)}<p><b>{value}</b> {unit}</p>{/each}
  <p class={['aside', { assisted }]}>
    {#if assisted}assisted{:else}{#each records as record (record)}<span>{record}</span>{/each}{/if}
  </p>
</div>
<div class={['news', ending]}>
  <p role="status">
    {#if progress}
      {progress.doing}…
      <!-- Each value has an element of its own, since one that has had a value never loses it. -->
      {#if progress.share === undefined}
        <progress aria-label="Progress"></progress>
      {:else}
        <progress aria-label="Progress" value={progress.share}></progress>
      {/if}
    {:else}
      {@render children()}
    {/if}
  </p>
  {#if progress}
    <button type="button" class="control" onclick={() => worker.cancel()}>Cancel</button>
  {:else if ending}
    <button type="button" class="control" onclick={onagain}>Play again</button>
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
  b {
    color: var(--ink);
    font-size: 1.8em;
    font-variant-numeric: tabular-nums;
    line-height: 1.1;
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
  .news {
    display: flex;
    align-items: center;
    gap: 0.6em;
    min-height: 4.8em;
    padding: 0.4em 0.7em;
    border-radius: 0.6em;
    background: var(--wash);
    line-height: 1.3;
  }
  .news p {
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
