<!-- The home page's main links. An author's course has only the first. -->
<script lang="ts">
  import { getContext } from 'svelte';
  import { t } from '../../../locales/home.ts';
  import { FRAME, type Course, type Frame } from '../../course.ts';
  import { hasBegun, lessonToResume, progressIn } from '../lesson-progress.ts';
  import { sizeOf } from './size-of.ts';

  const { course }: { course: Course } = $props();
  const { about, codePage }: Frame = getContext(FRAME);
  const count = $derived(course.length);
  const next = $derived(hasBegun(course) ? lessonToResume(course) : undefined);
  const note = $derived.by(() => {
    const finished = course.filter((lesson) => progressIn(lesson).share === 1).length;
    if (hasBegun(course)) return t('home.finished', { finished, count });
    return about.isBuiltIn ? t('home.startNote', { count }) : sizeOf(course);
  });
</script>

{#snippet way(href: string, title: string, note: string)}
  <a class="boxed" {href}><b>{title}</b> <span>{note}</span></a>
{/snippet}

<nav aria-label={t('home.ways')}>
  {@render way(
    `${(next ?? course[0]).slug}.html`,
    next ? t('home.continue', { title: next.title }) : t('home.start'),
    note,
  )}
  {#if about.isBuiltIn}
    {@render way('teachers.html', t('home.teach'), t('home.teachNote'))}
    {@render way(codePage, t('home.code'), t('home.codeNote'))}
  {/if}
</nav>

<style>
  nav {
    display: grid;
    gap: 0.6rem;
  }
  a {
    display: grid;
    padding: 0.65rem 1.1rem;
    border-color: var(--line-strong);
    border-radius: 0.8rem;
    line-height: 1.3;
    text-decoration: none;
  }
  a:hover b {
    text-decoration: underline;
  }
  b {
    font-size: 1.2rem;
  }
  span {
    color: var(--muted);
  }
  a:first-child {
    border-color: var(--ink);
    background: var(--ink);
    color: var(--on-strong);
  }
  a:first-child span {
    color: inherit;
  }
</style>
