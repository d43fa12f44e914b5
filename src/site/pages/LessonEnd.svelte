<!-- What is left to do in a lesson, with a link to each task. -->
<script lang="ts">
  import { t } from '../../locales/site.ts';
  import Button from '../../ui/common/Button.svelte';
  import type { Task } from '../../ui/lesson/context.ts';
  import { progress } from '../../ui/lesson/progress.svelte.ts';
  import Tick from '../../ui/lesson/Tick.svelte';
  import ResetProgress from './ResetProgress.svelte';
  import { READING, progressIn } from './lesson-progress.ts';

  const { slug, tasks }: { slug: string; tasks: readonly Task[] } = $props();
  const { share } = $derived(progressIn({ slug, tasks: tasks.map(({ anchor }) => anchor) }));
  const left = $derived(tasks.filter((task) => !task.isDone).length);

  function nameOf(task: Task): string {
    const alike = tasks.filter(({ kind }) => kind === task.kind);
    const number = alike.indexOf(task) + 1;
    return t(`lessonEnd.${task.kind}`, { isOneOfSeveral: alike.length > 1, number });
  }
</script>

<section class="boxed" aria-label={t('lessonEnd.label')}>
  <p>
    <Tick {share} />
    {t(share === 1 ? 'lessonProgress.finished' : 'lessonEnd.left', { left })}
  </p>
  <div class="row wraps">
    {#each tasks as task, i (i)}
      <a href="#{task.anchor}">
        <Tick
          share={Number(task.isDone)}
          label={t(task.isDone ? 'lessonEnd.done' : 'lessonEnd.toDo')}
        />
        {nameOf(task)}
      </a>
    {:else}
      <Button
        label={t('lessonEnd.markDone')}
        aria-pressed={share === 1}
        onclick={() => (share === 1 ? progress.reset(slug) : progress.finish(slug, READING))}
      />
    {/each}
  </div>
  {#if tasks.length > 0}<ResetProgress {slug} hasProgress={share > 0} />{/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
    gap: 0.6rem 1rem;
    margin-top: 2.5rem;
    padding: 0.8rem 1.1rem;
    border-radius: 0.8rem;
  }
  p {
    margin: 0;
    font-size: 1.1rem;
    font-weight: 700;
    white-space: nowrap;
  }
  div {
    grid-area: 2 / 1 / 3 / 3;
  }
  a {
    padding: 0.4rem 0.8rem 0.4rem 0.6rem;
    border-radius: 2rem;
    background: var(--wash);
    text-underline-offset: 0.2em;
    display: flex;
    align-items: center;
    gap: 0.4em;
  }
  @media (width < 24rem) {
    section {
      column-gap: 0;
      padding-inline: 0.7rem;
    }
  }
  @media print, (scripting: none) {
    section {
      display: none;
    }
  }
</style>
