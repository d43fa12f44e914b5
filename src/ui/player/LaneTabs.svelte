<!-- Chooses among the parts that a narrow player cannot show at once. The step stays as it is. -->
<script lang="ts">
  import { t } from '../../locales/layout.ts';
  import type { Panel } from '../../storage/scenario.ts';
  import { shortLabel } from '../../timeline/labels.ts';
  import type { Extra } from './lane-choice.svelte.ts';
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

{#snippet toggle(extra: Extra, label: string, isOffered: boolean)}
  <button
    type="button"
    class={['control', { round: extra === 'legend' }]}
    aria-label={extra === 'legend' ? t('laneTabs.legend') : undefined}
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
  {#if playback.isSearch}{@render toggle('legend', '?', !playback.quiz)}{/if}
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
  /* Without a line between them, two names can read as one phrase. */
  .panel-tab + .panel-tab {
    background: linear-gradient(var(--line-strong) 0 0) left / 1px 60% no-repeat;
  }
  .control {
    display: var(--lane-toggles, block);
    height: 24px;
    padding-inline: 0.5em;
  }
  .round {
    flex: none;
    width: 24px;
    padding: 0;
    border-radius: 50%;
  }
  /* A challenge has no legend. */
  :global(.challenge) .round {
    display: none;
  }
</style>
