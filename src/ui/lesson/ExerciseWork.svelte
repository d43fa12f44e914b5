<!-- An exercise's task, editor, buttons and verdict. -->
<script lang="ts">
  import { onDestroy, tick, untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import type { Exercise } from '../../assessment/exercises/definition.ts';
  import { t } from '../../locales/lesson-exercise.ts';
  import type { ExerciseAnswers } from '../../storage/answers.ts';
  import {
    EXERCISE_LANGUAGES,
    exerciseKey,
    type ExerciseLanguage,
  } from '../../storage/exercise-work.ts';
  import CodeEditor from '../code/CodeEditor.svelte';
  import Button from '../common/Button.svelte';
  import { pagePath } from '../common/site.ts';
  import { ignoreRepeatedPresses } from '../player/repeated-presses.ts';
  import type { Task } from './context.ts';
  import { ExerciseChecker } from './exercise-checker.svelte.ts';
  import { lessonStarter, lessonTask } from './exercise-text.ts';
  import ExerciseStatus from './ExerciseStatus.svelte';
  import ExerciseTask from './ExerciseTask.svelte';
  import { onReset } from './on-reset.svelte.ts';
  import { recordCheck, recordEdit } from './record-code.ts';
  import { StoredExercise } from './stored-exercise.svelte.ts';

  const props: { exercise: Exercise; own: readonly string[] | undefined; task: Task } = $props();
  const { exercise, own, task } = untrack(() => ({ ...props }));
  const code = new StoredExercise(exerciseKey(pagePath(), task.workId), (language) =>
    lessonStarter(exercise, language),
  );
  const failureId = `${task.anchor}-failure`;
  const checker = new ExerciseChecker(exercise);
  /** A reader who scrolls more pixels than this during a check has moved on. */
  const SLIGHT_SCROLL = 40;
  let work: HTMLElement;

  const { language } = $derived(code);
  const isChecking = $derived(checker.status === 'checking');
  const checked = $derived(
    checker.checked?.program.language === language ? checker.checked : undefined,
  );
  const isCurrent = $derived(checker.status === 'idle' && checked?.program.source === code.source);
  const failure = $derived(checked?.verdict.passed === false ? checked.verdict : undefined);
  const passed = $derived(task.mark?.score ? (task.mark.answers as ExerciseAnswers) : undefined);
  const ending = $derived(isCurrent ? failure?.execution.ending : undefined);

  async function check(): Promise<void> {
    const program = { language, source: code.source };
    const { top } = work.getBoundingClientRect();
    const verdict = await checker.check(program);
    // A failure says nothing of code that was typed meanwhile, and the starter is not the reader's code.
    const isAboutOwnCode = program.source === code.source && !code.isStarter;
    if (verdict && (verdict.passed || isAboutOwnCode)) recordCheck(task, program, verdict.passed);
    await tick();
    if (!verdict || !isCurrent) return;
    if (Math.abs(work.getBoundingClientRect().top - top) <= SLIGHT_SCROLL) showResult();
  }

  /** Scrolls just far enough to show the verdict and the first lines of a failure. */
  function showResult(): void {
    const end = document.getElementById(failureId)?.querySelector('p, dt') ?? work.lastElementChild;
    end?.scrollIntoView({
      block: 'nearest',
      behavior: prefersReducedMotion.current ? 'instant' : 'smooth',
    });
  }

  function edit(source: string): void {
    code.source = source;
    recordEdit(task);
  }

  function goBack(): void {
    if (code.canGoBack) recordEdit(task);
    code.goBack();
  }

  function showFailure(): void {
    const section = document.getElementById(failureId)!;
    section.scrollIntoView();
    section.focus({ preventScroll: true });
  }

  function choose(chosen: ExerciseLanguage): void {
    if (checker.status !== 'idle') checker.clear();
    code.language = chosen;
  }

  // The code is the reader's own work, and stays.
  onReset(task, () => checker.clear());
  onDestroy(() => checker.stop());
  $effect(() => {
    task.draft = () => code.program && { kind: 'exercise', ...code.program };
    return () => (task.draft = undefined);
  });
</script>

<svelte:window onstorage={() => code.refresh()} onpageshow={() => code.refresh()} />

<ExerciseTask paragraphs={lessonTask(exercise, own, language)} />
<div class="work" bind:this={work}>
  <div class="editor">
    <!-- Each language has its own undo history. -->
    {#key language}
      <CodeEditor
        bind:source={() => code.source, edit}
        {language}
        label={t('exerciseWork.editor', { language })}
        errorLine={ending?.kind === 'finished' ? undefined : ending?.line}
        onrun={check}
      />
    {/key}
  </div>
  <pre translate="no">{code.source}</pre>
  <div class="row wraps" {@attach ignoreRepeatedPresses(() => `${isChecking} ${code.source}`)}>
    <Button
      class="strong"
      label={t(isChecking ? 'exerciseWork.stop' : 'exerciseWork.check')}
      onclick={() => (isChecking ? checker.stop() : check())}
    />
    <select
      class="control"
      autocomplete="off"
      aria-label={t('exerciseWork.language')}
      bind:value={() => language, choose}
    >
      {#each EXERCISE_LANGUAGES as each (each)}
        <option value={each}>{t(`exerciseWork.${each}`)}</option>
      {/each}
    </select>
    <div class="row restart">
      <Button
        label={t('exerciseWork.startAgain')}
        title={t('exerciseWork.startAgainTitle')}
        aria-disabled={code.isStarter}
        onclick={() => code.startAgain()}
      />
      <Button
        label={t('exerciseWork.back')}
        title={t('exerciseWork.backTitle')}
        aria-disabled={!code.canGoBack}
        onclick={goBack}
      />
    </div>
  </div>
  {#if code.isUnsaved}<p role="alert">{t('exerciseWork.notStored')}</p>{/if}
  <ExerciseStatus
    {checker}
    verdict={checked?.verdict}
    {isCurrent}
    hasPassed={Boolean(task.mark?.score)}
    keptIn={task.isScored &&
    passed &&
    (passed.language !== language || passed.source !== code.source)
      ? passed.language
      : undefined}
    onshow={showFailure}
  />
</div>
{#if checked && failure}
  {const Failure = $derived(checker.part!.ExerciseFailure)}
  {#key checked}<Failure id={failureId} program={checked.program} {failure} {isCurrent} />{/key}
{/if}

<style>
  .work {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.5rem;
  }
  .row > :global(.strong) {
    min-width: 6em;
  }
  .restart {
    margin-left: auto;
  }
  .restart > :global([aria-disabled='true']) {
    opacity: 0.4;
    cursor: default;
  }
  p {
    margin: 0;
    font-weight: 700;
  }
  pre {
    display: none;
    margin: 0;
    padding: 0.4rem 0.8rem;
    border: 1px solid var(--line-strong);
    border-radius: 0.6rem;
    font: 0.92rem / 1.45 var(--mono);
    white-space: pre-wrap;
  }
  @media (width < 36em) {
    select {
      margin-left: auto;
    }
  }
  /* The editor draws only the lines that are in view. */
  @media print {
    .work > :global(:not(pre)) {
      display: none;
    }
    pre {
      display: block;
    }
  }
</style>
