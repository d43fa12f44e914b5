<!-- Shows how a file is read, and lets the user say otherwise, before it takes the board's place. -->
<script lang="ts">
  import { InputError } from '../../core/input-error.ts';
  import type { EdgeDirection } from '../../importers/importer.ts';
  import { msg, t } from '../../locales/editor.ts';
  import { sentenceOf } from '../../locales/format.ts';
  import type { SolverConfig } from '../../solvers/config.ts';
  import type { World } from '../../worlds/world.ts';
  import Button from '../common/Button.svelte';
  import Modal from '../common/Modal.svelte';
  import RichText from '../common/RichText.svelte';
  import ReadBoardPicture from './reading/ReadBoardPicture.svelte';
  import { EDITABLE_KINDS, editorOf } from './definitions.ts';
  import GameLink from './puzzle/GameLink.svelte';
  import type { ImportPreview } from './import-preview.svelte.ts';
  import Waiting from '../common/Waiting.svelte';
  import ReadingChoices from './ReadingChoices.svelte';
  import { notesFor } from './suited-solvers.ts';

  const NODES_IN_PART = 20;

  type Props = {
    preview: ImportPreview;
    configs: readonly SolverConfig[];
    onopen: (board: World) => void;
    onclose: () => void;
  };
  const { preview, configs, onopen, onclose }: Props = $props();
  const { name, question, result, legend } = $derived(preview);
  const read = $derived(result instanceof InputError ? undefined : result);
  const board = $derived(read?.board);
  const notes = $derived(read ? notesFor(read, configs) : []);
  const editor = $derived(editorOf(preview.kind));
  const part = $derived(
    !question && board && editor?.isSlowToDraw?.(board)
      ? editor.excerpt!(board, { mostNodes: NODES_IN_PART })
      : undefined,
  );
  const summary = $derived(
    board
      ? editorOf(board.kind)!.describeFile(board, name)
      : msg(result ? 'openDialog.refused' : 'openDialog.undecided', { name }),
  );

  /** It waits for the board of the latest choices. */
  async function use(): Promise<void> {
    const chosen = preview;
    await chosen.updating;
    if (chosen.result && 'board' in chosen.result) onopen(chosen.result.board);
  }
</script>

{#snippet directionButton(label: string, direction?: EdgeDirection)}
  <Button
    {label}
    aria-pressed={preview.direction === direction}
    onclick={() => (preview.direction = direction)}
  />
{/snippet}

{#snippet refusal()}
  {#if result instanceof InputError}<p role="alert">
      {sentenceOf(result.text)}
      <GameLink error={result} />
    </p>{/if}
{/snippet}

<Modal title={t('openDialog.title')} {onclose} --modal-width="58rem">
  {#if question}
    {const caption = $derived(preview.hasOwnLegend && { title: [msg('openDialog.ownLegend')] })}
    <ReadingChoices {question} changed={board && { board, ...caption }} />
  {/if}
  <div class="halves">
    {#if !question}
      <div class="picture">
        {#if board}<ReadBoardPicture board={part ?? board} />{/if}
        {@render refusal()}
      </div>
    {/if}
    <div class="words column">
      <p aria-live="polite">
        <RichText text={[summary, part ? msg('openDialog.partDrawn') : []].flat()} />
      </p>
      {#if question}{@render refusal()}{/if}
      {#if notes.length > 0}
        <ul aria-label={t('openDialog.notes')}>
          {#each notes as note, i (i)}<li>{t(note)}</li>{/each}
        </ul>
      {/if}
      {#if editor?.Legend && legend.length > 0}
        <editor.Legend entries={legend} onassign={(symbol, role) => preview.assign(symbol, role)} />
      {/if}
    </div>
  </div>
  <div class="row wraps">
    <div class="joined" role="group" aria-label={t('openDialog.kinds')}>
      {#each EDITABLE_KINDS as world (world)}
        <Button
          label={t('openDialog.readAs', { world })}
          aria-pressed={preview.kind === world}
          onclick={() => preview.readAs(world)}
        />
      {/each}
    </div>
    {#if editor?.directionsIn && (question || board || preview.direction)}
      <div class="joined" role="group" aria-label={t('openDialog.directions')}>
        {#if preview.isMixed}{@render directionButton(t('openDialog.asWritten'))}{/if}
        {@render directionButton(t('openDialog.oneWay'), 'one-way')}
        {@render directionButton(t('openDialog.bothWays'), 'both-ways')}
      </div>
    {/if}
    {#if preview.updating}
      <Waiting><span class="muted" role="status">{t('fileOpener.reading')}</span></Waiting>
    {/if}
    <Button label={t('openDialog.use')} class="strong" disabled={!board} onclick={use} />
  </div>
</Modal>

<style>
  .picture {
    display: grid;
    flex: 3 1 18rem;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
    height: min(26rem, 52dvh, 80vw);
    padding: 0.6rem;
    border-radius: 0.6rem;
    background: var(--wash);
  }
  .words {
    flex: 2 1 17rem;
    gap: 0.6rem;
  }
  p,
  ul {
    margin: 0;
    line-height: 1.35;
    overflow-wrap: anywhere;
  }
  [role='alert'] {
    font-weight: 700;
  }
  ul {
    padding-left: 1.1em;
    color: var(--muted);
  }
  /* Room for the notes of a reading, so that the pictures stay where they are when one is chosen. */
  .words:only-child {
    min-height: 7rem;
  }
  .row {
    position: sticky;
    bottom: -1rem;
    margin-bottom: -1rem;
    padding-block: 0.5rem 1rem;
    border-top: 1px solid var(--line);
    background: var(--card);
  }
  .row > :global(.strong) {
    margin-left: auto;
  }
</style>
