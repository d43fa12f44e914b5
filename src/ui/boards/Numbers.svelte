<!-- Each cell's distance or key. On a line, the number sits in a bead so that it stays legible. -->
<script lang="ts">
  import type { Node } from '../../core/problem.ts';
  import { amount } from '../../core/words.ts';
  import { isEndpoint } from '../../worlds/maze/grid-edits.ts';
  import { isRough } from '../../worlds/maze/cells.ts';
  import { centre } from './paths.ts';
  import { fillOf, numberOn, seenNodes, type Scene } from './scene.ts';

  interface Props {
    scene: Scene;
    route: readonly Node[];
    thread: readonly Node[];
    pointedRoute: readonly Node[];
  }
  const { scene, route, thread, pointedRoute }: Props = $props();
  const { grid, cellSize } = $derived(scene);
  const fill = $derived(fillOf(scene));
  const onRoute = $derived(new Set(route));
  const onThread = $derived(new Set(thread));
  const onPointed = $derived(new Set(pointedRoute));
  const nodes = $derived(
    seenNodes(scene).filter(
      (node) => !isEndpoint(grid, node) && numberOn(scene, node) !== undefined,
    ),
  );
  /** In hundredths of a cell. Small cells give more of themselves to the number. */
  const fontSize = $derived(cellSize < 26 ? 56 : 42);
  /** Where there is room, f has its g and h above it. */
  const showsParts = $derived(
    scene.lane.solver.ranks === 'f' && cellSize >= Math.max(50, (scene.leastNumbered ?? 0) * 2),
  );
  const isShared = (node: Node): boolean => showsParts || isRough(grid.terrain(node));
</script>

{#each nodes as node (node)}
  {const { x, y } = $derived(centre(grid, node))}
  {const number = $derived(numberOn(scene, node)!)}
  <g
    transform="translate({x} {y}) scale(0.01)"
    class={{
      waiting: scene.statusOf(node) !== 'visited',
      route: onRoute.has(node),
      pointed: onPointed.has(node),
    }}
  >
    {#if onRoute.has(node) || onPointed.has(node) || onThread.has(node)}
      <circle r={fontSize * 0.78} style:--cell={fill(node)} />
    {/if}
    <text
      y="0.35em"
      font-size={Math.min(
        fontSize * Math.min(1, 2.45 / number.length),
        isShared(node) ? 34 : Infinity,
      )}
    >
      {number}
    </text>
    {#if showsParts && !onRoute.has(node) && !onPointed.has(node)}
      {const { cost, estimate } = $derived(
        scene.lane.layer('priority')!.scoreAt(node, scene.step)!,
      )}
      {const parts = $derived(`${amount(cost, 1)}+${amount(estimate, 1)}`)}
      <text y="-19" font-size={Math.min(19, 110 / parts.length)} class="parts">{parts}</text>
    {/if}
  </g>
{/each}

<style>
  circle {
    fill: var(--cell);
  }
  text {
    fill: var(--ink);
    font-weight: 700;
    text-anchor: middle;
  }
  .parts {
    font-weight: 400;
  }
  .waiting text {
    fill: var(--on-waiting);
  }
  .route circle {
    fill: var(--current);
  }
  .pointed circle {
    fill: var(--pointed);
  }
  .route text,
  .pointed text {
    fill: var(--on-strong);
  }
</style>
