<!-- Starting a game, and keeping one in a file. -->
<script lang="ts">
  import { InputError } from '../../../core/input-error.ts';
  import { t } from '../../../locales/games.ts';
  import { msg } from '../../../locales/storage.ts';
  import { readMouseRecord, writeMouseRecord } from '../../../storage/mouse-record.ts';
  import { writeMatrix } from '../../../worlds/maze/write-maze.ts';
  import { LARGEST_SIDE, LONGEST_SECONDS, type MouseGame } from '../../../games/mouse.ts';
  import Button from '../../common/Button.svelte';
  import { download } from '../../common/download.ts';
  import NumberField from '../../common/NumberField.svelte';
  import OpenFile from '../../common/OpenFile.svelte';
  import SelectField from '../../common/SelectField.svelte';
  import type { MouseSession } from './mouse-session.svelte.ts';

  const SIDES = Array.from({ length: (LARGEST_SIDE - 3) / 2 }, (_, i) => 5 + 2 * i);
  /** Far more than the record of the largest maze. */
  const MOST_RECORD_BYTES = 1_000_000;

  const { session }: { session: MouseSession } = $props();
  const { game, notices } = $derived(session);
  let isByPointer = false;

  function save(name: string, write: (game: MouseGame) => string): void {
    session.pause();
    download(name, write(game));
  }

  function refuseLarge({ size }: File): void {
    if (size > MOST_RECORD_BYTES)
      throw new InputError(msg('stored.foreign', { noun: 'mouseGame' }));
  }

  const matrixOf = ({ maze, mouse }: MouseGame): string => writeMatrix(maze, mouse);
</script>

<div class="row">
  <Button label={t('mouseGame.newMaze')} class="strong" onclick={() => session.newMaze()} />
  <Button label={t('game.restart')} onclick={() => session.restart()} />
  <Button label={t('game.recent')} onclick={() => (session.showsRecent = true)} />
</div>
<div class="row">
  <SelectField
    label={t('game.size')}
    choices={SIDES}
    nameOf={(size) => t('game.squareSize', { size })}
    value={session.side}
    onpointerdown={() => (isByPointer = true)}
    onkeydown={() => (isByPointer = false)}
    onchange={({ currentTarget: select }) => {
      // After a click, the arrow keys should steer again. A keyboard user still needs them here.
      if (isByPointer) select.blur();
      session.setSide(Number(select.value));
    }}
  />
  <NumberField
    label={t('mouseGame.seconds')}
    value={session.seconds}
    min={1}
    max={LONGEST_SECONDS}
    {notices}
    onchange={(value) => session.setSeconds(value)}
  />
</div>
<!-- Here, since a floating notice would cover a phone's header. -->
<p aria-live="polite" class="muted">
  {session.waiting && t(`mouseGame.${session.waiting}AppliesLater`)}
</p>
<div class="row files">
  <Button
    label={t('mouseGame.saveRecord')}
    onclick={() => save('mouse.mazewalk.json', writeMouseRecord)}
  />
  <OpenFile
    label={t('mouseGame.loadRecord')}
    {notices}
    check={refuseLarge}
    onfile={(bytes) => session.begin(readMouseRecord(new TextDecoder().decode(bytes)))}
  />
  <Button label={t('mouseGame.exportMatrix')} onclick={() => save('mouse-matrix.txt', matrixOf)} />
</div>

<style>
  p {
    margin: 0;
  }
  p:empty {
    position: absolute;
  }
  .files {
    font-size: 0.92em;
  }
</style>
