<!-- A lane's search on the cat's board. -->
<script lang="ts">
  import type { Node } from '../../core/problem.ts';
  import type { Hexes } from '../../worlds/hex/hexes.ts';
  import { enterHelp, type BoardProps } from '../boards/board-props.ts';
  import Cross from '../boards/Cross.svelte';
  import { fillOf } from '../boards/scene.ts';
  import { t } from '../../locales/boards.ts';
  import { describeNode } from '../../timeline/node-labels.ts';
  import { pictureOf } from '../../timeline/picture.ts';
  import { centreOf, lineThrough } from './geometry.ts';
  import HexField from './HexField.svelte';

  const { lane, step, showsLook, ruledOut, pointed, onpoint, onchoose }: BoardProps = $props();
  const board = $derived(lane.board as Hexes);
  const state = $derived(lane.stateAt(step));
  const fill = $derived(fillOf({ ...pictureOf(lane, step), lane }));
  const look = $derived(
    showsLook && state.neighbour !== undefined ? [state.node, state.neighbour] : [],
  );
  const route = $derived(state.outcome?.path ?? []);
  const lines: [string, readonly Node[]][] = $derived([
    ['thread', state.kind === 'stack' ? state.stack : []],
    ['pointed', pointed === undefined || ruledOut ? [] : lane.pathTo(pointed, step)],
    ['route', [...route, ...look]],
  ]);
</script>

<HexField
  {board}
  keyHelp={enterHelp('cell', ruledOut)}
  isTrapped={state.event === 'unreachable'}
  {pointed}
  describe={(cell) => t(describeNode(lane, cell, step, Boolean(ruledOut)))}
  lookOf={(cell) => ({
    status: state.status(cell),
    fill: state.status(cell) === 'unseen' ? undefined : fill(cell),
  })}
  {onpoint}
  {onchoose}
>
  {#each lines as [name, cells] (name)}<polyline
      class={name}
      points={lineThrough(board, cells)}
    />{/each}
  {#each board.cells as cell (cell)}
    {#if state.distance(cell) !== undefined}
      {const { x, y } = $derived(centreOf(board, cell))}
      <g
        class={[state.status(cell), { route: route.includes(cell) }]}
        transform="translate({x} {y})"
      >
        <circle r="0.27" fill={fill(cell)} />
        <text y="0.15">{state.distance(cell)}</text>
      </g>
    {/if}
  {/each}
  {#if step >= 0 && state.event !== 'unreachable'}
    {const { x, y } = $derived(centreOf(board, state.node))}
    <circle class="current" cx={x} cy={y} r="0.45" />
  {/if}
  {#each ruledOut ?? [] as cell (cell)}
    {const { x, y } = $derived(centreOf(board, cell))}
    <Cross x={x + 0.32} y={y - 0.32} radius={0.2} />
  {/each}
</HexField>

<style>
  polyline,
  .current {
    fill: none;
    stroke: var(--current);
    stroke-width: 0.11;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .thread {
    stroke: var(--thread);
  }
  .pointed {
    stroke: var(--pointed);
  }
  text {
    fill: var(--on-waiting);
    font-size: 0.42px;
    font-weight: 700;
    text-anchor: middle;
    text-rendering: geometricPrecision;
  }
  .visited text {
    fill: var(--ink);
  }
  .route circle {
    fill: var(--current);
  }
  .route text {
    fill: var(--on-strong);
  }
</style>
