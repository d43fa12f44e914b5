<!-- One of a lane's tables, under a tab for each that it has. -->
<script lang="ts">
  import { t } from '../../locales/player.ts';
  import type { Panel } from '../../storage/scenario.ts';
  import AdjacencyList from './AdjacencyList.svelte';
  import AdjacencyMatrix from './AdjacencyMatrix.svelte';
  import NodeTable from './NodeTable.svelte';
  import { isTable, type TablePanel } from './panels.ts';
  import type { LaneProps } from './playback.svelte.ts';
  import TraceTable from './TraceTable.svelte';

  interface Props extends LaneProps {
    panel: TablePanel;
    offered: readonly Panel[];
    /** The step of the stop before. */
    before: number;
  }
  const { playback, lane, step, panel, offered, before }: Props = $props();
  const tabs = $derived(offered.filter(isTable));
</script>

<div class="tables">
  {#if tabs.length > 1}
    <div class="tabs" role="group" aria-label={t('tablePanel.tabs', { title: lane.title })}>
      {#each tabs as tab (tab)}
        <button
          type="button"
          class="panel-tab"
          aria-pressed={tab === panel}
          disabled={playback.quiz && tab === 'table'}
          onclick={() => playback.view.showPanel(tab)}
        >
          {t('tablePanel.tab', { tab, world: lane.board.kind })}
        </button>
      {/each}
    </div>
  {/if}
  {#if panel === 'table'}
    <TraceTable {playback} {lane} {step} />
  {:else}
    {const View = $derived(
      { nodes: NodeTable, list: AdjacencyList, matrix: AdjacencyMatrix }[panel],
    )}
    <View {playback} {lane} {step} {before} />
  {/if}
</div>

<style>
  .tables {
    display: flex;
    flex-direction: column;
    height: 17em;
    min-height: 0;
  }
  .tabs {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.1em;
  }
  :disabled {
    opacity: 0.5;
    cursor: default;
  }
  @media print {
    .tabs {
      display: none;
    }
  }
</style>
