<!-- The call that failed, its likely mistake, and a player at the step that goes wrong. -->
<script lang="ts">
  import type { Failure } from '../../assessment/exercises/verdict.ts';
  import { t } from '../../locales/lesson-exercise.ts';
  import type { Program } from '../../programs/job.ts';
  import ProgramPlayer from '../program/ProgramPlayer.svelte';

  interface Props {
    id: string;
    program: Program;
    failure: Failure;
    /** Whether `program` is what the editor holds. */
    isCurrent: boolean;
  }
  const { id, program, failure, isCurrent }: Props = $props();
  const { call, mistake, execution, hints } = $derived(failure);
  const mark = $derived({ time: failure.time, text: failure.reason });
</script>

<!-- With a syntax error, there is only the verdict and the marked line. -->
{#if call}
  <section {id} class="not-printed" aria-label={t('exerciseFailure.label')} tabindex="-1">
    <h3>{t(isCurrent ? 'exerciseFailure.current' : 'exerciseFailure.earlier')}</h3>
    {#if mistake}<p class={{ muted: !isCurrent }}>{t(mistake.text)}</p>{/if}
    <dl class={{ muted: !isCurrent }}>
      {#each ['call', 'returned', 'wanted'] as const as name (name)}
        {#if failure[name]}
          <dt>{t(`exerciseFailure.${name}`)}</dt>
          <dd><code translate="no">{failure[name]}</code></dd>
        {/if}
      {/each}
    </dl>
    {#if execution.steps.length > 0}<div>
        <ProgramPlayer {program} {execution} {hints} {mark} naming="row-column-0" />
      </div>{/if}
  </section>
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5em;
    padding-top: 0.7em;
    border-top: 1px solid var(--line);
    outline: none;
  }
  /* The exercise's own box is the player's too. */
  div {
    margin: -0.3em calc(-1 * var(--side-padding)) -0.8em;
  }
  div :global(.player:not(.presenting)) {
    border: 0;
    background: none;
  }
  h3,
  p,
  dl,
  dd {
    margin: 0;
  }
  h3 {
    font-size: 1.05em;
  }
  p,
  dt {
    scroll-margin-bottom: 0.75em;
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
