<!-- Arranges the lanes: side by side, or on a phone as its tabs say. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Panel, Part } from '../../storage/scenario.ts';
  import LaneTabs from './LaneTabs.svelte';
  import LaneView from './LaneView.svelte';
  import PhoneLaneStyles from './PhoneLaneStyles.svelte';
  import type { Playback } from './playback.svelte.ts';

  /** In pixels. In a lower player the words go beside the board, if it is wide enough. */
  const LEAST_STACKED = 440;

  /** A graph with more nodes has tabs beside a lesson's text too, where half the width would hide its labels. */
  const MOST_NODES_IN_HALF = 15;

  /** In pixels. In this width, two lanes have their code beside their words. */
  const LEAST_FOR_CODE = 1110;

  interface Props {
    playback: Playback;
    panel: Panel;
    offered: readonly Panel[];
    hidden: readonly Part[];
    /** The player's greatest height in pixels, once that is measured. */
    room: number;
    width: number;
    isShort: boolean;
  }
  const { playback, panel, offered, hidden, room, width, isShort }: Props = $props();
  const { lanes, choice } = $derived(playback);
  const hasPaths = $derived(!playback.quiz && lanes.some((lane) => lane.layer('paths')));
  const view = $derived(panel !== 'none' || hasPaths ? panel : undefined);
  /** On a phone, these lanes have no room for a board above a view. */
  const isTight = $derived(isShort || lanes.length > 1);

  const isDense = $derived(playback.board.links && playback.board.size > MOST_NODES_IN_HALF);
  const isDetailed = $derived(lanes.length > (isDense ? 1 : 2));
  /** Where listings would leave no room for the boards, each has its search's tab. */
  const tabsCode = $derived(
    panel === 'code' &&
      (lanes.length > 2 || (lanes.length > 1 && isShort && width < LEAST_FOR_CODE)),
  );

  /** A reader who opens a view means to see it. One that a lesson opens leaves the board in sight. */
  let lastPanel = untrack(() => panel);
  $effect(() => {
    if (panel !== lastPanel) choice.showExtra(panel === 'none' ? undefined : 'view');
    lastPanel = panel;
  });
</script>

<PhoneLaneStyles />
{#snippet tabs()}<LaneTabs {playback} {view} />{/snippet}

<div
  class={[
    'lane-set',
    {
      dense: isDense,
      detailed: isDetailed,
      'tabs-code': tabsCode,
      tight: isTight,
      compare: lanes.length > 1,
      together: choice.lane === 'all',
      short: isShort,
    },
  ]}
  style:--lanes={lanes.length}
>
  {#if lanes.length > 1}{@render tabs()}{/if}
  <div class="lanes">
    <!-- A lane is made anew for another kind of board, whose parts could not read it.
         The block goes over kinds, since it would keep its first lanes in memory. -->
    {#each lanes.map((lane) => lane.board.kind) as kind, i (`${i} ${kind}`)}
      <LaneView
        {playback}
        lane={lanes[i]}
        {panel}
        {offered}
        {hidden}
        tabs={lanes.length === 1 ? tabs : undefined}
        form={{
          short: isShort,
          low: room > 0 && room < LEAST_STACKED,
          tight: isTight,
          away: choice.lane !== 'all' && choice.lane !== i,
          together: choice.lane === 'all',
          'shows-view': view && choice.extra === 'view',
          wordless: choice.extra === 'results' || choice.extra === 'legend',
        }}
      />
    {/each}
  </div>
</div>

<style>
  .lane-set,
  .lanes {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  .lanes {
    column-gap: var(--lane-gap, 1.4em);
  }
  /* The lanes share these rows, so their boards stay level whatever is written around them. */
  .compare .lanes {
    grid-template: auto minmax(var(--least-board), 1fr) auto auto / repeat(
        var(--lanes),
        minmax(0, 1fr)
      );
  }
  @media screen {
    /* What cannot fit even beside the smallest board is scrolled to, and never covered. */
    .lanes {
      margin: -0.4em;
      padding: 0.4em;
      overflow: hidden auto;
      scrollbar-width: thin;
    }
    @container player (width < 64em) {
      .lane-set {
        --chips-height: 2.4em;
        --chip-inset: 0.15em;
        --result-size: 0.95em;
        --title-size: 1.15em;
        font-size: 0.9em;
      }
      .short {
        --list-lines: 1;
      }
    }
    @container player (36em <= width < 54em) {
      .detailed {
        --lane-tabs: flex;
        --lane-toggles: none;
        grid-template-rows: auto minmax(0, 1fr);
        row-gap: 0.4em;
      }
      .detailed:not(.together) .lanes {
        grid-template-columns: minmax(0, 1fr);
      }
      .detailed :global(.lane.away),
      .detailed ~ :global(.bar .away) {
        display: none;
      }
    }
    @container player (width >= 36em) {
      .tabs-code {
        --lane-tabs: flex;
        --lane-toggles: none;
        grid-template-rows: auto minmax(0, 1fr);
        row-gap: 0.4em;
      }
      .tabs-code:not(.together) .lanes {
        grid-template: minmax(0, 1fr) / minmax(0, 1fr);
      }
      .tabs-code :global(.lane.away),
      .tabs-code ~ :global(.bar .away) {
        display: none;
      }
    }
    @container player (width < 36em) {
      .lane-set {
        font-size: 0.95em;
      }
      .tight {
        --lane-tabs: flex;
        --lane-gap: 0.6em;
        --axis-size: 0.85em;
        --list-lines: 1;
        --result-size: 0.9em;
        --title-size: 1.05em;
        font-size: 0.85em;
      }
      .compare {
        grid-template-rows: auto minmax(0, 1fr);
        row-gap: 0.2em;
      }
      .compare .lanes {
        margin-top: 0;
        padding-top: 0;
      }
      .compare:not(.short.together) .lanes {
        grid-template: none / minmax(0, 1fr);
        grid-auto-rows: minmax(min-content, 1fr);
        row-gap: 0.4em;
      }
    }
  }
</style>
