<!-- Starting a game, and keeping one in a file. -->
<script lang="ts">
  import { readMouseRecord, writeMouseRecord } from '../../../formats/mouse-record.ts';
  import { writeMatrix } from '../../../formats/write-maze.ts';
  import { LARGEST_SIDE, LONGEST_SECONDS, startGame, statusOf } from '../../../games/mouse.ts';
  import { download } from '../../common/download.ts';
  import type { Notices } from '../../common/notices.svelte.ts';
  import NumberField from '../../common/NumberField.svelte';
  import OpenFile from '../../common/OpenFile.svelte';
  import { freshSeed } from '../../common/seed.ts';
  import { mouseMaze, type Session } from './session.svelte.ts';

  const SIDES = Array.from({ length: (LARGEST_SIDE - 3) / 2 }, (_, i) => 5 + 2 * i);

  const { session, notices }: { session: Session; notices: Notices } = $props();
  const maze = $derived(session.game.maze);
  // Derived in two stages, so that a setting made for the next game outlasts this one's moves.
  const gameSide = $derived(maze.width);
  const gameSeconds = $derived(session.game.limitMs / 1000);
  let side = $derived(gameSide);
  let seconds = $derived(gameSeconds);

  let isByPointer = false;

  /** A game under way is not thrown out by a setting. */
  function settingChanged(needsNewMaze: boolean): void {
    if (statusOf(session.game) === 'playing') notices.say('This setting applies to the next game.');
    else if (needsNewMaze) newMaze();
    else restart();
  }
  const newMaze = (): void => session.begin(startGame(mouseMaze(side, freshSeed()), seconds));
  const restart = (): void => session.restart(seconds);

  function save(name: string, write: () => string): void {
    session.pause();
    download(name, write());
  }
</script>

<div class="row">
  <button type="button" class="control strong" onclick={newMaze}>New maze</button>
  <button type="button" class="control" onclick={restart}>Restart</button>
</div>
<div class="row">
  <label class="field">
    Size
    <select
      class="control"
      autocomplete="off"
      value={side}
      onpointerdown={() => (isByPointer = true)}
      onkeydown={() => (isByPointer = false)}
      onchange={({ currentTarget: select }) => {
        side = Number(select.value);
        // Chosen by pointer, it should leave the arrows to the mouse. By keyboard they are still needed here.
        if (isByPointer) select.blur();
        settingChanged(true);
      }}
    >
      {#each SIDES as each (each)}<option value={each}>{each} × {each}</option>{/each}
    </select>
  </label>
  <NumberField
    label="Seconds"
    value={seconds}
    min={1}
    max={LONGEST_SECONDS}
    {notices}
    onchange={(value) => {
      seconds = value;
      settingChanged(false);
    }}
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
