<!-- A maze or hexes in black and white, with its axes. A unit is one cell. -->
<script lang="ts">
  import { columnName, rowName, type Naming, type Point } from '../../worlds/cell-names.ts';
  import { isRough, WALL, WATER } from '../../worlds/maze/cells.ts';
  import type { Grid } from '../../worlds/maze/grid.ts';
  import type { Hexes } from '../../worlds/hex/hexes.ts';
  import { centre, rulingPath, terrainPath, thinWallsPath } from '../boards/paths.ts';
  import { centreOf } from '../hexes/geometry.ts';
  import { AXIS, type Figure } from './figure.ts';

  const HEXAGON = 'm0 -0.577l0.5 0.289v0.577l-0.5 0.289l-0.5 -0.289v-0.577z';

  const { board, figure, naming }: { board: Grid | Hexes; figure: Figure; naming: Naming } =
    $props();
  const mm = $derived(1 / figure.cell!);
  const cells = $derived([...Array(board.size).keys()]);
  function middle(cell: number): Point {
    if (board.kind === 'maze') return centre(board, cell);
    const { x, y } = centreOf(board, cell);
    return { x: x + 0.5, y: y + 0.58 };
  }
  const hexagons = (some: Iterable<number>): string =>
    [...some].map((cell) => `M${middle(cell).x} ${middle(cell).y}${HEXAGON}`).join('');
</script>

<svg
  viewBox="{-AXIS * mm} {-AXIS * mm} {figure.width * mm} {figure.height * mm}"
  role="img"
  aria-label="The board"
  font-size={Math.min(3.1 * mm, 0.55)}
>
  {#if board.kind === 'maze'}
    <path d={terrainPath(board, WATER)} fill="#ccc" />
    <path d={rulingPath(board)} stroke="#999" stroke-width={0.15 * mm} />
    <path d={terrainPath(board, WALL)} fill="#444" />
    <path
      d="M0 0H{board.width}V{board.height}H0z{thinWallsPath(board)}"
      fill="none"
      stroke="#000"
      stroke-width={(board.isThin ? 0.8 : 0.4) * mm}
      stroke-linecap="square"
    />
    {#each cells.filter((cell) => isRough(board.terrain(cell))) as cell (cell)}
      {const { x, y } = $derived(middle(cell))}
      {const isEnd = $derived(cell === board.start || board.isGoal(cell))}
      <text
        dy="0.35em"
        x={x + (isEnd ? 0.38 : 0)}
        y={y - (isEnd ? 0.34 : 0)}
        font-size={isEnd ? 0.3 : 0.5}
      >
        {board.terrain(cell)}
      </text>
    {/each}
    {#each board.goals as goal (goal)}
      {const { x, y } = $derived(middle(goal))}
      <circle cx={x} cy={y} r="0.36" fill="#fff" stroke="#000" stroke-width="0.05" />
      <text dy="0.35em" {x} {y} class="end" font-size="0.5">G</text>
    {/each}
  {:else}
    <path d={hexagons(board.blocked)} fill="#444" />
    <path d={hexagons(cells)} fill="none" stroke="#000" stroke-width={0.2 * mm} />
    <!-- Columns zigzag, so each cell says its own name where there is room. -->
    {#each figure.cell! >= 7 ? cells : [] as cell (cell)}
      {#if !board.blocked.has(cell) && naming === 'spreadsheet'}
        <text dy="0.35em" x={middle(cell).x} y={middle(cell).y} font-size="0.3" fill="#555">
          {board.name(cell)}
        </text>
      {/if}
    {/each}
  {/if}
  <circle cx={middle(board.start).x} cy={middle(board.start).y} r="0.37" />
  <text
    dy="0.35em"
    x={middle(board.start).x}
    y={middle(board.start).y}
    class="end"
    font-size="0.5"
    fill="#fff"
  >
    S
  </text>
  {#each { length: board.width }, x}
    <text dy="0.35em" x={middle(x).x} y={-2.5 * mm}>{columnName(x, naming)}</text>
  {/each}
  {#each { length: board.height }, y}
    <text dy="0.35em" x={-2.8 * mm} y={middle(y * board.width).y}>{rowName(y, naming)}</text>
  {/each}
</svg>

<style>
  text {
    text-anchor: middle;
    text-rendering: geometricPrecision;
  }
  .end {
    font-weight: 700;
  }
</style>
