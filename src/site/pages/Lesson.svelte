<script lang="ts">
  import { onMount, untrack, type Component } from 'svelte';
  import { t } from '../../locales/site.ts';
  import BackToText from '../../ui/lesson/BackToText.svelte';
  import { LessonContext } from '../../ui/lesson/context.ts';
  import { followHash } from '../../ui/lesson/follow-hash.ts';
  import { progress } from '../../ui/lesson/progress.svelte.ts';
  import Tick from '../../ui/lesson/Tick.svelte';
  import type { Course, LessonEntry } from '../course.ts';
  import LessonEnd from './LessonEnd.svelte';
  import './prose.css';
  import Shell from './Shell.svelte';
  import { progressIn } from './lesson-progress.ts';

  interface Props {
    course: Course;
    /** One of the course, or a page of the menu. */
    lesson: LessonEntry;
    Content: Component;
    /** The build passes its own, to check the links afterwards. */
    context?: LessonContext;
  }
  const { course, lesson, Content, context = new LessonContext() }: Props = $props();
  const index = $derived(course.findIndex(({ slug }) => slug === lesson.slug));
  const before = $derived(course[index - 1]);
  const after = $derived(course[index + 1]);
  untrack(() => context.provide(lesson.slug));
  onMount(() => progress.watch());
  onMount(() => followHash(context));
</script>

<Shell title={lesson.title} description={lesson.summary}>
  <div class="page">
    <nav class="contents" aria-label={t('lessonPage.contents')}>
      <ol class="plain-list">
        {#each course as each, i (each.slug)}
          {const { share, label } = $derived(progressIn(each))}
          <li>
            <a href="{each.slug}.html" aria-current={i === index ? 'page' : undefined}>
              <span>{i + 1}</span>
              {each.title}
              <span class="lesson-progress">
                {#if label}<Tick {share} label={t(label)} />{/if}
              </span>
            </a>
          </li>
        {/each}
      </ol>
    </nav>
    <main id="content">
      <article class="prose">
        {#if index >= 0}<p class="kicker muted">
            {t('lessonPage.number', { number: index + 1, minutes: lesson.minutes ?? 0 })}
          </p>{/if}
        <h1>{lesson.title}</h1>
        <Content />
      </article>
      <BackToText />
      {#if index >= 0}<LessonEnd slug={lesson.slug} tasks={context.tasks} />
        <nav class="onward not-printed" aria-label={t('lessonPage.neighbours')}>
          {#if before}<a class="boxed" href="{before.slug}.html" rel="prev">
              <span>{t('lessonPage.previous')}</span>
              {before.title}
            </a>{/if}
          {#if after}<a class="boxed" href="{after.slug}.html" rel="next">
              <span>{t('lessonPage.next')}</span>
              {after.title}
            </a>{/if}
        </nav>{/if}
    </main>
  </div>
</Shell>

<style>
  .page {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1rem;
    max-width: 84rem;
    margin: 0 auto;
    padding: 1.5rem clamp(0.5rem, 2.2vw, 1.75rem) 4rem;
  }
  .contents {
    display: none;
  }
  @media screen and (min-width: 74rem) {
    .page {
      grid-template-columns: 13rem minmax(0, 1fr);
    }
    .contents {
      display: block;
    }
  }
  ol {
    position: sticky;
    top: 1.5rem;
  }
  ol a {
    display: flex;
    gap: 0.45rem;
    padding-block: 0.3rem;
    color: var(--muted);
    text-decoration: none;
  }
  ol a:hover,
  ol [aria-current] {
    color: var(--ink);
  }
  ol [aria-current] {
    font-weight: 700;
  }
  ol span {
    font-variant-numeric: tabular-nums;
  }
  .lesson-progress {
    flex: 0 0 1.15em;
    margin-left: auto;
  }
  .kicker {
    margin-block: 0;
    font-size: 0.95rem;
  }
  .onward {
    display: flex;
    gap: 1rem;
    margin-top: 1rem;
  }
  .onward a {
    flex: 0 1 18rem;
    padding: 0.7rem 1.1rem;
    border-radius: 0.8rem;
    font-size: 1.1rem;
    font-weight: 700;
    text-decoration: none;
  }
  .onward a:hover {
    border-color: var(--ink);
  }
  .onward [rel='next'] {
    margin-left: auto;
    text-align: right;
  }
  .onward span {
    display: block;
    color: var(--muted);
    font-size: 0.9rem;
    font-weight: 400;
  }
</style>
