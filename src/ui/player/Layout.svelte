<!-- Stacks a player's parts in the height that it has. The lanes take what the rest leaves. The children are its buttons. -->
<script lang="ts">
  import { t } from '../../locales/player.ts';
  import type { Snippet } from 'svelte';
  import type { Panel, Part } from '../../storage/scenario.ts';
  import { watchVisibility } from '../common/watch-visibility.ts';
  import Lanes from './Lanes.svelte';
  import Legend from './Legend.svelte';
  import { predict } from './parts.ts';
  import type { Playback } from './playback.svelte.ts';
  import { watchPointerRest } from './pointer-rest.ts';
  import Results from './Results.svelte';
  import Rules from './Rules.svelte';
  import StepControls from './StepControls.svelte';

  /** In pixels. A lower player is short. Two boards, or a board and a view, need more height to be stacked. */
  const LEAST_TALL = { plain: 480, stacked: 640 };

  interface Props {
    playback: Playback;
    title: string;
    presenting: boolean;
    fits: boolean;
    panel: Panel;
    offered: readonly Panel[];
    body?: Snippet<[presenting: boolean, hidden: readonly Part[]]>;
    children: Snippet;
  }
  const { playback, title, presenting, fits, panel, offered, body, children }: Props = $props();
  const hidden = $derived(presenting ? playback.view.hidden : []);
  const QuizControls = $derived(playback.quiz && predict.current?.QuizControls);
  const compare = $derived(playback.lanes.length > 1);

  const isLaneTitle = $derived(presenting && !compare && title === t(playback.lanes[0].title));

  /** A container query cannot ask for a greatest height, so that is measured. Until then a phone gets the likelier form. */
  let room = $state(0);
  /** Measured on the gauge, which has no height. Observing the lanes is an error when a list in them measures itself and grows. */
  let width = $state(0);
  const isShort = $derived(
    room
      ? room < LEAST_TALL[compare || panel !== 'none' ? 'stacked' : 'plain']
      : fits && !playback.quiz,
  );
  let pointerRests = $state(false);
</script>

<div
  class={[
    'layout',
    { presenting, compare, short: isShort, 'own-body': body, 'titled-once': isLaneTitle },
  ]}
  {@attach (layout) => watchVisibility(layout, '0px', (is) => playback.setInSight(is))}
  {@attach presenting && ((layout) => watchPointerRest(layout, (rests) => (pointerRests = rests)))}
