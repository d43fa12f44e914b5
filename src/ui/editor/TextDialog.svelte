<script lang="ts">
  import { textOf } from '../../locales/format.ts';
  import { onDestroy, onMount, tick, untrack } from 'svelte';
  import { writeWorld } from '../../worlds/registry.ts';
  import Modal from '../common/Modal.svelte';
  import { Notices } from '../common/notices.svelte.ts';
  import RecentList from '../common/RecentList.svelte';
  import type { Drafts } from './drafts.ts';
  import GameLink from './GameLink.svelte';
  import { importing, withImporters } from './load-importers.ts';
  import type { Question } from './question.svelte.ts';
  import ReadingChoices from './ReadingChoices.svelte';
  import type { Refusal } from './refusals.ts';
  import type { Workbench } from './workbench.svelte.ts';

  const SAVE_AFTER_MS = 250;

  interface Props {
    bench: Workbench;
    drafts: Drafts;
    onclose: (news?: string) => void;
  }
  const { bench, drafts, onclose }: Props = $props();
  const notices = new Notices();
  const { text: written, diagonal, ...unmarked } = writeWorld(untrack(() => bench.board));
  let text = $state(untrack(() => drafts.begin(written, bench.board.kind)));
  let list: RecentList | undefined = $state();
  let form: HTMLFormElement | undefined = $state();
  let asked: { text: string; question: Question; fault?: Error } | undefined = $state.raw();
  /** A question is about one text, and goes when that changes. */
  const question = $derived(asked?.text === text ? asked.question : undefined);
  let refused: { text: string; error: Refusal } | undefined = $state.raw();
  let isClosed = false;
  /** Set while typed text waits to be saved. */
  let timer: ReturnType<typeof setTimeout> | undefined;

  function save(): void {
    if (timer === undefined) return;
    clearTimeout(timer);
    timer = undefined;
    drafts.save(typed);
    list?.refresh();
  }
  onMount(() => void importing.load());
  onDestroy(() => {
    isClosed = true;
    save();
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

  function finish(news: string): void {
    save();
    drafts.remove();
    isClosed = true;
    onclose(news);
  }

  function apply(event: SubmitEvent): void {
    event.preventDefault();
    if (text === written) return finish('');
    const submitted = text;
    withImporters(({ readTypedBoard }) => {
      // The user may have moved on while the importers loaded.
      if (isClosed || text !== submitted) return;
      // Endpoints that the text could not mark stay where they are, until the user marks some.
      const hasMarks = !/^\s*type\s/.test(text) && /[SGABP]/.test(text);
      const outcome = readTypedBoard(text, {
        kind: bench.board.kind as 'maze' | 'graph',
        mazeSettings: { diagonal, ...(!hasMarks && unmarked) },
        chosen: question?.reading,
      });
      if ('board' in outcome) {
        bench.replace(outcome.board, 'made');
        return finish(textOf(outcome.notes));
      }
      asked = { ...outcome, text };
      notices.clear();
      void tick().then(() => form?.querySelector('input')?.focus());
    }).catch((error) => {
      notices.refuse(error);
      refused = { text: submitted, error };
    });
  }
</script>

<svelte:window onpagehide={save} />

<Modal title="Edit as text" {notices} onclose={() => onclose()} --modal-width="48rem">
  <form bind:this={form} onsubmit={apply}>
    <label class="field">
      <span>
        {#if bench.board.kind === 'maze'}
          Maze: <b>#</b> is a wall, <b>.</b> is floor, <b>2</b> to <b>9</b> are costs, <b>S</b> is
          the start and <b>G</b> a goal. Thin walls are drawn with <b>+---+</b> and <b>|</b>.
        {:else}
          Graph: <b>A - B 5</b> is an edge both ways that costs 5, and <b>A -> B</b> is one way. Add
          <b>start A</b>, and <b>goal B</b> or <b>no goal</b>. A node may have
          <b>A estimate=7 at=10,20</b>.
        {/if}
      </span>
      <textarea
        class="control"
        rows={question ? 5 : 18}
        spellcheck="false"
        autocapitalize="off"
        value={text}
        oninput={(event) => type(event.currentTarget.value)}></textarea>
    </label>
    {#if unmarked.start}<p>
        The text cannot mark this board's start, {unmarked.start}, and goal, {unmarked.goal}. They
        stay unless you mark others.
      </p>{/if}
    {#if question}<div class="question">
        {#if asked?.fault}<p role="alert">As a {bench.board.kind}: {asked.fault.message}</p>{/if}
        <ReadingChoices {question} />
      </div>
    {/if}
    <button class="control strong" disabled={question && !question.reading}>Apply</button>
    {#if text !== written}<button type="button" class="control" onclick={discard}>
        Discard changes
      </button>
      <span class="note">These changes are not applied yet.</span>{/if}
    {#if refused?.text === text}<GameLink refusal={refused.error} />{/if}
  </form>
  <RecentList
    bind:this={list}
    work={drafts.recent}
    label="Text that you have not applied"
    hasHeading
    hidesOpen
    onopen={openDraft}
  />
</Modal>

<style>
  button {
    margin-top: 0.6rem;
  }
  [role='alert'] {
    margin: 0;
  }
  .question {
    display: grid;
    gap: 0.6rem;
    margin-top: 0.6rem;
  }
  .note {
    display: inline-block;
    margin-left: 0.4rem;
    color: var(--muted);
  }
</style>
