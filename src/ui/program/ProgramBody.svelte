<!-- Arranges a program's boards, source and variables. Each part keeps its size from step to step. -->
<script lang="ts">
  import type { Part } from '../../storage/scenario.ts';
  import { narrate } from '../../timeline/narration.ts';
  import BoardPicture from '../boards/BoardPicture.svelte';
  import LaneView from '../player/LaneView.svelte';
  import StepSentence from '../player/StepSentence.svelte';
  import { HighlightedSource } from './highlighted-source.ts';
  import type { ProgramSession } from './program-session.svelte.ts';
  import ProgramFindings from './ProgramFindings.svelte';
  import ProgramSource from './ProgramSource.svelte';
  import ProgramState from './ProgramState.svelte';

  interface Props {
    session: ProgramSession;
    presenting: boolean;
    hidden: readonly Part[];
  }
  const { session, presenting, hidden }: Props = $props();
  const { playback, traced, setup } = $derived(session);
  const { lanes, timeline, stop } = $derived(playback);
  const highlighted = $derived(new HighlightedSource(setup.program));
  const given = $derived(traced.search ? undefined : setup.hints?.given);
  const arrangement = $derived(!traced.search ? 'no-board' : lanes.length > 1 ? 'pair' : 'single');
</script>

{#snippet source()}<ProgramSource {session} {highlighted} />{/snippet}

<div class={['program', arrangement, { presenting, 'has-given': given }]}>
  <ProgramFindings {session} />
  <div class="parts">
    {#if traced.search}
      <div class="boards">
        {#each lanes.map((lane) => lane.board.kind) as kind, i (`${i} ${kind}`)}
          {const code = $derived(arrangement === 'single' ? source : undefined)}
          <!-- A program has no such lists, and our solver beside it is laid out alike. -->
          <LaneView {playback} lane={lanes[i]} panel="none" {hidden} showsLists={false} {code} />
        {/each}
      </div>
    {:else if given}
      <div class="given" aria-hidden="true"><BoardPicture board={given} /></div>
    {/if}
    {#if arrangement !== 'single'}<div class="source">{@render source()}</div>{/if}
    {#if !traced.search}
      <div class="told" hidden={hidden.includes('sentence')}>
        {const { sentence } = $derived(narrate(lanes[0], timeline, stop))}
        <StepSentence lane={lanes[0]} {sentence} />
      </div>
    {/if}
    <div class="state"><ProgramState {session} /></div>
  </div>
</div>

<style>
  .program {
    --source-height: 9em;
    --picture-height: max(9em, 24svh);
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.5em;
  }
  .program :global(code) {
    padding: 0;
    background: none;
    font-family: var(--mono);
    font-size: 0.92em;
  }
  .parts {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5em 1.2em;
  }
  .boards {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3em 1.2em;
    min-height: 0;
  }
  .boards :global(.picture) {
    max-height: var(--picture-height);
  }
  .told {
    container-type: inline-size;
  }
  .state {
    height: 21em;
  }
  .no-board {
    --source-height: 14em;
  }
  .given {
    height: var(--picture-height);
  }

  /* The variables go under the player's controls, which so stay in sight of the board. */
  @container player (width < 54em) {
    .program,
    .parts {
      display: contents;
    }
    .state {
      order: 2;
    }
  }
  @container player (width < 36em) {
    .boards {
      font-size: 0.9em;
    }
    /* The line above names it, and the source needs the room. */
    .single :global(.head) {
      display: none;
    }
    /* Both boards fit above the controls, each with its sentence beside it. */
    .pair {
      --picture-height: max(7em, (100svh - 32.5em) / 2);
    }
    .pair .boards :global(.lane.compared) {
      grid-template: 'head head' 'picture sentence' 'holder holder' / minmax(0, 3fr) minmax(0, 2fr);
      grid-row: auto;
      gap: 0 0.5em;
    }
    .pair .boards :global(.picture) {
      height: var(--picture-height);
    }
    .pair .boards :global(.words) {
      display: contents;
    }
    .pair .boards :global(.head) {
      font-size: 0.9em;
    }
    .pair .boards :global(.holder) {
      grid-area: holder;
      font-size: 0.9em;
    }
    .pair .boards :global(.lane .sentence) {
      grid-area: sentence;
      align-self: center;
      font-size: 0.9em;
    }
  }
  @container player (width >= 36em) {
    .program {
      --source-height: 13em;
      --picture-height: max(12em, 100svh - 30em);
    }
    .pair .boards {
      grid-template: auto minmax(0, 1fr) auto auto / repeat(2, minmax(0, 1fr));
    }
    .state {
      height: 11em;
    }
  }
  @container player (width >= 44em) {
    .single {
      --picture-height: 21em;
    }
  }

  /* Everything is side by side, and as tall as the window leaves room for. */
  @container player (width >= 54em) {
    .program {
      --source-height: 100%;
      --picture-height: none;
      --side-size: 1em;
      height: clamp(24em, 100svh - 17.5em, 50em);
    }
    .presenting {
      height: auto;
      min-height: 0;
    }
    .parts {
      grid-template: 'boards state' minmax(0, 1fr) / minmax(0, 1fr) 23%;
    }
    .pair .parts {
      grid-template:
        'boards source' minmax(0, 1fr) 'boards state' minmax(0, 1fr) / minmax(0, 1fr)
        32%;
    }
    .no-board .parts {
      grid-template: 'source state' minmax(0, 1fr) 'told state' auto / minmax(0, 3fr) minmax(
          0,
          2fr
        );
    }
    .has-given .parts {
      grid-template:
        'given source state' minmax(0, 1fr) 'given told state' auto / 30% minmax(0, 1fr)
        23%;
    }
    .given {
      grid-area: given;
      height: auto;
    }
    .single .boards {
      grid-template-rows: minmax(0, 1fr);
    }
    .boards {
      grid-area: boards;
    }
    .source {
      grid-area: source;
    }
    .told {
      grid-area: told;
    }
    .state {
      grid-area: state;
      height: auto;
    }
  }
</style>
