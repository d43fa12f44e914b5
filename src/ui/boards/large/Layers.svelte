<!-- Draws the part of a large board that is in view, in as much detail as its cells have room for. -->
<script lang="ts">
  import { RoomGrid } from '../../../carvers/room-grid.ts';
  import type { Node } from '../../../core/problem.ts';
  import type { Grid } from '../../../worlds/maze/grid.ts';
  import { pictureOf } from '../../../timeline/picture.ts';
  import type { BoardProps } from '../board-props.ts';
  import { currentEditor } from '../editor.ts';
  import Hatching from '../Hatching.svelte';
  import Marks from '../Marks.svelte';
  import Numbers from '../Numbers.svelte';
  import { routeAt, type Scene, type View } from '../scene.ts';
  import { cellsAround } from './camera.svelte.ts';
  import Cells from './Cells.svelte';
  import Detail from './Detail.svelte';
  import { depthOf, shadeOn } from './looks.ts';
  import Reached from './Reached.svelte';
  import Route from './Route.svelte';
  import ThinWalls from './ThinWalls.svelte';

  /** The smallest cell, in pixels, that has room for each of these. */
  const SMALLEST = { stackFill: 2, thinWalls: 3, detail: 12, digit: 9 };
  const LONGEST_LINE = 20_000;
  const NONE: readonly Node[] = [];

  interface Props {
    board: BoardProps;
    grid: Grid;
    view: View;
    cellSize: number;
    tracesPointed: boolean;
    isInSight: boolean;
  }
  const { board, grid, view, cellSize, tracesPointed, isInSight }: Props = $props();
  const { lane, step, pointed, ruledOut } = $derived(board);
  const { run } = $derived(lane);
  const editor = currentEditor();

  const isClose = $derived(cellSize >= SMALLEST.detail);
  const cells = $derived.by(() => {
    if (!isClose) return NONE;
    const { x, y, width, height } = cellsAround(view);
    return Array.from(
      { length: width * height },
      (_, i) => (y + Math.floor(i / width)) * grid.width + x + (i % width),
    );
  });
  const digits = $derived(String(grid.width + grid.height).length + (grid.hasDiagonals ? 2 : 0));
  const leastNumbered = $derived(Math.max(3, digits) * SMALLEST.digit);
  const showsNumbers = $derived(run.kind !== 'walker' && cellSize >= leastNumbered);
  const shade = $derived(shadeOn(grid));
  const shadeOf = (distance: number): number => 100 * depthOf(shade(distance));
  const scene: Scene = $derived({
    ...pictureOf(lane, step),
    grid,
    lane,
    step,
    cellSize,
    view,
    cells,
    showsNumbers,
    leastNumbered,
    shadeOf,
  });

  const route = $derived.by(() => {
    const nodes = routeAt(lane, step);
    return nodes.length > 0 ? nodes : NONE;
  });
  /** From afar, the cells that a walker has visited are too few to see. A close view draws its own trail. */
  const trail = $derived.by(() => {
    if (isClose || run.kind !== 'walker') return NONE;
    const moves = run.walker!.trail.lengthAt(step);
    return run.walker!.trail.items.slice(Math.max(0, moves - LONGEST_LINE), moves);
  });
  const thread = $derived(
    run.kind === 'stack' && cellSize < SMALLEST.stackFill
      ? run.frontier!.nodesAt(step, 0, LONGEST_LINE)
      : NONE,
  );
  const pointedRoute = $derived(
    pointed === undefined || !tracesPointed ? NONE : lane.pathTo(pointed, step),
  );
  const isOpened = $derived.by(() => {
    if (!(lane.board instanceof RoomGrid)) return undefined;
    const [passages, by] = [lane.layer('passages')!, step];
    return (one: Node, other: Node) => passages.at(one, other, by) !== undefined;
  });
  const inView = $derived(new Set(cells));
  const seenOf = (nodes: readonly Node[]): Node[] => nodes.filter((node) => inView.has(node));
</script>

<div class="layers">
  <Cells {scene} {isInSight} />
  {#if isInSight}
    {#if isClose}<Detail {scene} />{/if}
    {#if grid.isThin && cellSize >= SMALLEST.thinWalls}
      <ThinWalls {grid} {view} {cellSize} {isOpened} />
    {/if}
    {#if ruledOut}
      <!-- A quiz has no hatching. -->
    {:else if editor?.reached}
      <Reached reached={editor.reached} columns={grid.width} {view} {cellSize} />
    {:else if editor?.hatched}
      <Hatching {scene} path={editor.hatched} />
    {/if}
    <Route {grid} {view} {cellSize} nodes={thread} token="thread" width={2 / cellSize} />
    <Route {grid} {view} {cellSize} nodes={trail} token="trail" width={2.5 / cellSize} />
    <Route
      {grid}
      {view}
      {cellSize}
      nodes={pointedRoute}
      token="pointed"
      width={Math.max(0.4, 3 / cellSize)}
    />
    <Route
      {grid}
      {view}
      {cellSize}
      nodes={route}
      token="current"
      width={Math.max(0.14, 3 / cellSize)}
    />
  {/if}
</div>
<Marks {scene} {board}>
  {#if showsNumbers}
    <Numbers
      {scene}
      route={seenOf(route)}
      thread={cells.filter((cell) => run.statusAt(cell, step) === 'active')}
      pointedRoute={seenOf(pointedRoute)}
    />
  {/if}
</Marks>

<style>
  div,
  div > :global(:where(svg, canvas)) {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: hidden;
    pointer-events: none;
  }
</style>
