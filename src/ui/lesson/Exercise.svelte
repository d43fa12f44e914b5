<!-- An exercise as the build renders it. Its editor and its checker are fetched once it is near the screen. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Exercise } from '../../assessment/exercises/definition.ts';
  import { POINTS } from '../../assessment/marks/task.ts';
  import { atLine } from '../../core/input-error.ts';
  import { t } from '../../locales/lesson.ts';
  import { checksum } from '../../storage/link-hash.ts';
  import Button from '../common/Button.svelte';
  import { nextTask } from '../common/slices.ts';
  import { watchVisibility } from '../common/watch-visibility.ts';
  import { LessonContext } from './context.ts';
  import type { Paragraph } from './exercise-text.ts';
  import ExerciseTask from './ExerciseTask.svelte';
  import type ExerciseWork from './ExerciseWork.svelte';
  import TaskHead from './TaskHead.svelte';

  interface Props {
    exercise: Exercise;
    title?: string;
    /** The author's own task. */
    task?: readonly string[];
    /** These two are for Python. */
    paragraphs: readonly Paragraph[];
    starter: string;
    sourceLine: number;
  }
  const { exercise, title, task: own, paragraphs, starter, sourceLine }: Props = $props();
  const lesson = LessonContext.current()!;
  const task = untrack(() =>
    atLine(sourceLine, () =>
      lesson.task(exercise.id, {
        title: title ?? t('exercise.title'),
        max: POINTS.exercise,
        definition: { kind: 'exercise', exercise },
        // Other starter code does not change which programs pass.
        base: checksum(JSON.stringify({ ...exercise, starter: undefined })),
      }),
    ),
  );

  let root: HTMLElement;
  let Work: typeof ExerciseWork | undefined = $state.raw();
  let hasFailed = $state(false);

  // Not `onDemand`, whose parts are all fetched when any player gets the focus.
  async function load(): Promise<void> {
    const part = await import('./ExerciseWork.svelte').catch(() => undefined);
    // Running the editor's script and making the editor would be one long task.
    await nextTask();
    hasFailed = !part;
    if (!part || Work) return;
    if (root.matches(':focus-within')) root.focus({ preventScroll: true });
    Work = part.default;
  }
</script>

<div
  class="place exercise boxed"
  id={task.anchor}
  role="group"
  aria-labelledby="{task.anchor}-task"
  tabindex="-1"
  bind:this={root}
  {@attach (element) => watchVisibility(element, '400px', (isNear) => isNear && load())}
>
  <TaskHead {task} text={task.title} />
  {#if Work && !task.isLocked}
    {#key task.workId}<Work {exercise} {own} {task} />{/key}
  {:else}
    <ExerciseTask {paragraphs} />
    <div class="work waiting">
      <pre translate="no">{starter}</pre>
      <Button label={t('exercise.open')} disabled={task.isLocked} onclick={load} />
      <p role="alert">{hasFailed ? t('exercise.missing') : ''}</p>
    </div>
  {/if}
</div>

<style>
  .exercise {
    --editor-height: clamp(14rem, 100svh - 27rem, 24rem);
    --side-padding: clamp(0.6rem, 2vw, 1.1rem);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6em 1.5em;
    padding: 0.8em var(--side-padding);
    outline: none;
    font-size: 1rem;
    line-height: 1.35;
    scroll-margin: 0.5em;
  }
  .exercise > :global(.column > p),
  p {
    margin: 0;
  }
  .exercise > :global(:not(.column, .work)) {
    grid-column: 1 / -1;
  }
  /* With the room that the editor, its buttons and the verdict will take, so that nothing jumps. */
  .waiting {
    min-height: calc(var(--editor-height) + 11.4rem);
  }
  pre {
    margin: 0 0 0.5em;
    padding: 0.4rem 0.8rem;
    border: 1px solid var(--line-strong);
    border-radius: 0.6rem;
    font: 0.92rem / 1.45 var(--mono);
    white-space: pre-wrap;
  }
  @media screen and (width >= 56em) {
    .exercise {
      --editor-height: clamp(14rem, 100svh - 17rem, 28rem);
      grid-template-columns: minmax(0, 1fr) minmax(0, 2fr);
    }
    .waiting {
      min-height: calc(var(--editor-height) + 7.5rem);
    }
  }
  @media print, (scripting: none) {
    .waiting {
      min-height: 0;
    }
    .waiting :global(button) {
      display: none;
    }
  }
</style>
