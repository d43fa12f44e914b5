<!-- An entry for each pair of nodes: whether an edge leads from the row to the column, or its cost. -->
<script lang="ts">
  import type { Node } from '../../core/problem.ts';
  import { amount } from '../../core/words.ts';
  import { t } from '../../locales/player.ts';
  import { costOfEntry } from '../../timeline/adjacency.ts';
  import { nodeRows } from '../../timeline/node-table.ts';
  import { nameIn } from '../preferences.svelte.ts';
  import NodeRows from './NodeRows.svelte';
  import type { LaneProps } from './playback.svelte.ts';
  import { readingAt } from './reading.ts';

  const MOST_NODES = 50;

  const { playback, lane, step, before }: LaneProps & { before: number } = $props();
  const nodes = $derived(nodeRows(lane));
  const { isReversed, followed, wasRead, isLatest } = $derived(readingAt(lane, before, step));

  /** Among costs, 0 would be an edge that costs nothing. */
  function entry(row: Node, column: Node): { text: string; isEdge: boolean } {
    const cost = costOfEntry(lane, [row, column], isReversed);
    if (cost === undefined) return { text: lane.board.isWeighted ? '–' : '0', isEdge: false };
    return { text: amount(cost), isEdge: true };
  }
</script>

{#if nodes.length > MOST_NODES}
  <p>
    {t('adjacency.tooLarge', { nodes: nodes.length, entries: nodes.length ** 2, most: MOST_NODES })}
  </p>
{:else}
  <NodeRows
    {playback}
    {lane}
    {step}
    {followed}
    label={t('adjacency.matrix', { title: lane.title })}
  >
    {#snippet head()}
      <th scope="col" class="corner">{t('adjacency.corner', { isReversed })}</th>
      {#each nodes as node (node)}<th scope="col" translate="no">{nameIn(lane, node)}</th>{/each}
    {/snippet}
    {#snippet cells(row)}
      {#each nodes as column (column)}
        {const { text, isEdge } = $derived(entry(row, column))}
        <td class={isEdge ? 'edge' : 'muted'}>
          {#if wasRead(row, column)}
            <mark aria-current={isLatest(row, column) || undefined}>{text}</mark>
          {:else}{text}{/if}
        </td>
      {/each}
    {/snippet}
  </NodeRows>
{/if}

<style>
  p {
    flex: 1;
    margin: 0;
    padding: 0.6em;
    border-radius: 0.4em;
    background: var(--wash);
  }
  th:not(.corner),
  td {
    padding-inline: 0.3em !important;
    text-align: center !important;
  }
  .corner {
    width: 1%;
    color: var(--muted);
    font-size: 0.85em;
    font-weight: 400;
  }
  @container (width < 15.5em) {
    th:not(.corner),
    td {
      padding-inline: 0.12em !important;
    }
  }
  .edge {
    font-weight: 700;
  }
</style>
