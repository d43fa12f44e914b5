<script lang="ts" module>
  import { onDemand } from '../../common/on-demand.svelte.ts';

  const newGame = onDemand('games/fifteen/NewGame.svelte', () => import('./NewGame.svelte'));
</script>

<script lang="ts">
  import { onMount, tick } from 'svelte';
  import { counted, numeral } from '../../../core/words.ts';
  import { holdsGame } from '../../../storage/game-link.ts';
  import { tileGoing } from '../../../games/fifteen/rules.ts';
  import { describe, wayOf } from '../../../games/fifteen/solution.ts';
  import { astarSolver } from '../../../solvers/astar.ts';
  import { bfsSolver } from '../../../solvers/bfs.ts';
  import { idaStarSolver } from '../../../solvers/ida-star.ts';
  import { isSolved } from '../../../worlds/puzzle/tiles.ts';
  import { ARROWS } from '../../boards/pointing.ts';
  import { withFile } from '../../common/files.ts';
  import Notice from '../../common/Notice.svelte';
  import { Notices } from '../../common/notices.svelte.ts';
  import { provideLook } from '../../puzzles/look.ts';
  import PlaybackView from '../PlaybackView.svelte';
  import GameLayout from '../GameLayout.svelte';
  import { isUndo } from '../gestures.ts';
  import { onDialog } from '../on-dialog.ts';
  import RecentDialog from '../RecentDialog.svelte';
  import Scoreboard from '../Scoreboard.svelte';
  import About from './About.svelte';
  import PlayableTray from './PlayableTray.svelte';
  import LookControls from './LookControls.svelte';
  import { FifteenSession } from './fifteen-session.svelte.ts';
  import { lookIn, StoredLook } from './stored-look.svelte.ts';

  const SEARCHES = [bfsSolver, astarSolver, idaStarSolver];

  const { isAlone = false }: { isAlone?: boolean } = $props();
  const notices = new Notices();
  const session = new FifteenSession(notices);
  const storedLook = new StoredLook(notices);
  const { hint } = $derived(session);
  const { tiles, slides, elapsedMs, assisted } = $derived(session.game);
  const isWon = $derived(isSolved(tiles));
  const records = $derived.by(() => {
    const best = session.scores.all[session.scoreKey];
    if (!best) return [];
    const fewest = `fewest moves: ${numeral(best.moves)}`;
    return best.ms === undefined ? [fewest] : [fewest, `best time: ${clock(best.ms)}`];
  });
  let dialog: 'new' | 'about' | 'games' | 'pictures' | undefined = $state();
  const NewGame = $derived(dialog === 'new' ? newGame.current?.default : undefined);
  let root: HTMLElement;
  provideLook(() => storedLook.look);

  onMount(() => {
    session.resume(isAlone);
    storedLook.resume();
    return () => session.leave();
  });
  onMount(() => onDialog(() => session.pause()));

  function clock(ms: number): string {
    const seconds = Math.floor(ms / 1000);
    return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  }

  /** Inside a lesson, the game takes only what happens within it. */
  const isOurs = ({ target }: Event): boolean =>
    !dialog && (isAlone || root.contains(target as Element));

  function onkeydown(event: KeyboardEvent): void {
    if (!isOurs(event) || session.playback || event.defaultPrevented) return;
    const isPlain = !(event.ctrlKey || event.metaKey || event.altKey);
    const way = ARROWS[event.key];
    if (isUndo(event)) session.undo();
    else if (isPlain && way && !isWon) session.slide(tileGoing(tiles, way));
    else if (isPlain && event.shiftKey && (event.code === 'KeyW' || event.key === 'W')) {
      if (!session.worker.progress) session.solve();
    } else return;
    event.preventDefault();
  }

  function takeFile(event: Event, data: DataTransfer | null): void {
    if (!isOurs(event) || !data?.types.includes('Files')) return;
    event.preventDefault();
    const [file] = data.files;
    if (file) void withFile(file, notices, () => storedLook.choosePicture(file));
  }

  async function back(leave: () => void): Promise<void> {
    leave();
    await tick();
    root.querySelector<HTMLElement>('[role=application]')!.focus({ preventScroll: true });
  }
</script>