>
  <div class="gauge" bind:clientWidth={width}><div bind:clientHeight={room}></div></div>
  {#if body}{@render body(presenting, hidden)}{:else}
    <Lanes {playback} {panel} {offered} {hidden} {room} {width} {isShort} />
  {/if}
  <div
    class={[
      'bar',
      playback.choice.extra && `shows-${playback.choice.extra}`,
      { ended: playback.atEnd },
    ]}
  >
    <div class="about">
      {#if presenting}<h2>{title}</h2>{/if}
      {#if !hidden.includes('legend')}
        {#if playback.isSearch}<div class="legend-box"><Legend {playback} /></div>{/if}
        <Rules {playback} />
      {/if}
    </div>
    {#if compare}<Results {playback} />{/if}
  </div>
  {#if playback.quizNotice}<p class="notice" role="alert">{t(playback.quizNotice)}</p>{/if}
  <div class={['controls', { faded: pointerRests && !playback.quiz }]}>
    {#if !hidden.includes('controls')}
      {#if playback.quiz}<div class="quiz">
          <QuizControls {playback} quiz={playback.quiz} />
        </div>{/if}
      <StepControls {playback} />
    {/if}
    <div class="tools">{@render children()}</div>
  </div>
</div>

<style>
  .layout {
    --least-board: 5em;
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.3em;
    padding: 0.5em 1.1em;
  }
  .gauge {
    position: absolute;
    grid-column: 1 / 2;
    width: 100%;
    height: 0;
    overflow: hidden;
  }
  .gauge div {
    height: var(--room);
  }
  .bar {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3em 1em;
  }
  .about {
    display: flex;
    flex: 1 1 12em;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0.1em 1.2em;
    min-width: 0;
  }
  h2 {
    margin: 0;
    font-size: 1.5em;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  .titled-once :global(.title b) {
    display: none;
  }
  .notice {
    margin: 0;
    padding-left: 0.5em;
    border-left: 0.25em solid var(--ink);
    font-size: 0.88em;
    font-weight: 700;
  }
  .controls {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3em 0.6em;
  }
  .tools {
    display: flex;
    gap: 0.35em;
    margin-left: auto;
  }
  .faded:not(:has(:global(:is(:focus-visible, [aria-expanded='true'], dialog[open])))) {
    opacity: 0;
  }
  @media (prefers-reduced-motion: no-preference) {
    .faded {
      transition: opacity 0.6s;
    }
  }
  @container player (width < 54em) {
    .quiz {
      width: 100%;
    }
  }

  @media screen {
    /* The player's border takes the two pixels. */
    .layout:not(.own-body) {
      max-height: calc(var(--room) - 2px);
    }
    @container player (width < 64em) {
      .bar {
        font-size: 0.88em;
      }
    }
    /* The results take the legend's place. */
    @container player (36em <= width < 54em) {
      /* Tabs must not change its height. */
      .layout:has(> :global(.detailed)) {
        height: calc(var(--room) - 2px);
      }
      .compare:not(.presenting) {
        .bar {
          display: grid;
          grid-template-columns: minmax(0, 1fr);
        }
        .about {
          display: contents;
        }
        .legend-box,
        .bar > :global(table) {
          grid-area: 1 / 1;
        }
        .ended .legend-box {
          visibility: hidden;
        }
      }
    }
    @container player (width < 36em) {
      .layout {
        gap: 0.2em;
        padding: 0.35em 0.5em;
      }
      /* Its tabs change what it shows, and must not change its height. */
      .layout:is(.short, .compare):not(.own-body) {
        height: calc(var(--room) - 2px);
      }
      .bar,
      .quiz,
      .tools {
        --control-padding: 0.5em;
        font-size: 0.85em;
      }
      .controls {
        column-gap: 0.2em;
      }
      .short .bar :global([role='note']) {
        font-weight: 400;
      }
      .layout:is(.short, .compare) .bar:not(.shows-legend) .legend-box,
      .bar:not(.shows-results) > :global(table) {
        display: none;
      }
      .bar > :global(table) {
        width: 100%;
      }
    }
    /* On the smallest phones, the slider needs some of the buttons' width. */
    @container player (width < 21em) {
      .tools {
        --control-padding: 0.3em;
        gap: 0.2em;
        font-size: 0.78em;
      }
      .controls :global(.step-controls .buttons) {
        font-size: 0.7em;
      }
    }
    .layout.presenting {
      --largest-cell: 100vh;
      --behind: var(--paper);
      grid-template-rows: auto minmax(0, 1fr);
      height: calc(var(--room) - 2px);
      padding-block: 0.4em;
    }
    .presenting .bar {
      order: -1;
    }
    /* A narrow body has too many parts to fit. It puts some of them after the controls. */
    @container player (width < 54em) {
      .layout.own-body {
        grid-template-rows: none;
        height: auto;
      }
      .own-body:not(.presenting) .bar {
        order: 1;
      }
    }
    @container player (width >= 54em) {
      .presenting {
        --side-size: 1.15em;
        --lane-gap: 0.8em;
      }
      .presenting .legend-box {
        font-size: 1.1em;
      }
      .presenting:has(:global(.paired)) .bar > :global(.results) {
        font-size: 1.2em;
      }
      .presenting :global(.lanes > .lane) {
        padding: 0.4em 0.9em;
        border: 1px solid var(--line);
        border-radius: 1em;
        background: var(--card);
      }
    }
  }

  @media print {
    .notice,
    .controls {
      display: none;
    }
  }
</style>
