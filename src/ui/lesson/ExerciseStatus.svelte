<!-- How an exercise's check is going, or its verdict on the code that is in the editor. -->
<script lang="ts">
  import type { Verdict } from '../../assessment/exercises/verdict.ts';
  import { withGap } from '../../locales/format.ts';
  import { t } from '../../locales/lesson-exercise.ts';
  import type { Program } from '../../programs/job.ts';
  import Button from '../common/Button.svelte';
  import SandboxProgress from '../sandbox/SandboxProgress.svelte';
  import type { ExerciseChecker } from './exercise-checker.svelte.ts';

  interface Props {
    checker: ExerciseChecker;
    verdict: Verdict | undefined;
    isCurrent: boolean;
    hasPassed: boolean;
    /** The language of the code that passed, if the editor now holds other code. */
    keptIn: Program['language'] | undefined;
    /** Goes to the call that failed. */
    onshow: () => void;
  }
  const { checker, verdict, isCurrent, hasPassed, keptIn, onshow }: Props = $props();
  const { status, sandbox } = $derived(checker);
</script>

<div class={{ passed: isCurrent && verdict?.passed }}>
  <p role="status">
    {#if verdict && isCurrent}
      {const heading = $derived(
        t(verdict.passed ? 'exerciseStatus.passed' : 'exerciseStatus.failed'),
      )}
      <b>{withGap(heading)}</b>{withGap(t(verdict.passed ? verdict.text : verdict.reason))}
    {:else if status !== 'idle'}
      {#if !sandbox.loading && !sandbox.failed}{t(`exerciseStatus.${status}`)}{/if}
    {:else}
      {const prompt = $derived(t(verdict ? 'exerciseStatus.changed' : 'exerciseStatus.prompt'))}
      {#if hasPassed}<b>{withGap(t('exerciseStatus.passedEarlier'))}</b>{/if}<span class="muted">
        {withGap(prompt)}
      </span>
    {/if}{#if keptIn && status === 'idle'}
      <span class="muted">{t('exerciseStatus.keepsPassed', { language: keptIn })}</span>
    {/if}
  </p>
  {#if isCurrent && verdict?.passed === false && verdict.call}
    <Button label={t('exerciseStatus.showFailure')} onclick={onshow} />
  {/if}
  {#if status !== 'idle'}<SandboxProgress {sandbox} />{/if}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4em 0.8em;
    min-height: 4rem;
    padding: 0.4em 0.75em;
    border-radius: 0.6em;
    background: var(--wash);
    overflow-wrap: anywhere;
    scroll-margin-bottom: 0.75em;
  }
  .passed {
    background: color-mix(in srgb, var(--start) 13%, var(--card));
    box-shadow: inset 0 0 0 2px var(--start);
  }
  p {
    margin: 0;
  }
  div:has(:global(button)) p {
    flex: 1 1 18em;
  }
  @media (width < 36em) {
    div {
      min-height: 5rem;
    }
  }
</style>
