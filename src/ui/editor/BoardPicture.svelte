<!-- A board before any search, which fills the room that it is given. -->
<script lang="ts">
  import { bfs } from '../../solvers/index.ts';
  import { resolveOptions } from '../../solvers/options.ts';
  import type { World } from '../../worlds/world.ts';
  import { provideGraphEditor } from '../graphs/editor.ts';
  import GraphBoard from '../graphs/GraphBoard.svelte';
  import { READY, type Lane } from '../../timeline/lane.ts';
  import { RunSet } from '../../timeline/run-set.ts';
  import MazeThumbnail from './MazeThumbnail.svelte';

  const { board }: { board: World } = $props();
  provideGraphEditor(undefined);

  const unsearched = (board: World): Lane =>
    new RunSet({
      board,
      configs: [{ solver: bfs.solver, options: resolveOptions({}) }],
    }).standIns()[0];
  const ignore = (): void => {};
</script>

<div>
  {#if board.kind === 'maze'}
    <MazeThumbnail grid={board} />
  {:else if board.kind === 'graph'}
    <GraphBoard
      lane={unsearched(board)}
      step={READY}
      improved={new Set()}
      showsLook={false}
      pointed={undefined}
      onpoint={ignore}
      onchoose={ignore}
    />
  {:else}
    <pre>{board.name(board.start).replaceAll(',', '\t').replaceAll('/', '\n')}</pre>
  {/if}
</div>

<style>
  div {
    --board-height: 100%;
    --board-max-height: 100%;
    --board-ratio: auto;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
    width: 100%;
    height: 100%;
  }
  pre {
    margin: 0;
    font: 700 1.2em / 1.5 var(--mono);
    tab-size: 3;
  }
</style>