<svelte:window
  {onkeydown}
  onhashchange={() => isAlone && holdsGame(location.hash) && session.resume(true)}
  onpagehide={() => session.leave()}
  ondragover={(event) => takeFile(event, event.dataTransfer)}
  ondrop={(event) => takeFile(event, event.dataTransfer)}
  onpaste={(event) => takeFile(event, event.clipboardData)}
/>
<svelte:document onvisibilitychange={() => session.pause()} />

{#snippet button(name: string, onclick: () => void, disabled = false)}
  <button type="button" class="control" {onclick} {disabled}>{name}</button>
{/snippet}

<div class="place" bind:this={root}>
  {#if session.playback}
    <PlaybackView
      playback={session.playback}
      onback={() => back(() => (session.playback = undefined))}
    >
      {#if session.playback.isSearch}
        <div class="joined" role="group" aria-label="Search">
          {#each SEARCHES as solver (solver.id)}
            <button
              type="button"
              class="control"
              aria-pressed={session.playback.lanes[0].solver === solver}
              onclick={() => session.watch(solver)}
            >
              {solver.shortTitle}
            </button>
          {/each}
        </div>
      {:else}
        {@render button('Keep these moves', () => back(() => session.carryOn()))}
      {/if}
    </PlaybackView>
  {:else}
    <GameLayout title="The fifteen puzzle" {isAlone}>
      {#snippet score()}
        <Scoreboard
          figures={[
            [numeral(slides.length), slides.length === 1 ? 'move' : 'moves'],
            [clock(elapsedMs), ''],
          ]}
          {records}
          {assisted}
          ending={isWon ? 'won' : undefined}
          worker={session.worker}
          onagain={() => session.reshuffle()}
        >
          {#if isWon}
            <b>You solved it</b> in {counted(slides.length, 'move')}, with a time of {clock(
              elapsedMs,
            )}{assisted ? ' and some help.' : '!'}
          {:else if hint}
            <b>Slide {hint.slides[0]} {wayOf(tiles, hint.slides[0])}.</b>
            {describe(hint)}
          {:else if slides.length === 0}
            Slide the tiles into order. Click one beside the gap, swipe, or use the arrow keys.
          {:else if session.stopwatch.isRunning}
            You slid tile {slides.at(-1)}. Tiles in place: {tiles.filter(
              (tile, square) => tile === square + 1,
            ).length}.
          {:else}
            <b>Paused.</b> The clock goes on at your next move.
          {/if}
        </Scoreboard>
      {/snippet}
      {#snippet field()}<PlayableTray {session} />{/snippet}

      <div class="row">
        {@render button('Undo', () => session.undo(), isWon)}
        {@render button('Hint', () => session.askForHint(), isWon)}
        {@render button('Solve', () => session.solve(), isWon)}
        {@render button('Watch a search', () => session.watch(astarSolver), isWon)}
      </div>
      <div class="row">
        {@render button('New game', () => (dialog = 'new'))}
        {@render button('Reshuffle', () => session.reshuffle())}
        {@render button('Recent games', () => (dialog = 'games'))}
      </div>
      <div class="row">
        {@render button('Copy link', () => session.stored.copyLink())}
        {@render button('About', () => (dialog = 'about'))}
      </div>
      <LookControls {storedLook} {notices}>
        {@render button('Recent pictures', () => (dialog = 'pictures'))}
      </LookControls>
    </GameLayout>
  {/if}
  <NewGame {session} onclose={() => (dialog = undefined)} />
  {#if dialog === 'about'}<About onclose={() => (dialog = undefined)} />{/if}
  {#if dialog === 'games'}
    <RecentDialog
      work={session.stored}
      onopen={(id) => session.openRecent(id)}
      onclose={() => (dialog = undefined)}
    />
  {:else if dialog === 'pictures'}
    <RecentDialog
      title="Recent pictures"
      note="The last few pictures that you choose are kept here, in this browser."
      work={storedLook}
      onopen={(id) => storedLook.open(id)}
      onclose={() => (dialog = undefined)}
    >
      {#snippet picture({ text })}<img
          src={lookIn(text)?.picture}
          alt=""
          width="56"
          height="56"
        />{/snippet}
    </RecentDialog>
  {/if}
  <Notice {notices} />
</div>

<style>
  .place {
    font-size: 1rem;
    line-height: 1.35;
  }
</style>
