<!-- The call that failed, its likely mistake, and a player at the step that goes wrong. -->
<script lang="ts">
  import type { Failure } from '../../assessment/exercises/verdict.ts';
  import { t } from '../../locales/lesson-exercise.ts';
  import type { Program } from '../../programs/job.ts';
  import ProgramPlayer from '../program/ProgramPlayer.svelte';

  interface Props {
    program: Program;
    failure: Failure;
    /** Whether `program` is what the editor holds. */
    isCurrent: boolean;
  }
  const { program, failure, isCurrent }: Props = $props();
  const { call, mistake, execution, hints } = $derived(failure);
  const mark = $derived({ time: failure.time, text: failure.reason });
</script>

<!-- With a syntax error, there is only the verdict and the marked line. -->
{#if call}
  <section class="not-printed" aria-label={t('exerciseFailure.label')}>
    <h3>{t(isCurrent ? 'exerciseFailure.current' : 'exerciseFailure.earlier')}</h3>
    <dl class={{ muted: !isCurrent }}>
      {#if mistake}
        <dt>{t('exerciseFailure.mistake')}</dt>
        <dd>{t(mistake.text)}</dd>
      {/if}
      {#each ['call', 'returned', 'wanted'] as const as name (name)}
        {#if failure[name]}
          <dt>{t(`exerciseFailure.${name}`)}</dt>
          <dd><code translate="no">{failure[name]}</code></dd>
        {/if}
      {/each}
    </dl>
    {#if execution.steps.length > 0}<ProgramPlayer {program} {execution} {hints} {mark} />{/if}
  </section>
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5em;
    padding-top: 0.7em;
    border-top: 1px solid var(--line);
  }
  h3,
  dl,
  dd {
    margin: 0;
  }
  h3 {
    font-size: 1.05em;
  }
  dt {
    color: var(--muted);
  }
  code {
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  @media (width >= 36em) {
    dl {
      display: grid;
      grid-template-columns: auto minmax(0, 1fr);
      align-items: baseline;
      gap: 0.25em 1em;
    }
  }
</style>
