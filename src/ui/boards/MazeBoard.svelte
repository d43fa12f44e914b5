<!-- A lane's maze, which turns pointers and keys into cells, or into edits if the page has an editor. -->
<script lang="ts" module>
  import { onDemand } from '../common/on-demand.svelte.ts';

  const largeBoard = onDemand(
    'boards/large/LargeBoard.svelte',
    () => import('./large/LargeBoard.svelte'),
  );
</script>

<script lang="ts">
  import type { Grid } from '../../worlds/maze/grid.ts';
  import { gridAt } from '../../timeline/scene/maze/carving.ts';
  import { drawSmallMaze, needsCanvas } from '../../timeline/scene/maze/drawing.ts';
  import { chooseAndPoint, sceneOf, type BoardProps } from './board-props.ts';
  import { currentEditor, hasEditor } from './editor.ts';
  import Frame from './Frame.svelte';
  import MazeCursor from './MazeCursor.svelte';
  import { nearestCell, pointOf } from './pointing.ts';
  import SceneView from './SceneView.svelte';

  const board: BoardProps = $props();
  const { lane, step, ruledOut, onpoint } = $derived(board);

  const pageEditor = hasEditor() ? currentEditor() : undefined;
  const editor = $derived(pageEditor?.isActive && !ruledOut ? pageEditor : undefined);
  const maze = $derived(lane.board as Grid);
  const grid = $derived(gridAt(lane, step));
  const id = $props.id();
  const hatched = $derived(pageEditor && !ruledOut ? { id, path: pageEditor.hatched } : undefined);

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
    onclick={(event) => !editor && chooseAndPoint(board, nearestCell(pointOf(event, grid), grid))}
  >
    {#snippet children(cellSize)}
      {const scene = $derived(
        sceneOf(drawSmallMaze, board, { cellSize }, { hatched, isEdited: Boolean(editor) }),
      )}
      <SceneView {scene} overflow="visible" />
      <MazeCursor {board} {grid} {editor} />
    {/snippet}
  </Frame>
{/if}
