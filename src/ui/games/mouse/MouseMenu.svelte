<!-- Starting a game, and keeping one in a file. -->
<script lang="ts">
  import { readMouseRecord, writeMouseRecord } from '../../../storage/mouse-record.ts';
  import { writeMatrix } from '../../../storage/write-maze.ts';
  import { LARGEST_SIDE, LONGEST_SECONDS } from '../../../games/mouse.ts';
  import { download } from '../../common/download.ts';
  import type { Notices } from '../../common/notices.svelte.ts';
  import NumberField from '../../common/NumberField.svelte';
  import OpenFile from '../../common/OpenFile.svelte';
  import type { MouseSession } from './mouse-session.svelte.ts';

  const SIDES = Array.from({ length: (LARGEST_SIDE - 3) / 2 }, (_, i) => 5 + 2 * i);

  interface Props {
    session: MouseSession;
    notices: Notices;
    onrecent: () => void;
  }
  const { session, notices, onrecent }: Props = $props();
  const maze = $derived(session.game.maze);
  let isByPointer = false;

  function save(name: string, write: () => string): void {
    session.pause();
    download(name, write());
  }
</script>

<div class="row">
  <button type="button" class="control strong" onclick={() => session.newMaze()}>New maze</button>
  <button type="button" class="control" onclick={() => session.restart()}>Restart</button>
  <button type="button" class="control" onclick={onrecent}>Recent games</button>
</div>
<div class="row">
  <label class="field">
    Size
    <select
      class="control"
      autocomplete="off"
      value={session.side}
      onpointerdown={() => (isByPointer = true)}
      onkeydown={() => (isByPointer = false)}
      onchange={({ currentTarget: select }) => {
        // Chosen by pointer, it should leave the arrows to the mouse. By keyboard they are still needed here.
        if (isByPointer) select.blur();
        session.setSide(Number(select.value));
      }}
    >
      {#each SIDES as each (each)}<option value={each}>{each} × {each}</option>{/each}
    </select>
  </label>
  <NumberField
    label="Seconds"
    value={session.seconds}
    min={1}
    max={LONGEST_SECONDS}
    {notices}
    onchange={(value) => session.setSeconds(value)}
  />
</div>
<div class="row files">
  <button
    type="button"
    class="control"
    onclick={() => save('mouse.mazewalk.json', () => writeMouseRecord(session.game))}
  >
    Save record
  </button>
  <OpenFile
    label="Load record"
    {notices}
    onfile={(bytes) => session.begin(readMouseRecord(new TextDecoder().decode(bytes)))}
  />
  <button
    type="button"
    class="control"
    onclick={() => save('mouse-matrix.txt', () => writeMatrix(maze, session.game.mouse))}
  >
    Export matrix
  </button>
</div>

<style>
  .row > :global(button) {
    flex: 1 1 auto;
    padding-inline: 0.4em;
  }
  .files {
    font-size: 0.92em;
  }
</style>
