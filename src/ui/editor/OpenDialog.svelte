<!-- Shows how a file is read, and lets the user say otherwise, before it takes the board's place. -->
<script lang="ts">
  import { textOf } from '../../locales/format.ts';
  import { InputError } from '../../core/input-error.ts';
  import { capitalised, counted, numeral } from '../../core/words.ts';
  import { WATER } from '../../worlds/maze/cells.ts';
  import { type World, EDITABLE_KINDS } from '../../worlds/world.ts';
  import Modal from '../common/Modal.svelte';
  import { Notices } from '../common/notices.svelte.ts';
  import BoardPicture from './BoardPicture.svelte';
  import { excerptsOf } from './excerpts.ts';
  import GameLink from './GameLink.svelte';
  import type { Opening } from './opening.svelte.ts';
  import ReadingChoices from './ReadingChoices.svelte';

  /** A graph with more nodes and edges than this is slow to lay out, so only a part is drawn. */
  const LARGEST_DRAWN = 500;
  const NODES_IN_PART = 20;
  const DIRECTIONS = [
    { label: 'As written', direction: undefined },
    { label: 'One way', direction: 'one-way' },
    { label: 'Both ways', direction: 'both-ways' },
  ] as const;

  const {
    opening,
    onopen,
    onclose,
  }: { opening: Opening; onopen: (board: World) => void; onclose: () => void } = $props();
  const { question, result, legend } = $derived(opening);
  const read = $derived(result instanceof InputError ? undefined : result);
  const board = $derived(read?.board);
  const part = $derived(
    !question && board?.kind === 'graph' && board.size + board.links.length > LARGEST_DRAWN
      ? excerptsOf([board], NODES_IN_PART)[0]
      : undefined,
  );

  function nameOf(meaning: string | number | undefined): string {
    if (typeof meaning !== 'number') return meaning ?? 'unknown';
    return meaning === WATER ? 'water' : `costs ${meaning}`;
  }
</script>

{#snippet choice(label: string, isPressed: boolean, onclick: () => void)}
  <button type="button" class="control" aria-pressed={isPressed} {onclick}>{label}</button>
{/snippet}

{#snippet refusal()}
  {#if result instanceof InputError}<p role="alert">
      {capitalised(result.message)}
      <GameLink refusal={result} />
    </p>{/if}
{/snippet}

<Modal title="Open" notices={new Notices()} {onclose} --modal-width="58rem">
  {#if question}
    {const caption = $derived(opening.hasOwnLegend && { title: ['Maze with your legend'] })}
    <ReadingChoices {question} changed={board && { board, ...caption }} />
  {/if}
  <div class="halves">
    {#if !question}
      <div class="picture">
        {#if board}<BoardPicture board={part ?? board} />{/if}
        {@render refusal()}
      </div>
    {/if}
    <div class="words">
      <p aria-live="polite">
        <b>{opening.name}</b>
        {#if board?.kind === 'maze'}
          is {board.width} cells wide and {board.height} high.
        {:else if board}
          has {counted(board.size, 'node')} and {counted(board.links.length, 'edge')}.
          {#if part}Only a part is drawn.{/if}
        {:else if result}
          cannot be opened here as it stands. Your board stays as it is.
        {:else}
          can be used once you have chosen.
        {/if}
      </p>
      {#if question}{@render refusal()}{/if}
      {#if read?.notes.length}
        <ul aria-label="What was assumed">
          {#each read.notes as note, i (i)}<li>{textOf(note)}</li>{/each}
        </ul>
      {/if}
      {#if legend.length > 0}
        <div class="legend" role="group" aria-label="Legend">
          {#each legend as { symbol, label, count, meaning } (symbol)}
            <label>
              <code title="{numeral(count)} of these">{label}</code>
              <select
                class={['control', { unknown: meaning === undefined }]}
                bind:value={() => meaning ?? '', (role) => role && opening.assign(symbol, role)}
              >
                {#if !opening.meanings.some((each) => each === meaning)}
                  <option value={meaning ?? ''} disabled>{nameOf(meaning)}</option>
                {/if}
                {#each opening.meanings as each (each)}
                  <option value={each}>{nameOf(each)}</option>
                {/each}
              </select>
            </label>
          {/each}
        </div>
      {/if}
    </div>
  </div>
  <div class="row">
    <div class="joined" role="group" aria-label="Read it as">
      {#each EDITABLE_KINDS as kind (kind)}
        {@render choice(`As a ${kind}`, opening.kind === kind, () => opening.readAs(kind))}
      {/each}
    </div>
    {#if opening.kind === 'graph' && (question || board || opening.direction)}
      <div class="joined" role="group" aria-label="Direction of the edges">
        {#each DIRECTIONS as { label, direction } (label)}
          {#if direction || opening.isMixed}
            {@render choice(
              label,
              opening.direction === direction,
              () => (opening.direction = direction),
            )}
          {/if}
        {/each}
      </div>
    {/if}
    <button type="button" class="control strong" disabled={!board} onclick={() => onopen(board!)}>
      Use this board
    </button>
  </div>
</Modal>

<style>
  .halves {
    display: flex;
    flex-wrap: wrap;
    gap: 1rem 1.5rem;
  }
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
    display: grid;
    flex: 2 1 17rem;
    align-content: start;
    gap: 0.6rem;
    min-width: 0;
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
  .legend {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(9.5rem, 1fr));
    gap: 0.35rem 0.6rem;
  }
  label {
    display: grid;
    grid-template-columns: 3.4rem minmax(0, 1fr);
    gap: 0.3rem;
    align-items: center;
  }
  code {
    font-family: var(--mono);
    font-weight: 700;
    text-align: center;
    overflow-wrap: anywhere;
  }
  select {
    padding-inline: 0.4em 0;
  }
  .unknown {
    border: 2px solid var(--ink);
  }
  /* Room for the notes of a reading, so that the pictures stay where they are when one is chosen. */
  .words:only-child {
    min-height: 7rem;
  }
  .row {
    position: sticky;
    bottom: -1rem;
    flex-wrap: wrap;
    margin-bottom: -1rem;
    padding-block: 0.5rem 1rem;
    border-top: 1px solid var(--line);
    background: var(--card);
  }
  .strong {
    margin-left: auto;
  }
</style>
