<!-- A player whose board the reader changes until the solvers do what the task asks. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { atLine } from '../../core/input-error.ts';
  import { t } from '../../locales/lesson.ts';
  import { ROUGH_COST, type Challenge } from '../../assessment/challenge.ts';
  import { challengeBase } from '../../assessment/marks/challenge.ts';
  import { POINTS } from '../../assessment/marks/task.ts';
  import type { Grid } from '../../worlds/maze/grid.ts';
  import { provideEditor } from '../boards/editor.ts';
  import { ignoreRepeatedPresses } from '../player/repeated-presses.ts';
  import PlayerRoot from '../player/PlayerRoot.svelte';
  import { Attempt } from './attempt.svelte.ts';
  import { keepProgress } from './challenge-progress.svelte.ts';
  import ChallengeHelp from './ChallengeHelp.svelte';
  import ChallengeVerdict from './ChallengeVerdict.svelte';
  import { LessonContext } from './context.ts';
  import { Hydration } from './hydration.svelte.ts';
  import { openPlayback, type PlayerProps } from './player-props.ts';
  import Prerendered from './Prerendered.svelte';
  import TaskHead from './TaskHead.svelte';

  interface Props extends PlayerProps {
    id: string;
    title: string;
    challenge: Challenge;
    hint?: string;
    sourceLine: number;
  }
  const props: Props = $props();
  const { challenge, title, hint, sourceLine, ...settings } = untrack(() => ({ ...props }));
  const lesson = LessonContext.current()!;
  const playback = atLine(sourceLine, () => openPlayback({ at: 'end', ...settings }));
  const hydration = new Hydration({ isTask: true });
  atLine(sourceLine, () => lesson.add(settings.id, { hydration, playback: () => playback }));
  const board = playback.board as Grid;
  const task = lesson.task(settings.id, {
    title,
    max: POINTS.challenge,
    base: challengeBase(challenge, board),
    definition: { kind: 'challenge', scenario: playback.authored.scenario, challenge },
  });

  const attempt = new Attempt(challenge, playback);
  provideEditor(attempt);
  $effect(() => {
    if (hydration.isDone) untrack(() => keepProgress(task, attempt, board));
  });
  let showsHint = $state(false);
  let footerHeight = $state(0);

  /** A link to the challenge puts the focus on its frame. */
  function passKeysOn({ currentTarget }: { currentTarget: HTMLElement }): void {
    currentTarget.querySelector<HTMLElement>('.player')!.focus({ preventScroll: true });
  }

  /** A player that `fits` is prerendered in its short form, which one search alone seldom keeps here. */
  const isLikelyShort = $derived(playback.lanes.length > 1);
</script>

{#snippet verdictBox()}<ChallengeVerdict {attempt} {task} most={challenge.most} />{/snippet}
{#snippet help()}<ChallengeHelp
    {attempt}
    {hint}
    bind:showsHint
    isLocked={task.isLocked}
  />{/snippet}

<!-- The board has keys of its own. -->
<!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions -->
<div
  class="place challenge boxed"
  id={task.anchor}
  role="group"
  aria-labelledby="{task.anchor}-task"
  tabindex="-1"
  onfocus={passKeysOn}
  onclick={({ target }) => (target as Element).closest('.board') && attempt.click()}
  {@attach ignoreRepeatedPresses(() => `${attempt.changes} ${showsHint}`)}
>
  <TaskHead {task} text={title} />
  <p class="how">{t(`challengeHow.${challenge.edit}`, { cost: ROUGH_COST })}</p>
  {@render verdictBox()}
  <div class="stage" inert={task.isLocked} style:--footer="{footerHeight}px">
    <Prerendered {hydration}>
      <PlayerRoot
        {playback}
        title={title.replaceAll('`', '')}
        predicts={false}
        fits={isLikelyShort}
      >
        {#snippet footer()}
          <div class="footer" bind:offsetHeight={footerHeight}>
            {@render verdictBox()}
            {@render help()}
          </div>
        {/snippet}
      </PlayerRoot>
    </Prerendered>
  </div>
  {@render help()}
  {#if attempt.isUnsaved}
    <p class="how" role="alert">
      {t('challenge.notStored')}
    </p>
  {/if}
</div>

<style>
  .challenge {
    --player-height: max(24rem, 100svh - 7.5rem);
    --changed: #9b7bf0;
    display: flex;
    flex-direction: column;
    gap: 0.5em;
    padding: 0.8em 0.75em;
    outline: none;
    font-size: 1rem;
    line-height: 1.35;
    scroll-margin: 0.5em;
    break-inside: avoid;
  }
  p {
    margin: 0;
  }
  /* It stays in sight for as long as the board and the buttons do. */
  @media screen {
    .challenge > :global(.verdict) {
      position: sticky;
      top: 0;
      z-index: 3;
    }
  }
  .footer {
    display: grid;
    gap: 0.4em;
    padding: 0 1.1em 0.5em;
  }
  .footer :global(.verdict p) {
    font-size: min(1.4em, 4vw);
  }
  .how {
    margin-top: -0.35em;
    color: var(--muted);
  }
  [inert] {
    opacity: 0.5;
  }
  .stage {
    margin: -0.5em -0.75em;
  }
  .stage :global {
    .player:not(.presenting) {
      --room: var(--player-height);
      border: 0;
      background: none;
    }
    .player.presenting {
      --room: calc(100dvh - var(--footer));
    }
    /* The task is set for the author's options, and the verdict gives the results. */
    .player:not(.presenting) .bar:not(.shows-results),
    .bar:not(.shows-results) > table,
    .tools > [aria-expanded] {
      display: none !important;
    }
    .board.takes-touch {
      touch-action: manipulation;
    }
    .hatching rect {
      fill: var(--changed);
      opacity: 0.5;
    }
    .hatching path {
      stroke: var(--changed);
      stroke-width: 0.08;
      stroke-linejoin: round;
    }
  }
  /* Two boards stand side by side, and a tab gives either the whole width. */
  @media (width < 36em) {
    .challenge:has(:global(.compare)) {
      --player-height: 26rem;
    }
  }
  @media (width >= 44em) {
    .challenge {
      --player-height: max(20rem, 100svh - 13rem);
      padding-inline: 1.1em;
    }
    .stage {
      margin-inline: -1.1em;
    }
  }
  @media print, (scripting: none) {
    .how {
      display: none;
    }
  }
</style>
