<script lang="ts">
  import { getContext, onMount } from 'svelte';
  import { pack } from '../../storage/pack.ts';
  import { readStoredMaze } from '../../storage/stored-maze.ts';
  import { counted } from '../../core/words.ts';
  import Player from '../../ui/lesson/Player.svelte';
  import { progress } from '../../ui/lesson/progress.svelte.ts';
  import Tick from '../../ui/lesson/Tick.svelte';
  import { ABOUT, type About, type Course } from '../course.ts';
  import ResetProgress from './ResetProgress.svelte';
  import Shell from './Shell.svelte';
  import { lessonToResume, standingIn } from './standing.ts';

  const MAZE = [
    '...#.........',
    '.#.#.###.###.',
    '.#...#...#...',
    '.###.#.###.#.',
    'S....#..G#.#.',
    '.#.......#...',
  ].join('\n');

  const BUILT_IN = {
    heading: 'Search, one step at a time',
    title: 'Mazewalk: search, one step at a time',
    description:
      'Step forward and back through breadth-first search, depth-first search and more, in short lessons.',
  };

  const { course }: { course: Course } = $props();
  const about: About = getContext(ABOUT);
  const { heading, title, description } = about.isBuiltIn
    ? BUILT_IN
    : { ...about, heading: about.title ?? 'Lessons', title: about.title ?? 'Lessons' };
  const standings = $derived(course.map(standingIn));
  const hasProgress = $derived(standings.some(({ share }) => share > 0));
  const finished = $derived(standings.filter(({ share }) => share === 1).length);
  const next = $derived(lessonToResume(course));
  onMount(() => progress.watch());
</script>

<Shell wholeTitle={title} {description}>
  <main id="content">
    <div class={['hero', { own: !about.isBuiltIn }]}>
      <h1>{heading}</h1>
      {#if !about.isBuiltIn && description}<p class="description">{description}</p>{/if}
      <p>
        {#if hasProgress}
          You have finished {finished} of {counted(course.length, 'lesson')}.
          {#if next}<a href="{next.slug}.html">Continue with “{next.title}”</a>{/if}
        {:else}
          {#if about.isBuiltIn}Same maze, two rules. Press play, or step through it.{/if}
          {#if next}<a href="{course[0].slug}.html">Start the course</a>{/if}
        {/if}
      </p>
    </div>
    {#if about.isBuiltIn}<Player
        packed={pack(readStoredMaze(MAZE))}
        solver="bfs,dfs"
        at="16"
        title="Breadth-first beside depth-first"
      />{/if}

    <div class="heading">
      <h2 id="lessons">The course</h2>
      <ResetProgress {hasProgress} />
    </div>
    <ol>
      {#each course as lesson, i (lesson.slug)}
        <li>
          <a href="{lesson.slug}.html">
            <span class="number">
              Lesson {i + 1}{lesson.minutes ? ` · ${lesson.minutes} minutes` : ''}
              {#if standings[i].label}<b>
                  <Tick share={standings[i].share} />
                  {standings[i].label}
                </b>{/if}
            </span>
            <h3>{lesson.title}</h3>
            {#if lesson.summary}<p>{lesson.summary}</p>{/if}
          </a>
        </li>
      {/each}
    </ol>
  </main>
</Shell>

<style>
  main {
    --compared-board-limit: max(12rem, 100svh - 29.5rem);
    max-width: 76rem;
    margin: 0 auto;
    padding: 0 clamp(0.5rem, 2.2vw, 1.75rem) 4rem;
  }
  .hero {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 2rem;
    padding: 0.7rem 0.4rem;
  }
  h1 {
    margin: 0;
    font-size: clamp(1.55rem, 3vw, 2.2rem);
    line-height: 1.25;
  }
  .hero p {
    margin: 0;
    color: var(--muted);
    font-size: clamp(1rem, 1.5vw, 1.15rem);
  }
  .own {
    flex-direction: column;
    gap: 0.6rem;
    padding-top: 2.5rem;
    overflow-wrap: anywhere;
  }
  .own .description {
    max-width: 40em;
  }
  .hero a {
    color: var(--ink);
    font-weight: 700;
    display: inline-block;
  }
  .heading {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin: 2.5rem 0 1rem 0.4rem;
  }
  h2 {
    margin: 0;
    font-size: 1.7rem;
    scroll-margin: 1rem;
  }
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(20rem, 100%), 1fr));
    gap: 1rem;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li a {
    display: block;
    height: 100%;
    padding: 1rem 1.25rem;
    border: 1px solid var(--line);
    border-radius: 1rem;
    background: var(--card);
    text-decoration: none;
  }
  li a:hover {
    border-color: var(--ink);
  }
  .number {
    color: var(--muted);
    font-size: 0.95rem;
  }
  .number b {
    float: right;
    color: var(--ink);
  }
  h3 {
    margin: 0;
    font-size: 1.35rem;
  }
  li p {
    margin: 0.25rem 0 0;
    font-size: 1.05rem;
  }
</style>
