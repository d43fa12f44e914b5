<!-- A lane's maze, which turns pointers and keys into cells, or into edits if the page has an editor. -->
<script lang="ts" module>
  import { onDemand } from '../common/on-demand.svelte.ts';

  const largeBoard = onDemand(
    'boards/large/LargeBoard.svelte',
    () => import('./large/LargeBoard.svelte'),
  );
</script>

<script lang="ts">
  import type { Node } from '../../core/problem.ts';
  import type { Grid } from '../../worlds/maze/grid.ts';
  import { mazePictureOf } from '../../timeline/picture.ts';
  import type { BoardProps } from './board-props.ts';
  import { currentEditor } from './editor.ts';
  import Frame from './Frame.svelte';
  import Hatching from './Hatching.svelte';
  import Lines from './Lines.svelte';
  import Marks from './Marks.svelte';
  import MazeCursor from './MazeCursor.svelte';
  import { nearestCell, pointOf } from './pointing.ts';
  import { needsCanvas, wholeOf } from './scene.ts';
  import SvgCells from './SvgCells.svelte';

  /** Past this many cells, numbers run to three digits and crowd each other. */
  const MOST_UNCROWDED_CELLS = 300;

  const board: BoardProps = $props();
  const { lane, step, ruledOut, pointed, onpoint, onchoose } = $derived(board);

  const pageEditor = currentEditor();
  const editor = $derived(pageEditor?.isActive && !ruledOut ? pageEditor : undefined);
  const maze = $derived(lane.board as Grid);
  const picture = $derived(mazePictureOf(lane, step));
  const grid = $derived(picture.grid);
  const view = $derived(wholeOf(maze));
  const cells = $derived(Array.from({ length: maze.size }, (_, node) => node));
  const leastNumbered = $derived(
    lane.run.kind === 'walker' ? Infinity : maze.size > MOST_UNCROWDED_CELLS ? 22 : 13,
  );
  const pointedRoute = $derived(
    pointed === undefined || editor || ruledOut ? [] : lane.pathTo(pointed, step),
  );

  function choose(node: Node): void {
    onchoose(node);
    onpoint(node);
  }

  function onpointerdown(event: PointerEvent & { currentTarget: Element }): void {
    if (!editor || !event.isPrimary) return;
    // With the pointer captured, a release outside the window still ends the stroke.
    event.currentTarget.setPointerCapture(event.pointerId);
    editor.press(event, pointOf(event, grid));
  }

  function onpointermove(event: PointerEvent): void {
    if (event.pointerType !== 'touch') onpoint(nearestCell(pointOf(event, grid), grid));
    if (event.buttons === 0) editor?.release();
    else if (event.isPrimary) editor?.drag(pointOf(event, grid));
  }
</script>

{#if needsCanvas(maze)}
  {const LargeBoard = $derived(largeBoard.current?.default)}
  {#if LargeBoard}<LargeBoard {board} {editor} />{:else}<Frame grid={maze} />{/if}
{:else}
  <Frame
    {grid}
    takesTouch={editor !== undefined}
    {onpointerdown}
    {onpointermove}
    onlostpointercapture={() => pageEditor?.release()}
    onpointerleave={(event) => event.pointerType !== 'touch' && onpoint(undefined)}
    oncontextmenu={(event) => editor && event.preventDefault()}
    onclick={(event) => !editor && choose(nearestCell(pointOf(event, grid), grid))}
  >
    {#snippet children(cellSize)}
      {const showsNumbers = $derived(cellSize >= leastNumbered)}
      {const scene = $derived({ ...picture, lane, step, cellSize, view, cells, showsNumbers })}
      <SvgCells {scene} />
      {#if pageEditor?.hatched && !ruledOut}<Hatching {scene} path={pageEditor.hatched} />{/if}
      <Marks {scene} {board}><Lines {scene} {pointedRoute} /></Marks>
      <MazeCursor {board} {grid} {editor} />
    {/snippet}
  </Frame>
{/if}
