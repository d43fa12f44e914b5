<!-- A walker stands on one board at a time, so that is drawn large. A search has many in hand. -->
<script lang="ts" module>
  export { default as Token } from './Token.svelte';
</script>

<script lang="ts">
  import type { Node } from '../../core/problem.ts';
  import { t } from '../../locales/boards.ts';
  import { drawPuzzle, isNumbered } from '../../timeline/scene/puzzle/drawing.ts';
  import { placesAt, ROOM } from '../../timeline/scene/puzzle/places.ts';
  import type { Puzzle } from '../../worlds/puzzle/puzzle.ts';
  import { isSolved } from '../../worlds/puzzle/tiles.ts';
  import { enterHelp, sceneOf, statusOn, type BoardProps } from '../boards/board-props.ts';
  import Cursor from '../boards/Cursor.svelte';
  import SceneView from '../boards/SceneView.svelte';
  import { nameIn } from '../preferences.svelte.ts';
  import Tray from './Tray.svelte';

  const board: BoardProps = $props();
  const { lane, step, ruledOut, pointed, onpoint, onchoose } = $derived(board);
  const puzzle = $derived(lane.board as Puzzle);
  /** The picture is square, and is whole when the tiles are in order. */
  const suitsPicture = $derived(puzzle.width === puzzle.height && isSolved(puzzle.goalTiles));
  const current = $derived(lane.run.nodeAt(step));
  const nodes = $derived(placesAt(lane, step).map(({ node }) => node));
  let hasKeys = $state(false);

  const caption = $derived.by(() => {
    if (pointed === undefined) return '';
    const isSpeltOut = hasKeys || (ruledOut && !isNumbered(lane, pointed, step, true));
    const name = isSpeltOut ? lane.board.name(pointed) : nameIn(lane, pointed);
    return t('puzzleBoard.caption', { name, status: statusOn(board, pointed) });
  });

  function nodeOf({ target }: Event): Node | undefined {
    const place = (target as Element).closest<SVGElement>('[data-place]');
    return place ? nodes[Number(place.dataset.place)] : undefined;
  }

  function onkey({ key }: KeyboardEvent): boolean {
    const all = [...new Set(nodes)];
    const shift = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[key];
    if (shift) onpoint(all.at((all.indexOf(pointed ?? current) + shift) % all.length));
    else if (key === 'Enter') onchoose(pointed ?? current);
    return Boolean(shift) || key === 'Enter';
  }
</script>

{#if lane.run.kind === 'walker' && suitsPicture}
  <Tray tiles={puzzle.tiles(current)} />
{:else}
  <div class="board scene-box" style:--ratio={ROOM.width / ROOM.height}>
    <SceneView
      scene={sceneOf(drawPuzzle, board)}
      onpointerover={(event) => event.pointerType !== 'touch' && onpoint(nodeOf(event))}
      onpointerleave={() => onpoint(undefined)}
      onclick={(event) => nodeOf(event) !== undefined && onchoose(nodeOf(event)!)}
    />
    <Cursor
      label={t('puzzleBoard.label', { title: lane.title, help: enterHelp(board) })}
      {caption}
      {onkey}
      bind:hasKeys
      onfocus={(isIn) => onpoint(isIn ? current : undefined)}
    />
  </div>
{/if}
