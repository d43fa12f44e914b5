<!-- Chooses among the parts that a narrow player cannot show at once. The step stays as it is. -->
<script lang="ts">
  import { t } from '../../locales/layout.ts';
  import type { Panel } from '../../storage/scenario.ts';
  import { shortLabel } from '../../timeline/labels.ts';
  import type { Playback } from './playback.svelte.ts';
  import { moveAmongTabs } from './tab-keys.ts';

  interface Props {
    playback: Playback;
    /** The view that is open. `none` stands for a list of paths. */
    view: Panel | undefined;
  }
  const { playback, view }: Props = $props();
  const { lanes, choice } = $derived(playback);
</script>

{#snippet laneTab(lane: number | 'all', label: string)}
  <button
    type="button"
    class="panel-tab"
    role="tab"
    aria-selected={choice.lane === lane}
    tabindex={choice.lane === lane ? 0 : -1}
    onkeydown={moveAmongTabs}
    onclick={() => choice.showLane(lane)}
  >
    {label}
  </button>
{/snippet}

{#snippet toggle(extra: 'view' | 'results', label: string, isOffered: boolean)}
  <button
    type="button"
    class="control"
    style:visibility={isOffered ? undefined : 'hidden'}
    aria-pressed={choice.extra === extra}
    onclick={() => choice.showExtra(choice.extra === extra ? undefined : extra)}
  >
    {label}
  </button>
{/snippet}

<div class="lane-tabs">
  {#if lanes.length > 1}
    <div role="tablist" aria-label={t('laneTabs.label')}>
      {@render laneTab('all', t('laneTabs.all', { count: lanes.length }))}
      {#each lanes.map((lane) => t(shortLabel(lane, lanes))) as label, i (i)}
        {@render laneTab(i, label)}
      {/each}
    </div>
    {@render toggle('results', t('laneTabs.results'), playback.atEnd && !playback.quiz)}
  {/if}
  {#if view}{@render toggle('view', t('laneTabs.view', { view }), true)}{/if}
</div>

<style>
  .lane-tabs {
    display: var(--lane-tabs, none);
    gap: 0.3em;
  }
  [role='tablist'] {
    display: flex;
    flex: 1;
    min-width: 0;
    overflow-x: auto;
    scrollbar-width: none;
  }
  .panel-tab {
    padding-inline: 0.5em;
    font-size: 0.95em;
    font-weight: 700;
    line-height: 1;
    /* Long names often differ only in their last word. */
    white-space: normal;
    outline-offset: -3px;
  }
  .control {
    display: var(--lane-toggles, block);
    height: 24px;
    padding-inline: 0.5em;
  }
</style>
