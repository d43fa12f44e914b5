<!-- Shows how a file is read, and lets the user say otherwise, before it takes the board's place. -->
<script lang="ts">
  import { InputError } from '../../core/input-error.ts';
  import { capitalised, counted, numeral } from '../../core/words.ts';
  import { BLANK, ROLES, type Role } from '../../importers/mazes/sheet.ts';
  import { describeSymbol } from '../../importers/mazes/symbols.ts';
  import { type World, EDITABLE_KINDS } from '../../worlds/world.ts';
  import { bfsSolver } from '../../solvers/bfs.ts';
  import { settle } from '../../solvers/options.ts';
  import { WATER } from '../../worlds/cells.ts';
  import Modal from '../common/Modal.svelte';
  import { Notices } from '../common/notices.svelte.ts';
  import { provideGraphEditor } from '../graphs/editor.ts';
  import GraphBoard from '../graphs/GraphBoard.svelte';
  import { READY, type Lane } from '../timeline/lane.ts';
  import { Cast } from '../timeline/recording.ts';
  import MazeThumbnail from './MazeThumbnail.svelte';
  import type { Opening } from './opening.svelte.ts';

  const {
    opening,
    onopen,
    onclose,
  }: { opening: Opening; onopen: (board: World) => void; onclose: () => void } = $props();
  const { result, legend } = $derived(opening);
  const read = $derived(result instanceof InputError ? undefined : result);
  provideGraphEditor(undefined);

  const unsearched = (board: World): Lane =>
    new Cast({ board, entrants: [{ solver: bfsSolver, options: settle({}) }] }).standIns()[0];
  const ignore = (): void => {};
</script>

<Modal title="Open" notices={new Notices()} {onclose} --modal-width="58rem">
  <div class="halves">
    <div class="picture">
      {#if read?.board.kind === 'maze'}
        <MazeThumbnail grid={read.board} />
      {:else if read}
        <GraphBoard
          lane={unsearched(read.board)}
          step={READY}
          improved={new Set()}
          showsLook={false}
          pointed={undefined}
          onpoint={ignore}
          onchoose={ignore}
        />
      {:else}
        <p role="alert">{capitalised((result as InputError).message)}</p>
      {/if}
    </div>
    <div class="words">
      <p>
        <b>{opening.name}</b>
        {#if read?.board.kind === 'maze'}
          is {read.board.width} cells wide and {read.board.height} high.
        {:else if read}
          has {counted(read.board.size, 'node')} and {counted(read.board.links.length, 'edge')}.
        {:else}
          cannot be opened as it stands. Your board stays as it is.
        {/if}
      </p>
      {#if read?.notes.length}
        <ul aria-label="What was assumed">
          {#each read.notes as note, i (i)}<li>{note}</li>{/each}
        </ul>
      {/if}
      {#if legend.length > 0}
        <div class="legend" role="group" aria-label="Legend">
          {#each legend as { symbol, count, meaning } (symbol)}
            <label>
              <code title="{numeral(count)} of these">
                {symbol === BLANK ? 'blank' : describeSymbol(symbol).replace(/^"|"$/g, '')}
              </code>
              <select
                class={['control', { unknown: meaning === undefined }]}
                value={typeof meaning === 'string' ? meaning : ''}
                onchange={(event) => opening.choose(symbol, event.currentTarget.value as Role)}
              >
                {#if typeof meaning !== 'string'}
                  <option value="" disabled>
                    {meaning === undefined
                      ? 'unknown'
                      : meaning === WATER
                        ? 'water'
                        : `costs ${meaning}`}
                  </option>
                {/if}
                {#each ROLES as role (role)}<option>{role}</option>{/each}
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
        <button
          type="button"
          class="control"
          aria-pressed={opening.kind === kind}
          onclick={() => (opening.kind = kind)}
        >
          As a {kind}
        </button>
      {/each}
    </div>
    <button
      type="button"
      class="control strong"
      disabled={!read}
      onclick={() => onopen(read!.board)}
    >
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
    --board-height: 100%;
    --board-max-height: 100%;
    --board-ratio: auto;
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
  .row {
    flex-wrap: wrap;
    justify-content: space-between;
  }
</style>
