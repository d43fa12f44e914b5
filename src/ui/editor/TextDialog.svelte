<script lang="ts">
  import { onDestroy, onMount, tick, untrack } from 'svelte';
  import type { InputError } from '../../core/input-error.ts';
  import { t } from '../../locales/editor.ts';
  import type { Text } from '../../locales/message.ts';
  import { writeWorld } from '../../worlds/registry.ts';
  import Modal from '../common/Modal.svelte';
  import { Notices } from '../common/notices.svelte.ts';
  import RecentList from '../common/RecentList.svelte';
  import RichText from '../common/RichText.svelte';
  import { editorOf } from './definitions.ts';
  import type { TextDraftStore } from './text-draft-store.ts';
  import GameLink from './puzzle/GameLink.svelte';
  import type { Question } from './question.svelte.ts';
  import { readTyped } from './reading/read-typed.ts';
  import { Reader, readerCode } from './reading/reader.ts';
  import Waiting from '../common/Waiting.svelte';
  import ReadingChoices from './ReadingChoices.svelte';
  import type { ImportError } from './puzzle/refuse-puzzle.ts';
  import type { Playground } from './playground.svelte.ts';
  import { notesFor } from './suited-solvers.ts';

  const SAVE_AFTER_MS = 250;

  interface Props {
    playground: Playground;
    drafts: TextDraftStore;
    onclose: (notice?: Text) => void;
  }
  const { playground, drafts, onclose }: Props = $props();
  const notices = new Notices();
  const { text: written, diagonal, ...unmarked } = writeWorld(untrack(() => playground.board));
  const { kind } = $derived(playground.board);
  const format = editorOf(untrack(() => kind))!.text;
  let text = $state(untrack(() => drafts.begin(written, kind)));
  let list: RecentList | undefined = $state();
  let form: HTMLFormElement | undefined = $state();
  let pending: { text: string; question: Question; fault?: InputError } | undefined = $state.raw();
  /** A question is about one text, and goes when that changes. */
  const question = $derived(pending?.text === text ? pending.question : undefined);
  let refused: { text: string; error: ImportError } | undefined = $state.raw();
  /** Set while the text is being read. */
  let isReading = $state(false);
  let reader: Reader | undefined;
  /** Set while typed text waits to be saved. */
  let timer: ReturnType<typeof setTimeout> | undefined;

  function save(): void {
    if (timer === undefined) return;
    clearTimeout(timer);
    timer = undefined;
    drafts.save(typed);
    list?.refresh();
  }
  onMount(() => void readerCode.load());
  onDestroy(save);
  // Closing the dialog stops the reading, and so does a change to the text or to the answer.
  $effect(() => {
    void [text, question?.reading];
    return stopReading;
  });

  // Svelte gives teardown code the old value of `text`, so the typed text is also held plainly.
  let typed = '';
  function type(value: string): void {
    text = typed = value;
    clearTimeout(timer);
    timer = setTimeout(save, SAVE_AFTER_MS);
  }

  function discard(): void {
    save();
    drafts.discard();
    text = written;
    list?.refresh();
  }

  function openDraft(id: string): void {
    save();
    notices.attempt(() => (text = drafts.recent.open(id).text));
    list?.refresh();
  }

  function finish(notice?: Text): void {
    save();
    drafts.remove();
    onclose(notice);
  }

  function stopReading(): void {
    reader?.close();
    isReading = false;
  }

  async function apply(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (text === written) return finish();
    stopReading();
    reader = new Reader();
    isReading = true;
    try {
      // Endpoints that the text could not mark stay where they are, until the user marks some.
      const hasMarks = format.marksEnds?.(text);
      const outcome = await readTyped(reader, text, {
        kind,
        settings: { diagonal, ...(!hasMarks && unmarked) },
        chosen: question?.reading,
      });
      if ('board' in outcome) {
        playground.replace(outcome.board, 'made');
        const notes = notesFor(outcome, playground.playback.scenario.configs);
        return finish(notes.length > 0 ? notes : undefined);
      }
      pending = { ...outcome, text };
      notices.clear();
      void tick().then(() => form?.querySelector('input')?.focus());
    } catch (error) {
      notices.refuse(error);
      refused = { text, error: error as ImportError };
    } finally {
      stopReading();
    }
  }
</script>

<svelte:window onpagehide={save} />

<Modal title={t('textDialog.title')} {notices} onclose={() => onclose()} --modal-width="48rem">
  <form bind:this={form} onsubmit={apply}>
    <label class="field">
      <span><RichText text={format.help} /></span>
      <textarea
        class="control"
        rows={question ? 5 : 18}
        spellcheck="false"
        autocapitalize="off"
        value={text}
        oninput={(event) => type(event.currentTarget.value)}></textarea>
    </label>
    {#if unmarked.start}<p>
        {t('textDialog.unmarkedEnds', { start: unmarked.start, goal: String(unmarked.goal) })}
      </p>{/if}
    {#if question}<div class="question">
        {#if pending?.fault}<p role="alert">
            {t('textDialog.errorAs', { world: kind, error: pending.fault.text })}
          </p>{/if}
        <ReadingChoices {question} />
      </div>
    {/if}
    <button class="control strong" disabled={question && !question.reading}>
      {t('textDialog.apply')}
    </button>
    {#if text !== written}<button type="button" class="control" onclick={discard}>
        {t('textDialog.discard')}
      </button>
      <span class="note muted">{t('textDialog.notApplied')}</span>{/if}
    {#if isReading}
      <Waiting><span class="note" role="status">{t('fileOpener.reading')}</span></Waiting>
    {/if}
    {#if refused?.text === text}<GameLink error={refused.error} />{/if}
  </form>
  <RecentList
    bind:this={list}
    work={drafts.recent}
    label={t('textDialog.drafts')}
    hasHeading
    hidesOpen
    onopen={openDraft}
  />
</Modal>

<style>
  form > p {
    margin-block: 1em;
  }
  button {
    margin-top: 0.6rem;
  }
  .question {
    display: grid;
    gap: 0.6rem;
    margin-top: 0.6rem;
  }
  .note {
    display: inline-block;
    margin-left: 0.4rem;
  }
</style>
